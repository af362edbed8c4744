#!/bin/sh
# Runs the scripts' install step against mock package managers, on a PATH that has no real one.
set -eu
# shellcheck source=tests/packaging/expect.sh
. "$(dirname -- "$0")/expect.sh"

bin=$scratch/bin

mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"
    chmod +x "$bin/$1"
}

# Usage: machine USER_ID COMMAND...
# Only ncurses and cmocka are missing. Each command logs its call, and then they are there.
machine() {
    rm -rf "$bin" "$scratch/installed"
    mkdir "$bin"
    : >"$scratch/calls"
    ln -s "$(command -v awk)" "$(command -v env)" "$bin"
    mock id "echo $1"
    mock cc false
    mock pkg-config "[ -e '$scratch/installed' ]"
    shift
    for command; do
        mock "$command" "echo $command \"\$@\" >>'$scratch/calls'; : >'$scratch/installed'
            echo chatter; read -r eaten; exit 0"
    done
}

# Prints the status and the calls. What is left of standard input goes to the file "out".
install() {
    status=0
    # shellcheck disable=SC2016 # The inner shell expands these.
    echo key | env -u CC PATH="$bin" root="$root" /bin/sh -euc \
        '. "$root/scripts/lib/build.sh"; install_missing ${1:-ncurses cmocka}; read -r key; echo "$key"' \
        play "$@" >"$scratch/out" 2>"$scratch/err" || status=$?
    echo "$status: $(cat "$scratch/calls")"
}

machine 0 apt-get sudo
expect 'root runs apt-get without sudo' '0: apt-get update
apt-get install -y --no-install-recommends --no-remove libncurses-dev libcmocka-dev' "$(install)"
expect 'the command is shown' '*+ *apt-get install*libcmocka-dev*' "$(cat "$scratch/err")"
expect 'standard input and output are left alone' key "$(cat "$scratch/out")"
: >"$scratch/calls"
expect 'a second run installs nothing' '0: ' "$(install)"
expect 'and says nothing' '' "$(cat "$scratch/err")"

machine 0 apt-get dpkg
mock clang "[ -e '$scratch/installed' ]"
expect 'apt-get is told of 32-bit packages first' '0: dpkg --add-architecture i386
apt-get update
apt-get install*libcmocka-dev:i386*' "$(install tests-i386)"

machine 1000 dnf sudo
expect 'a user runs dnf through sudo' '0: sudo dnf install -y ncurses-devel libcmocka-devel' \
    "$(install)"

machine 0 pacman
mock cc true
expect 'pacman installs only what is missing' '0: pacman -S --needed --noconfirm cmocka' \
    "$(install)"

machine 1000 brew sudo
expect 'brew never runs through sudo' '0: brew install ncurses cmocka' "$(install)"

machine 1000 dnf
expect 'a user with no sudo installs nothing' '2: ' "$(install)"
expect 'and is told what root should run' '*as root*dnf install -y ncurses-devel libcmocka-devel' \
    "$(cat "$scratch/err")"

machine 0
expect 'an unknown system is told what is missing' '2: *try again: ncurses cmocka' \
    "$(install; cat "$scratch/err")"

machine 0
mock dnf false
expect 'a failed install stops the script' '2: *could not install*' \
    "$(install; cat "$scratch/err")"
mock dnf true
expect 'so does one that did not help' '2: *still missing*' "$(install; cat "$scratch/err")"
