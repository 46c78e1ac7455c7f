#!/bin/sh
# Runs the test programs named, a few at a time. Shows the whole output of one that fails, and
# closes with the count of test cases.
set -u
if [ "${1-}" = --one ]; then
    if timeout 300 ${TEST_RUNNER-} "$2" >"$2.log" 2>&1 </dev/null; then
        echo "ok    $2"
    else
        echo "exit status $?" >>"$2.log"
        cat "$2.log"
        echo "FAIL  $2"
        exit 1
    fi
    exit 0
fi
[ $# -gt 0 ] || { echo "no test has that name" >&2; exit 2; }
printf '%s\n' "$@" | xargs -n 1 -P "${TEST_JOBS:-3}" sh "$0" --one
status=$?
for test; do cat "$test.log"; done | awk '
    /^\[ RUN +\]/ { run++ }
    /^\[ +OK \]/ { passed++ }
    /^ *[0-9]+ SKIPPED TEST/ { skipped += $1 }
    END { printf "%d passed, %d failed, %d skipped\n", passed, run - passed - skipped, skipped }'
exit $status
