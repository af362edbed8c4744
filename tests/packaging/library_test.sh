#!/bin/sh
# Installs libhounded under a prefix with a blank, and runs the manual's examples against that copy.
# Usage: library_test.sh BUILD_FOLDER
set -eu
# shellcheck source=tests/packaging/expect.sh
. "$(dirname -- "$0")/expect.sh"

prefix="$scratch/a prefix"
make -s -C "$1" install prefix="$prefix" >"$scratch/log" 2>&1 || { cat "$scratch/log" && exit 1; }
export PKG_CONFIG_PATH="$prefix/lib/pkgconfig" LD_LIBRARY_PATH="$prefix/lib"
cd "$scratch"

# Usage: block LANGUAGE NUMBER. Prints that block of the page, without the commands of a console.
block() {
    awk -v start="\`\`\`$1" -v number="$2" '
        /^```/ { inside = $0 == start && ++seen == number; next }
        inside && !/^\$ /' "$root/docs/library.md"
}

# Usage: run COMPILER_AND_ARGUMENT... Builds a program with no warning, and runs it.
run() {
    "$@" -Wall -Wextra -Wpedantic -Werror -o program && ./program
}

mkdir vendored plain
cp "$prefix/share/hounded/hounded.c" "$prefix/include/hounded.h" vendored
cc -std=c11 -Wall -Wextra -Wpedantic -Werror -c vendored/hounded.c -o vendored/hounded.o
# This is what a compiler sees that has none of gcc's built-ins.
clang -std=c11 -fgnuc-version=0 -c vendored/hounded.c -o plain/hounded.o

# pkg-config escapes blanks for a shell.
eval "set -- $(pkg-config --cflags --libs hounded)"
for number in $(seq "$(grep -c '^```c$' "$root/docs/library.md")"); do
    block c "$number" | tee example.cpp >example.c
    output=$(block console "$number")
    expect "example $number prints what the manual says" "$output" "$(run cc -std=c99 example.c "$@")"
    expect 'so it does as C++' "$output" "$(run c++ -std=c++23 example.cpp "$@")"
    for object in "$prefix/lib/libhounded.a" vendored/hounded.o plain/hounded.o; do
        expect "so it does with $object" "$output" "$(run cc -Ivendored example.c "$object" -lm)"
    done
done
expect 'the Python example prints what the last does' "$output" "$(block python 1 | python3)"

block c 1 >example.c
expect 'a program that was written for the header of 1.1 runs' "$(block console 1)" \
    "$(run cc -I"$root/tests/released/library-1.1" example.c "$prefix/lib/libhounded.so.1")"
expect 'the soname is that of 1.1' '*SONAME*libhounded.so.1
*' "$(objdump -p "$prefix/lib/libhounded.so")"
expect 'hounded.pc follows its prefix' '-L/elsewhere/lib -lhounded*' \
    "$(pkg-config --define-variable=prefix=/elsewhere --libs hounded)"

# Usage: names NM_ARGUMENT...
names() {
    nm -P "$@" | awk 'NF > 1 && !/:$/ { sub(/@.*/, "", $1); print $1 }' | sort
}
declared=$(grep -oE 'hounded_[a-z_]+\([a-z]' vendored/hounded.h |
    sed 's/(.*//; /hounded_allocator/d' | sort)
expect 'the shared library exports just the calls of the header' "$declared" \
    "$(names -D --defined-only "$prefix/lib/libhounded.so")"
for object in "$prefix/lib/libhounded.a" vendored/hounded.o; do
    expect "so does $object" "$declared" "$(names -g --defined-only "$object")"
done
expect 'it needs only libc and libm' '' \
    "$(objdump -p "$prefix/lib/libhounded.so" | awk '$1 == "NEEDED" && $2 !~ /^lib[cm]\.so/')"
expect 'it cannot print or exit' '' "$(names -u vendored/hounded.o |
    grep -iE 'exit|abort|assert|put|write|std(out|err)|[^n]printf' || true)"
