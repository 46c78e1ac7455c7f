#!/bin/sh
# One piece of a generation's work, on whichever machine holds this script and the programs beside
# it. The result goes to standard output.
# Usage: shard.sh play|gate RULE GAMES NODES SEED
set -eu
cd "$(dirname "$0")"
if [ "$1" = gate ]; then
    exec ./gomoku match "./candidate --seed $5" "./current --seed $5" --rule "$2" --games "$3" \
        --nodes "$4" --seed "$5" --jobs 1 --sgf /dev/null --json
fi
games=$(mktemp)
trap 'rm -f "$games"' EXIT
trap 'exit 1' HUP INT TERM
./gomoku-train play "$games" "$2" "$3" "$4" "$5"
cat "$games"
