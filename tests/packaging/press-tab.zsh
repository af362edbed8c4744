# Types a line and Tab into an interactive shell on a pseudo-terminal, and prints the line's words.
# Usage: zsh press-tab.zsh SHELL SET_UP_COMMAND LINE
zmodload zsh/zpty
zpty shell "TERM=dumb $1"
zpty -w shell "$2; echo RE''ADY"
zpty -r shell output '*READY*'
zpty -w shell "$3"$'\t\C-a''echo BE""GIN '$'\C-e'' E""ND'
zpty -r shell output '*BEGIN*END*'
zpty -d shell
print -r -- ${${output##*BEGIN }%% END*}
