#!/bin/sh
# Takes make's place for generation.sh, where compiling would take too long: copies the programs
# under test. The weights "level N" give an engine of that level, and any others one of level 3.
set -eu
for word; do
    case $word in NETWORK=*) weights=${word#*=} ;; esac
done
name=${word##*/}
if [ "$name" = pbrain-gomoku ]; then
    level=$(sed -n '1s/^level \([0-9]*\)$/\1/p' "$weights")
    printf '#!/bin/sh\nexec "%s" --level %s "$@"\n' "$GOMOKU_BUILD/$name" "${level:-3}" >"$word"
    chmod +x "$word"
else
    cp "$GOMOKU_BUILD/$name" "$word"
fi
