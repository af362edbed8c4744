#!/bin/sh
# Builds the manual's example against an installed libhounded, as C and as C++, shared and static.
# Usage: library_test.sh PKG_CONFIG_FOLDER. `make installcheck` and `make distcheck` run it.
set -eu
# shellcheck source=tests/packaging/expect.sh
. "$(dirname -- "$0")/expect.sh"

export PKG_CONFIG_PATH="$1"
libdir=$(pkg-config --variable=libdir hounded)
compile_flags="-Wall -Wextra -Wpedantic -Werror $(pkg-config --cflags hounded)"
link_flags=$(pkg-config --libs hounded)
cd "$scratch"

# Usage: block LANGUAGE. Prints the page's block in that language.
block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$root/docs/library.md" | sed '1d; $d'
}
block c | tee chase.cpp >chase.c
output=$(block console | sed 1d)

# shellcheck disable=SC2086 # The compilers and the flags are lists of words.
{
    ${CC:-cc} -std=c99 $compile_flags chase.c $link_flags -o shared
    ${CC:-cc} -std=c99 $compile_flags chase.c "$libdir/libhounded.a" -lm -o static
    ${CXX:-c++} $compile_flags chase.cpp $link_flags -o plus
}
expect 'the example prints what the manual says' "$output" "$(LD_LIBRARY_PATH=$libdir ./shared)"
expect 'so it does with the static library' "$output" "$(./static)"
expect 'so it does as C++' "$output" "$(LD_LIBRARY_PATH=$libdir ./plus)"

# Usage: names NM_ARGUMENT...
names() {
    nm -P "$@" | awk 'NF > 1 { sub(/@.*/, "", $1); print $1 }' | sort
}
declared=$(grep -oE 'hounded_[a-z_]+\([a-z]' "$(pkg-config --variable=includedir hounded)/hounded.h" |
    sed 's/(.*//; /hounded_allocator/d' | sort)
expect 'the shared library exports just the calls of the header' "$declared" \
    "$(names -D --defined-only "$libdir/libhounded.so")"
expect 'so does the static one' "$declared" "$(names -g --defined-only "$libdir/libhounded.a")"
expect 'it needs only libc and libm' '' \
    "$(objdump -p "$libdir/libhounded.so" | awk '$1 == "NEEDED" && $2 !~ /^lib[cm]\.so/')"
expect 'it cannot print or exit' '' \
    "$(names -u "$libdir/libhounded.a" | grep -iE 'exit|abort|assert|put|write|std(out|err)|[^n]printf' || true)"
