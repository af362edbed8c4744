# shellcheck shell=sh
# What the scripts share: finding the tree, configuring and building. It prints only to standard
# error, reads no standard input and leaves the current folder alone. The caller sets `root`.

root=$(CDPATH='' cd -P -- "${root:?}" && pwd)
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)

# Autoconf refuses a second build beside one made in place, so that one is used if it is there.
if [ -e "$root/config.status" ]; then
    build=$root
else
    build=$root/build
fi

say() {
    printf '%s: %s\n' "${0##*/}" "$1" >&2
}

fail() {
    say "$1"
    exit 2
}

# Runs and times a command. If it fails, the later steps still run, and end_steps fails.
failed_steps=
step() {
    printf '\n== %s\n' "$*"
    started=$(date +%s)
    "$@" || failed_steps="$failed_steps
    $*"
    echo "== took $(($(date +%s) - started)) s"
}

end_steps() {
    [ -z "$failed_steps" ] || fail "these steps failed:$failed_steps"
    say 'every step passed'
}

# shellcheck source=scripts/lib/packages.sh
. "$root/scripts/lib/packages.sh"

# Installs what a build takes, and any further needs. A release tarball takes no autotools.
install_build_needs() {
    if [ -e "$root/.git" ] || [ ! -e "$root/configure" ]; then
        set -- autoconf automake libtoolize "$@"
    fi
    install_missing compiler make pkg-config ncurses "$@"
}

install_test_needs() {
    install_build_needs cmocka vterm terminfo locale python3 "$@"
}

# As install_test_needs, and from then on `clang` and its tools are of version 22 or later. Debian
# gives their plain names to an older one.
install_clang_needs() {
    PATH=/usr/lib/llvm-22/bin:$PATH
    install_test_needs clang "$@"
}

# Runs a command in the build folder, and shows its output only if it fails.
quietly() {
    (cd "$build" && "$@") </dev/null >"$build/build.log" 2>&1 && return
    tail -n 40 "$build/build.log" >&2
    fail "'$1' failed; all of its output is in $build/build.log"
}

# Usage: configure_build [CONFIGURE_OPTION...]
# From then on, make keeps the configuration up to date. It cannot see that the tree has moved or
# that the test libraries have arrived, so those are noted here.
configure_build() {
    mkdir -p "$build" || fail "cannot build in $build; copy the tree to a folder of your own"
    circumstances="$root $* $(missing_needs cmocka vterm)"
    if [ ! -e "$root/Makefile.in" ] || [ ! -e "$root/build-aux/ltmain.sh" ]; then
        say 'preparing the build'
        quietly autoreconf -i "$root"
    elif [ -e "$build/Makefile" ] &&
        [ "$(cat "$build/configured-for" 2>/dev/null)" = "$circumstances" ]; then
        return
    fi
    say 'configuring'
    # Automake takes a blank in the tree's path only if configure is called by a relative one.
    if [ $# -gt 0 ]; then
        quietly ../../configure "$@"
        quietly make clean
    elif [ -e "$build/config.status" ]; then
        quietly ./config.status --recheck
        quietly ./config.status
    else
        quietly ../configure
    fi
    printf '%s\n' "$circumstances" >"$build/configured-for"
}

# Usage: configure_variant NAME CONFIGURE_OPTION...
# Makes build/NAME the build folder, for a maintainer's build with its own flags.
configure_variant() {
    [ ! -e "$root/config.status" ] || fail "run 'make distclean' in $root first"
    build=$root/build/$1
    shift
    configure_build "$@"
}

build_targets() {
    # Autoconf leaves an unchanged config.h older than its stamp, which to -q looks like work to do.
    make -q -o config.h -C "$build" "$@" </dev/null >/dev/null 2>&1 && return
    say "building in $build"
    quietly make -j "$cores" "$@"
}

# Runs every test program, and ends with a count of their cases. False if any failed.
run_tests() {
    build_targets hounded
    find "$build/tests" -name '*.trs' -exec rm {} + 2>/dev/null || true
    status=0
    # The terminal's tests mostly wait for the game's clock, so they can share a core.
    (cd "$build" && make -s -k -j $((2 * cores)) check VERBOSE=1 "$@") </dev/null || status=1
    # A program that crashes or leaks has failed even if each case that it finished has passed.
    find "$build/tests" -name '*.trs' | awk -v status="$status" '
        {
            good = started = finished = 0
            while ((getline line <$0) > 0)
                good += line == ":global-test-result: PASS"
            close($0)
            sub(/trs$/, "log")
            while ((getline line <$0) > 0) {
                started += line ~ /\[ RUN      \]/
                finished += line ~ /\[       OK \]/
            }
            close($0)
            passed += finished
            failed += good ? 0 : started > finished ? started - finished : 1
        }
        END {
            if (!failed && (status || !passed))
                failed = 1
            printf "%d passed, %d failed\n", passed, failed
            exit failed > 0
        }'
}
