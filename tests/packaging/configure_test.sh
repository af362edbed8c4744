#!/bin/sh
# Runs configure against mock libraries and compilers of the kinds that other systems have.
set -eu
# shellcheck source=tests/packaging/expect.sh
. "$(dirname -- "$0")/expect.sh"

# Autoconf refuses a second build beside one made in place, so configure runs from a copy.
mkdir -p "$scratch/src/cli" "$scratch/gnu" "$scratch/narrow"
cd "$scratch"
cp -R "$root/configure" "$root/Makefile.in" "$root/config.h.in" "$root/build-aux" .
touch src/cli/main.c

# GNU libiconv renames its functions, so the C library's will not do with its header.
printf '#define iconv_open libiconv_open\nvoid *iconv_open(const char *, const char *);\n' \
    >gnu/iconv.h
echo 'void *libiconv_open(const char *to, const char *from) { return 0; }' >gnu/iconv.c
(cd gnu && cc -c iconv.c && ar cr libiconv.a iconv.o)
expect "GNU libiconv's header brings its library" '*for iconv... -liconv*' \
    "$(./configure --disable-dependency-tracking CPPFLAGS=-Ignu LDFLAGS=-Lgnu 2>&1)"

printf '#!/bin/sh\nexec gcc -U__GNUC__ -D__GNUC__=15 "$@"\n' >gcc-15
chmod +x gcc-15
expect 'an older gcc is refused, and the remedy named' '*error: *needs GCC 16*CC=gcc-16*' \
    "$(./configure --disable-dependency-tracking CC=./gcc-15 2>&1)"

echo 'int key_defined(const char *);' >narrow/curses.h
expect 'an ncurses without wide characters is refused' '*error: ncurses with wide characters*' \
    "$(./configure --disable-dependency-tracking CPPFLAGS=-Inarrow 2>&1)"
