# shellcheck shell=bash
# Bash completion for hounded. Every word comes from the program's --help or its list of levels.

# Adds each line of standard input that starts with $1, with $2 before it. The lines are never
# expanded, since the names of levels come from files.
_hounded_offer() {
    local line
    while IFS= read -r line; do
        [[ $line && $line == "$1"* ]] && COMPREPLY+=("${2-}$line")
    done
}

# Prints each option of a help text on one line.
_hounded_options() {
    awk '/^Options:/ { on = 1; next }
         !NF { on = 0 }
         on { starts = /^  --/; $1 = $1; printf "%s%s", starts ? "\n" : " ", $0 }
         END { print "" }' <<<"$1"
}

_hounded() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 command='' help option
    COMPREPLY=()
    # Readline splits --option=value into three words.
    [[ $word == = ]] && word=''
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    # Asked for its help, a word that is no command is taken as a level, and gives play's.
    ((COMP_CWORD > 1)) && [[ ${COMP_WORDS[1]} != -* ]] && command=${COMP_WORDS[1]}
    help=$("$program" ${command:+"$command"} --help 2>/dev/null) || return 0

    option=$(_hounded_options "$help" | awk -v name="$previous" '$1 == name && $2 ~ /^[A-Z]/')
    local choices=': ([a-z0-9-]+(, [a-z0-9-]+)+)$' typed=''
    if [[ $option =~ $choices ]]; then
        [[ $word == *,* ]] && typed=${word%,*},
        _hounded_offer "${word##*,}" "$typed" <<<"${BASH_REMATCH[1]//, /$'\n'}"
    elif [[ $option ]]; then
        [[ $option == "$previous FILE "* || $option == "$previous PACK "* ]] && _hounded_files "$word"
    elif [[ $word == -* ]]; then
        _hounded_offer "$word" < <(_hounded_options "$help" | cut -d ' ' -f 1)
    else
        _hounded_operand "$program" "$word" "$help"
    fi
    return 0
}

_hounded_files() {
    compopt -o filenames 2>/dev/null
    _hounded_offer '' < <(compgen -f -- "$1")
}

_hounded_operand() {
    local usage=${3%%$'\n'*}
    if [[ $usage == *COMMAND* ]]; then
        _hounded_offer "$2" < <(sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p' <<<"$3")
        # Levels would bury the commands.
        ((${#COMPREPLY[@]})) && return
    fi
    usage=${usage/PACK/LEVEL}
    [[ $usage == *LEVEL* ]] && _hounded_offer "$2" < <("$1" levels 2>/dev/null | sed 's/  .*//')
    [[ $usage == *LEVEL* || $usage == *FILE* ]] && _hounded_files "$2"
}

complete -F _hounded hounded
