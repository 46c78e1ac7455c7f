#!/bin/sh
# Each folder of src/ includes only those before it, and only tui sees curses.
set -u
later="base core record engine coach library play gomocup match net sound text app plain tui kiosk
    cmd train"
status=0
for folder in $later; do
    later=${later#*"$folder"}
    for other in $later; do
        grep -rns "^#include \"$other/" "src/$folder" && status=1
    done
done
grep -rnE '^#include <(.*curses|term)\.h>' src include | grep -v '^src/tui/' && status=1
# The engine's own folders are ordered too, and its top uses them all.
later="board weights network search solver"
for folder in $later; do
    later=${later#*"$folder"}
    for other in $later '[a-z_]*\.h'; do
        grep -rn "^#include \"engine/${other}[/\"]" "src/engine/$folder" && status=1
    done
done
grep -rn '^#include "' include && status=1
[ $status = 0 ] || echo "the includes above break the order of folders in docs/architecture.md" >&2
# The front ends show pages: they know no feature, and start no job.
features='app/(game|study|coach|learn|library|friend)/[a-z_]*\.h'
broken() {
    echo "$1: see docs/architecture.md" >&2
    status=1
}
grep -rnE "^#include \"($features|(engine|coach|library|net|record)/|app/work|base/job)" \
    src/tui src/plain && broken "a front end knows a feature, or starts a job"
grep -nE "^#include \"$features" src/app/*.[ch] && broken "the top of app calls a feature"
grep -rnE '(tui|plain)_front_end|front->place *[=!]=|front->place *& *(ON_SCREEN|IN_PLAIN)' src/app &&
    broken "app asks which front end it has"
# Any two headers can be included together, because all of them can.
find src -name '*.h' | sed 's|^src/\(.*\)|#include "\1"|' |
    ${CC:-cc} -std=c11 -D_GNU_SOURCE -Iinclude -Isrc ${WERROR-} -Wshadow -fsyntax-only -xc - || status=1
exit $status
