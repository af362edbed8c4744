AC_PREREQ([2.69])
AC_INIT([Hounded], [1.0.0], [], [hounded])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB
AC_OPENMP
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([iconv_open], [iconv])

# macOS has wide characters in plain "ncurses", and no pkg-config file for it.
PKG_CHECK_MODULES([CURSES], [ncursesw], [],
  [PKG_CHECK_MODULES([CURSES], [ncurses], [],
    [AC_SEARCH_LIBS([wadd_wch], [ncursesw ncurses], [],
      [AC_MSG_ERROR([ncurses is missing; scripts/play installs it])])])])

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
   WARNING_CFLAGS="$WARNING_CFLAGS -Wno-overlength-strings"
   test -n "$OPENMP_CFLAGS" || WARNING_CFLAGS="$WARNING_CFLAGS -Wno-unknown-pragmas"])
AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
AC_SUBST([WARNING_CFLAGS])

AC_ARG_ENABLE([fuzzers],
  [AS_HELP_STRING([--enable-fuzzers], [build the libFuzzer targets, as scripts/fuzz does])])
AM_CONDITIONAL([FUZZERS], [test "$enable_fuzzers" = yes])

AC_CONFIG_HEADERS([config.h])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
