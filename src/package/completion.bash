# Commands and options are read from --help, so they always match the program.
_gomoku() {
    local cur=${COMP_WORDS[COMP_CWORD]} prev=${COMP_WORDS[COMP_CWORD - 1]}
    local program=${1/#\~\//$HOME/} commands command='' word words help
    if [[ $cur == = ]]; then
        cur=''
    elif [[ $prev == = ]]; then
        prev=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    commands=$(LC_ALL=C "$program" --help 2>/dev/null |
        sed -n 's/^  \([a-z][a-z]*\).*/\1/p')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]]; then
            command=$word
        fi
    done
    help=$(LC_ALL=C "$program" ${command:+"$command"} --help 2>/dev/null)

    local files=no
    case $prev in
    --ai) words='table alphabeta' ;;
    --level) words=$(echo {1..10}) ;;
    --size) words=$(echo {5..22}) ;;
    --to) words='sgf lib psq moves text svg' ;;
    *)
        if [[ $prev == --* && $help =~ "  $prev "([A-Z]+) ]]; then
            # An option that takes one of a few words has them as its description.
            words=$(sed -n "s/^  $prev [A-Z]* *\([a-z0-9, -]*\) or \([a-z0-9-]*\)\$/\1 \2/p" <<<"$help")
            words=${words//,/}
            case ${BASH_REMATCH[1]} in FILE | COMMAND | FOLDER) files=yes ;; esac
        elif [[ $cur == -* ]]; then
            words=$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z0-9-]*\).*/\2/p' <<<"$help")
        else
            [[ -n $command ]] && words='' || words=$commands
            [[ $prev != library ]] || words='add remove list find games'
            files=yes
        fi
        ;;
    esac

    mapfile -t COMPREPLY < <(
        compgen -W "$words" -- "$cur"
        [[ $files == no ]] || compgen -f -- "$cur"
    )
}
complete -o filenames -F _gomoku gomoku
