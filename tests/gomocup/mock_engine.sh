#!/bin/sh
# A Gomocup engine that takes the first free point, from the top left, and has one vice.
# Usage: mock_engine.sh VICE [LOG]. Vices that concern a move show on its second.
vice=$1
log=${2:-/dev/null}
return=$(printf '\r')
taken=' '
moves=0

move() {
    moves=$((moves + 1))
    case $moves:$vice in
    *:no-rule) echo "ERROR no such rule" && return ;;
    2:crash) kill -KILL $$ ;;
    2:exit) exit 3 ;;
    2:hang) return ;;
    2:babble) printf 'thinking\033[2J\n' && return ;;
    2:flood) exec yes 'MESSAGE still thinking' ;;
    2:endless-line) exec cat /dev/zero ;;
    2:taken) echo "$own" && return ;;
    2:off-board) echo "0,$size" && return ;;
    2:mishear) echo "ERROR pardon?" && return ;;
    2:pass) echo -1,-1 && return ;;
    *:foul) echo 6,7 && return ;;
    esac
    index=0
    while own=$((index % size)),$((index / size)) && [ "${taken#* "$own" }" != "$taken" ]; do
        index=$((index + 1))
    done
    taken="$taken$own "
    echo "MESSAGE 9,9"
    if [ "$vice" = suggest ]; then echo "SUGGEST $own"; else echo "$own"; fi
}

while read -r line; do
    line=${line%"$return"}
    echo "$line" >>"$log"
    case $vice:$line in
    mute:*) ;;
    no-about:ABOUT) ;;
    about-error:ABOUT) echo "ERROR what?" ;;
    no-restart:RESTART) echo UNKNOWN ;;
    no-size:START*) echo "ERROR only 20x20" ;;
    swap2:SWAP2BOARD)
        stones=0
        while read -r line && [ "$line" != "DONE$return" ]; do stones=$((stones + 1)); done
        case $stones in 0) echo "7,7 8,7 9,9" ;; 3) echo "1,1 2,2" ;; *) echo SWAP ;; esac
        ;;
    *:ABOUT) printf 'version="1", name="Mock\033]"\r\n' ;;
    *:START*) size=${line#* } && taken=' ' && echo OK ;;
    *:RESTART) taken=' ' && echo OK ;;
    *:BEGIN | *:DONE) move ;;
    *:TURN*) taken="$taken${line#* } " && move ;;
    *:PLAY*) echo "${line#* }" ;;
    *:BOARD) taken=' ' ;;
    *:*,*,[12]) taken="$taken${line%,*} " ;;
    *:INFO*) ;;
    *:END) exit 0 ;;
    *) echo UNKNOWN ;;
    esac
done
