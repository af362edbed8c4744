AC_PREREQ([2.69])
AC_INIT([Hounded], [1.2.0], [], [hounded])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-override])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
LT_INIT
AC_OPENMP
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([sqrt], [m])

# Apple numbers its clang in its own way, so only gcc is judged by its version.
AC_MSG_CHECKING([whether $CC is recent enough])
flags_before=$CFLAGS
CFLAGS="-std=c23 $CFLAGS"
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#if !defined __has_embed || (defined __GNUC__ && !defined __clang__ && __GNUC__ < 16)
#error too old
#endif
constexpr bool is_c23 = true;]])],
  [AC_MSG_RESULT([yes])],
  [AC_MSG_RESULT([no])
   AC_MSG_ERROR([Hounded is C23 and needs GCC 16 or clang 19, or later; name one, as in CC=gcc-16])])
CFLAGS=$flags_before

# Without these, a 32-bit program cannot list or stat a file with a large inode number or a date
# past 2038. Systems that need neither ignore them; AC_SYS_YEAR2038 would need Autoconf 2.72.
AC_DEFINE([_FILE_OFFSET_BITS], [64], [Use 64-bit file sizes and inode numbers.])
AC_DEFINE([_TIME_BITS], [64], [Use 64-bit times.])

# HOUNDED_FIND_LIBRARY(WHAT, INCLUDES, STATEMENTS, CANDIDATES, COMPLAINT)
# Sets $found to the first candidate that links the statements. Unlike AC_SEARCH_LIBS it reads the
# header, which may rename a function, as GNU libiconv's does, or lack it.
AC_DEFUN([HOUNDED_FIND_LIBRARY],
  [AC_MSG_CHECKING([for $1])
   libraries_before=$LIBS
   for found in $4 no; do
     AS_IF([test "$found" = no], [AC_MSG_RESULT([no]); AC_MSG_ERROR([$5])])
     LIBS="$found $libraries_before"
     AC_LINK_IFELSE([AC_LANG_PROGRAM([$2], [$3])], [break])
   done
   LIBS=$libraries_before
   AC_MSG_RESULT([${found:-in the C library}])])

HOUNDED_FIND_LIBRARY([iconv], [#include <iconv.h>], [iconv_open("", "");], ['' -liconv],
  [iconv is missing; install GNU libiconv])
LIBS="$found $LIBS"

# macOS has wide characters in plain "ncurses", and no pkg-config file for it.
AC_DEFINE([_XOPEN_SOURCE_EXTENDED], [1], [Have curses.h declare its wide characters.])
PKG_CHECK_MODULES([CURSES], [ncursesw], [], [PKG_CHECK_MODULES([CURSES], [ncurses], [], [:])])
flags_before=$CPPFLAGS
CPPFLAGS="$CURSES_CFLAGS $CPPFLAGS"
HOUNDED_FIND_LIBRARY([ncurses with wide characters], [#include <curses.h>],
  [static cchar_t cell; add_wch(&cell); key_defined("");],
  [${CURSES_LIBS:+"$CURSES_LIBS"} -lncursesw '-lncursesw -ltinfow' '-lncursesw -ltinfo' -lncurses],
  [ncurses with wide characters is missing; scripts/play installs it])
CURSES_LIBS=$found
CPPFLAGS=$flags_before

MISSING_TEST_LIBRARIES=
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [MISSING_TEST_LIBRARIES=cmocka])
PKG_CHECK_MODULES([VTERM], [vterm], [],
  [MISSING_TEST_LIBRARIES="${MISSING_TEST_LIBRARIES:+cmocka and }libvterm"])
AC_SUBST([MISSING_TEST_LIBRARIES])
AM_CONDITIONAL([HAVE_TEST_LIBRARIES], [test -z "$MISSING_TEST_LIBRARIES"])
AC_CHECK_LIB([util], [forkpty], [AC_SUBST([PTY_LIBS], [-lutil])])

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors (for maintainers)])])
AS_IF([test "$GCC" = yes],
  [WARNING_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion"
   WARNING_CFLAGS="$WARNING_CFLAGS -Wstrict-prototypes -Wmissing-prototypes -Wold-style-definition"
   WARNING_CFLAGS="$WARNING_CFLAGS -Wformat=2 -Wwrite-strings -Wvla -Wundef"
   test -n "$OPENMP_CFLAGS" || WARNING_CFLAGS="$WARNING_CFLAGS -Wno-unknown-pragmas"])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_ARG_ENABLE([fuzzers],
  [AS_HELP_STRING([--enable-fuzzers], [build the libFuzzer targets, as scripts/fuzz does])])
AM_CONDITIONAL([FUZZERS], [test "$enable_fuzzers" = yes])

AC_CONFIG_HEADERS([config.h])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
