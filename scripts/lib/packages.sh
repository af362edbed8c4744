# shellcheck shell=sh
# Installs what is missing, through the system's package manager. Sourced by lib/build.sh.

# What each need is called by apt-get, dnf, pacman and brew. "-" is for none.
package_table='
compiler    gcc,libc6-dev        gcc,glibc-devel     gcc          -
make        make                 make                make         -
pkg-config  pkg-config           pkgconf-pkg-config  pkgconf      pkgconf
autoconf    autoconf             autoconf            autoconf     autoconf
automake    automake             automake            automake     automake
libtoolize  libtool              libtool             libtool      libtool
ncurses     libncurses-dev       ncurses-devel       ncurses      ncurses
cmocka      libcmocka-dev        libcmocka-devel     cmocka       cmocka
vterm       libvterm-dev         libvterm-devel      libvterm     libvterm
terminfo    ncurses-base,ncurses-term,ncurses-bin  ncurses,ncurses-term  ncurses  ncurses
locale      libc-bin             glibc-common        glibc        -
clang       clang-22             clang               clang        llvm
sanitizers  libclang-rt-22-dev   compiler-rt         compiler-rt  llvm
symbolizer  llvm-22              llvm                llvm         llvm
clang-format  clang-format-22    clang-tools-extra   clang        clang-format
clang-tidy  clang-tidy-22        clang-tools-extra   clang        llvm
shellcheck  shellcheck           ShellCheck          shellcheck   shellcheck
flake8      flake8               python3-flake8      flake8       flake8
mypy        mypy                 python3-mypy        mypy         mypy
mandoc      mandoc               mandoc              mandoc       mandoc
gcovr       gcovr                gcovr               gcovr        gcovr
git         git                  git                 git          git
python3     python3              python3             python       python
zsh         zsh                  zsh                 zsh          zsh
g++         g++                  gcc-c++             gcc          gcc
libtcod     libtcod-dev          -                   -            libtcod
multilib    gcc-multilib,lib32ncurses-dev  -         -            -
tests-i386  libcmocka-dev:i386,libvterm-dev:i386  -  -            -
'

recent_llvm='version (2[2-9]|[3-9][0-9])\.'

has_command() {
    command -v "$1" >/dev/null
}

has_header() {
    # shellcheck disable=SC2086 # CC may be several words, such as "ccache gcc".
    echo "#include <$1>" | ${CC:-cc} ${CPPFLAGS:-} -E -
}

links_32_bit() {
    echo 'int main(void) { return 0; }' | clang -m32 -x c -o /dev/null - "$@"
}

is_present() {
    case $1 in
    compiler) has_header stdio.h ;;
    libtoolize) has_command libtoolize || has_command glibtoolize ;;
    ncurses) pkg-config --exists ncursesw || has_header curses.h ;;
    cmocka | vterm) pkg-config --exists "$1" ;;
    terminfo)
        for terminal in xterm-256color tmux-256color screen linux rxvt vt100 vt52 dumb; do
            infocmp "$terminal" || return 1
        done
        ;;
    locale) [ "$(LC_ALL=C.UTF-8 locale charmap)" = UTF-8 ] ;;
    clang*) "$1" --version | grep -E "$recent_llvm" ;;
    sanitizers) find "$(clang -print-resource-dir)/lib" -name '*clang_rt.fuzzer*' | grep . ;;
    symbolizer) llvm-symbolizer --version | grep -E "$recent_llvm" ;;
    libtcod) pkg-config --exists libtcod ;;
    multilib) links_32_bit -lncursesw ;;
    tests-i386) links_32_bit -lcmocka -lvterm ;;
    *) has_command "$1" ;;
    esac </dev/null >/dev/null 2>&1
}

missing_needs() {
    for need; do
        is_present "$need" || printf ' %s' "$need"
    done
}

# Usage: packages_for COLUMN NEEDS
packages_for() {
    echo "$package_table" | awk -v column="$1" -v needs="$2 " '
        index(needs, " " $1 " ") && $column != "-" {
            count = split($column, names, ",")
            for (i = 1; i <= count; i++)
                if (!seen[names[i]]++)
                    printf " %s", names[i]
        }'
}

# The caller's standard input and output belong to the game.
show_and_run() {
    echo "+ $*" >&2
    "$@" </dev/null >&2
}

# Usage: install_missing NEED...
install_missing() {
    missing=$(missing_needs "$@")
    [ -n "$missing" ] || return 0
    if has_command apt-get; then
        column=2 install='env DEBIAN_FRONTEND=noninteractive apt-get install -y'
        install="$install --no-install-recommends --no-remove"
    elif has_command dnf; then
        column=3 install='dnf install -y'
    elif has_command pacman; then
        column=4 install='pacman -S --needed --noconfirm'
    elif has_command brew; then
        column=5 install='brew install'
    else
        fail "found none of apt-get, dnf, pacman and brew; install these and try again:$missing"
    fi

    packages=$(packages_for "$column" "$missing")
    sudo=
    if [ -n "$packages" ]; then
        say "missing:$missing"
        if [ "$(id -u)" != 0 ] && [ "$install" != 'brew install' ]; then
            has_command sudo || fail "there is no sudo; run this as root and try again:
    $install$packages"
            sudo=sudo
        fi
        case $packages in *:i386*) show_and_run $sudo dpkg --add-architecture i386 ;; esac
        # One unreachable source fails the update, though the others may have all that is needed.
        case $install in *apt-get*) show_and_run $sudo apt-get update || true ;; esac
        # shellcheck disable=SC2086 # Each is a list of words.
        show_and_run $sudo $install $packages || fail "could not install:$packages"
    fi

    missing=$(missing_needs "$@")
    case $install:$missing in
    *:) ;;
    brew*compiler* | brew*' make'*) fail "run 'xcode-select --install' and try again" ;;
    *) fail "still missing; install these and try again:$missing" ;;
    esac
}
