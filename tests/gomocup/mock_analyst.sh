#!/bin/sh
# An engine of Yixin's dialect that gives the same two lines for any position, then waits for
# YXSTOP, and has one vice. Usage: mock_analyst.sh VICE [LOG]
vice=$1
log=${2:-/dev/null}
return=$(printf '\r')

report() {
    printf 'INFO %s\n' "PV $1" "NUMPV 2" "DEPTH ${5:-9}" "EVAL $2" "WINRATE $3" "BESTLINE $4" "PV DONE"
}

analyse() {
    case $vice in
    curt) echo 3,3 && return ;;
    unsorted) report 0 10 0.5 2,0 && report 1 90 0.75 0,0 && return ;;
    sure) report 0 2000 1 2,0 && report 1 3000 1 0,0 && return ;;
    # The next two are stopped in the middle of depth 10.
    doubtful) report 0 90 0.75 0,0 && report 1 10 0.5 2,0 && report 0 -50 0.25 0,0 10 && return ;;
    fickle) report 0 90 0.75 2,0 && report 1 10 0.5 0,0 && report 0 20 0.6 0,0 10 && return ;;
    impulsive) report 0 90 0.75 2,0 && report 1 10 0.5 3,0 && return ;;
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
