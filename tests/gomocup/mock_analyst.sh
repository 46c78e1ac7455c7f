#!/bin/sh
# An engine of Yixin's dialect that gives the same two lines for any position, then waits for
# YXSTOP, and has one vice. Usage: mock_analyst.sh VICE [LOG]
vice=$1
log=${2:-/dev/null}
return=$(printf '\r')

report() {
    printf 'INFO %s\n' "PV $1" "NUMPV 2" "DEPTH 9" "EVAL $2" "WINRATE $3" "BESTLINE $4" "PV DONE"
}

analyse() {
    case $vice in
    curt) echo 3,3 && return ;;
    on-a-stone) report 0 1 0.5 7,7 ;;
    bad-chance) report 0 1 lots 0,0 ;;
    esac
    report 0 +M13 1 "0,0 1,0 junk"
    echo "MESSAGE and now"
    report 1 -20 0.25 "2,0"
    if [ "$vice" = crash ]; then kill -KILL $$; fi
}

while read -r line; do
    line=${line%"$return"}
    echo "$line" >>"$log"
    case $vice:$line in
    *:ABOUT) echo 'name="Sage"' ;;
    *:START*) echo OK ;;
    *:YXNBEST*) analyse ;;
    deaf:YXSTOP | curt:YXSTOP) ;;
    *:YXSTOP) echo 0,0 ;;
    *:END) exit 0 ;;
    esac
done
