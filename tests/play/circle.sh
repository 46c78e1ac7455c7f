#!/bin/sh
# Fails, naming them, if some of src/play's files call each other in a circle.
for source in src/play/*.c; do
    nm -Pg "${GOMOKU_BUILD:-build}/${source%.c}.o" | sed "s|^|$source |"
done | awk '$3 == "T" { home[$2] = $1 } $3 == "U" { calls[$1 " " $2] }
    END { for (call in calls) { split(call, part, " "); if (part[2] in home) print part[1], home[part[2]] } }' |
    tsort
