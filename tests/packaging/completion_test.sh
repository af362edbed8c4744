#!/bin/sh
# Presses Tab in a real bash and a real zsh. Usage: completion_test.sh PROGRAM
set -eu
# shellcheck source=tests/packaging/expect.sh
. "$(dirname -- "$0")/expect.sh"

PATH=$(cd "$(dirname -- "$1")" && pwd):$PATH
cd "$scratch"
export HOME="$scratch" COMPLETIONS="$root/completions"
: >'wine cellar.maze'

completes() {
    expect "${shell%% *} completes '$1'" "hounded $2" \
        "$(timeout 60 zsh -f "$root/tests/packaging/press-tab.zsh" "$shell" "$set_up" "hounded $1")"
}

# shellcheck disable=SC2016 # The shell under test expands the variables.
for shell in 'bash --norc' 'zsh -f'; do
    case $shell in
    bash*) set_up='. "$COMPLETIONS/hounded.bash"' ;;
    zsh*) set_up='bindkey -e; fpath=("$COMPLETIONS" $fpath); autoload compinit; compinit -u -D' ;;
    esac
    completes 'conv' 'convert'
    completes '--vers' '--version'
    completes 'first-sc' 'first-scent'
    completes 'sim first-sc' 'sim first-scent'
    completes 'check wine\ c' 'check wine cellar.maze'
    completes 'sim --summ' 'sim --summary'
    completes 'sim --algo mtd' 'sim --algo mtdlite'
    completes 'sim --algo=mtd' 'sim --algo=mtdlite'
    completes 'sim --json first-sc' 'sim --json first-scent'
    completes 'watch --algo astar,dij' 'watch --algo astar,dijkstra*'
    completes 'sim --record wi' 'sim --record wine cellar.maze'
    completes 'sim --seed wi' 'sim --seed wi'
    completes 'gen first-sc' 'gen first-sc'
done
