#!/bin/sh
# Usage: run.sh BUILD SECONDS TARGET...   where a target is tests/FOLDER/fuzz_NAME.
set -u
build=$1 seconds=$2
shift 2
[ $# -gt 0 ] || { echo "no such fuzz target" >&2; exit 2; }
status=0
for target; do
    name=${target##*/fuzz_} folder=${target%/*}
    work=$build/$name
    mkdir -p "$work/corpus"
    # A target without seeds of its own starts from all that its folder has.
    seeds=$folder/seeds
    [ -d "$seeds/$name" ] && seeds=$seeds/$name
    [ -d "$seeds" ] || seeds=
    dictionary=
    [ -f "$folder/$name.dict" ] && dictionary=-dict=$folder/$name.dict
    if "$build/$target" -max_total_time="$seconds" -timeout=30 -max_len=4096 $dictionary \
        -artifact_prefix="$work/" "$work/corpus" $seeds >"$work/log" 2>&1; then
        echo "$name: $(tail -n 1 "$work/log")"
    else
        tail -n 40 "$work/log"
        status=1
    fi
done
exit $status
