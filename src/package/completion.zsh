#compdef gomoku
# Commands and options are read from --help, so they always match the program and its language.

local program=${words[1]/#\~\//$HOME/} line command word action
local -a commands options match mbegin mend
local -A values=(
    --ai '(table alphabeta)'
    --level "($(echo {1..10}))"
    --size "($(echo {5..22}))"
    --to '(sgf lib psq moves text svg)'
)

# The help's lines, with a description that stands below its name joined to it.
_gomoku_help() {
    local help=$("$program" "$@" --help 2>/dev/null)
    print -r -- "${help//$'\n'    /  }"
}

for line in ${(f)"$(_gomoku_help)"}; do
    [[ $line == (#b)'  '([a-z]##)*'  '([^ ]*) ]] && commands+=("$match[1]:$match[2]")
done
for word in ${words[2,CURRENT-1]}; do
    [[ -z $command && -n ${(M)commands:#$word:*} ]] && command=$word
done

# An option that takes one of a few words has them as its description.
for line in ${(f)"$(LC_ALL=C LANGUAGE= _gomoku_help $command)"}; do
    [[ $line == (#b)'  '(--[a-z]##)' '[A-Z]##' '##([a-z0-9, -]##)' or '([a-z0-9-]##) ]] &&
        values[$match[1]]="(${match[2]//,/} $match[3])"
done

for line in ${(f)"$(_gomoku_help $command)"}; do
    [[ $line == (#b)'  '(-?', '|)(--[a-z0-9-]##)(' '[^ ]##|)'  '' '#(*) ]] || continue
    word=${match[3]# }
    case $word in
    FILE | FOLDER) action=_files ;;
    COMMAND) action=_cmdstring ;;
    *) action=${values[$match[2]]:- } ;;
    esac
    options+=("$match[2]${word:+=}[${match[4]//]/\\]}]${word:+:${word//:/\\:}:$action}")
done

_gomoku_operand() {
    [[ -n $command ]] || _describe -t commands command commands
    [[ $words[CURRENT-1] != library ]] || compadd add remove list find games
    _files
}
_arguments $options '*: :_gomoku_operand'
