#!/bin/sh
# Each folder of src/ includes only those before it, and only tui sees curses.
set -u
later="base core record engine coach library play gomocup match net sound text app plain tui kiosk
    cmd train"
status=0
for folder in $later; do
    later=${later#*"$folder"}
    for other in $later; do
        [ "$folder" = text ] && [ "$other" = app ] && continue
        grep -rns "^#include \"$other/" "src/$folder" && status=1
    done
done
grep -rnE '^#include <(.*curses|term)\.h>' src include | grep -v '^src/tui/' && status=1
grep -rn '^#include "' include && status=1
[ $status = 0 ] || echo "the includes above break the order of folders in docs/architecture.md" >&2
exit $status
