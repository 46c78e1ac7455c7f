#!/bin/sh
# One generation of training: self-play, a fit, and a match that decides whether the new weights
# replace the old. Each step leaves its result in FOLDER, and is skipped if that is there.
# docs/training.md describes it.
set -eu
export LC_ALL=C
root=$(cd "$(dirname "$0")/../.." && pwd)
rules='freestyle renju'

usage() {
    cat >&2 <<END
usage: generation.sh [OPTION]... FOLDER [EARLIER_GAMES]...
  -s SEED     (1)
  -g GAMES    of self-play, for each rule (10000)
  -n NODES    a move, in self-play and in the match (5000)
  -e EPOCHS   of the fit (10)
  -f          fit afresh, instead of from the current weights
  -m GAMES    of the match, for each rule (1000)
  -p PERCENT  that the new weights must score (52)
  -k GAMES    in a shard; an even number (50)
  -w FILE     the weights to start from and replace (src/engine/network/network.bin)
  -j JOBS     at once on each machine (one a core)
  -S HOSTS    as for GNU parallel's --sshlogin (this machine)
END
    exit 2
}

fail() {
    echo "generation.sh: $*" >&2
    exit 1
}

absolute() {
    case $1 in /*) printf '%s\n' "$1" ;; *) printf '%s\n' "$PWD/$1" ;; esac
}

seed=1 games=10000 nodes=5000 epochs=10 match=1000 percent=52 shard=50 jobs=100% hosts=:
fit=refit
weights=$root/src/engine/network/network.bin
while getopts s:g:n:e:fm:p:k:w:j:S: option; do
    case $option:${OPTARG-} in
    [fwS]:* | [sp]:0) ;;
    *: | *:0* | *:*[!0-9]* | *:??????????*)
        [ "$option" = '?' ] || echo "generation.sh: -$option takes a number, not \"$OPTARG\"" >&2
        usage
        ;;
    esac
    case $option in
    s) seed=$OPTARG ;; g) games=$OPTARG ;; n) nodes=$OPTARG ;; e) epochs=$OPTARG ;;
    m) match=$OPTARG ;; p) percent=$OPTARG ;; k) shard=$OPTARG ;; j) jobs=$OPTARG ;;
    w) weights=$(absolute "$OPTARG") ;; S) hosts=$OPTARG ;; f) fit=fit ;; *) usage ;;
    esac
done
shift $((OPTIND - 1))
if [ $# = 0 ] || [ $((shard % 2 + match % 2)) != 0 ]; then usage; fi
folder=$(absolute "$1")
shift
for earlier; do
    [ -f "$earlier" ] || fail "$earlier: no such file of games"
    shift
    set -- "$@" "$(absolute "$earlier")"
done
case $folder in *[!A-Za-z0-9_./+-]*) fail "$folder: make cannot build in a folder of this name" ;; esac
[ -f "$weights" ] || fail "$weights: no such file of weights"
parallel --version 2>/dev/null | grep -q GNU || fail "GNU parallel is not installed"
[ "$hosts" = : ] || command -v rsync >/dev/null || fail "rsync is not installed"

# build WEIGHTS PROGRAM...: one build folder serves both sets of weights, under one file name.
build() {
    mkdir -p build
    cp "$1" build/network.bin
    shift
    for program; do
        "${MAKE:-make}" -s -C "$root" BUILD="$folder/build" NETWORK="$folder/build/network.bin" \
            "$folder/build/$program" >&2
    done
}

# keep FILE PLACE: PLACE never holds half a file.
keep() {
    cp "$1" "$2.part"
    mv "$2.part" "$2"
}

# shards STEP GAMES: a line for each, of its file, rule, games and seed.
shards() {
    number=$((seed * 1000000000))
    [ "$1" = play ] || number=$((number + 500000000))
    for rule in $rules; do
        first=0
        while [ $first -lt "$2" ]; do
            number=$((number + 1))
            echo "$1/$rule-$first $rule $(($2 - first < shard ? $2 - first : shard)) $number"
            first=$((first + shard))
        done
    done
}

unfinished() {
    shards "$1" "$2" | while read -r file rule count number; do
        if [ "$1" = play ]; then
            [ -f "$file" ] && [ "$(wc -l <"$file")" -eq "$count" ] && continue
        else
            grep -qs '"finished": true.*}$' "$file" && continue
        fi
        echo "$file $rule $count $number"
    done
}

# spread STEP GAMES PROGRAM...: runs the shards that are not finished. Other machines get the
# programs in their home, under the same relative name as here, for as long as the step takes.
spread() {
    step=$1 total=$2
    shift 2
    mkdir -p "$step"
    unfinished "$step" "$total" >pending
    echo "$step: $(($(wc -l <pending))) of $(($(shards "$step" "$total" | wc -l))) shards to run"
    [ -s pending ] || return 0
    away=gomoku-shards-$(hostname)-$$
    rm -rf gomoku-shards-*
    mkdir "$away"
    (cd programs && cp shard.sh "$@" "../$away")
    set -- --jobs "$jobs" --colsep ' ' --results '{1}'
    [ ! -t 2 ] || set -- "$@" --bar
    if [ "$hosts" != : ]; then
        set -- "$@" --sshlogin "$hosts" --retries 3 --cleanup
        for program in "$away"/*; do set -- "$@" --basefile "$program"; done
    fi
    parallel "$@" "sh $away/shard.sh $step {2} {3} $nodes {4}" <pending >/dev/null || true
    rm -rf "$away" "$step"/*.seq "$step"/*.err
    unfinished "$step" "$total" >pending
    [ ! -s pending ] || fail "$step: unfinished shards are in $folder/pending; run again to go on"
}

# Prints the match's result, and succeeds if the candidate passed.
judge() {
    shards gate "$match" | cut -d ' ' -f 1 | xargs cat | awk -v percent="$percent" '
        function field(pattern) { match($0, pattern); return substr($0, RSTART, RLENGTH) }
        function report(name,    mean) {
            mean = sum[name] / pairs[name]
            printf "%s: %.1f%% +/- %.1f in %d games\n", name, mean,
                   1.96 * sqrt((squares[name] / pairs[name] - mean ^ 2) / pairs[name]), 2 * pairs[name]
            return mean
        }
        function add(name, count, score) {
            pairs[name] += count; sum[name] += count * score; squares[name] += count * score ^ 2
        }
        /"(crash|time|illegal|error)": [1-9]/ { forfeit = 1 }
        {
            split(field("\"rule\": \"[a-z-]*"), words, "\"")
            if (!(words[4] in pairs)) rules[++count] = words[4]
            split(field("\"pairs\": [[0-9, ]*"), by_score, /[[,]/)
            for (i = 0; i < 5; i++) {
                add(words[4], by_score[i + 2], 25 * i)
                add("all", by_score[i + 2], 25 * i)
            }
        }
        END {
            for (i = 1; i <= count; i++)
                if (report(rules[i]) < (percent < 50 ? percent : 100 - percent)) worse = 1
            if (forfeit) print "a game was forfeited"
            exit report("all") < percent || worse || forfeit
        }'
}

mkdir -p "$folder"
cd "$folder"
terms="-s $seed -g $games -n $nodes -e $epochs -k $shard $fit${1+ }$*"
if [ ! -f terms ]; then
    [ -z "$(ls -A)" ] || fail "$folder is not empty, and holds no generation"
    printf '%s\n' "$terms" >terms
fi
[ "$(cat terms)" = "$terms" ] || fail "$folder was begun with other terms: $(cat terms)"
[ -f current.bin ] || keep "$weights" current.bin

if [ ! -f programs/current ]; then
    echo "build: the current weights"
    build current.bin gomoku gomoku-train pbrain-gomoku
    mkdir -p programs
    cp build/gomoku build/gomoku-train "$root/src/train/shard.sh" programs
    keep build/pbrain-gomoku programs/current
fi

if [ ! -f games.txt ]; then
    spread play "$games" gomoku-train
    shards play "$games" | cut -d ' ' -f 1 | xargs cat >games.part
    mv games.part games.txt
fi
rm -rf play

if [ ! -f candidate.bin ]; then
    echo "fit: $epochs epochs"
    programs/gomoku-train $fit candidate.part "$epochs" games.txt "$@"
    mv candidate.part candidate.bin
fi

if [ ! -f programs/candidate ]; then
    echo "build: the candidate"
    build candidate.bin pbrain-gomoku
    keep build/pbrain-gomoku programs/candidate
fi

mkdir -p gate
[ "$(cat gate/games 2>/dev/null)" = "$match" ] || rm -f gate/*
echo "$match" >gate/games
spread gate "$match" gomoku current candidate
if ! judge; then
    echo "The candidate failed; $weights is unchanged."
    exit 3
fi
cmp -s "$weights" current.bin || cmp -s "$weights" candidate.bin ||
    fail "the candidate passed, but $weights has changed meanwhile and is left alone"
keep candidate.bin "$weights"
echo "The candidate passed, and is now $weights."
