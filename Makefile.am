AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests -DNCURSES_WIDECHAR=1 \
	$(CURSES_CFLAGS) $(CMOCKA_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNING_CFLAGS) $(OPENMP_CFLAGS)
ARFLAGS = cr
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror

bin_PROGRAMS = hounded
hounded_SOURCES = src/cli/main.c
hounded_LDADD = libhounded.a $(CURSES_LIBS)

noinst_LIBRARIES = libhounded.a
libhounded_a_SOURCES =
nodist_libhounded_a_SOURCES =

# A test program is built from the file of its name: tests/x/y_test from tests/x/y_test.c.
check_LIBRARIES = libtestsupport.a
libtestsupport_a_SOURCES = tests/support/test.h
LDADD = libtestsupport.a libhounded.a $(CURSES_LIBS) $(CMOCKA_LIBS) $(VTERM_LIBS) $(PTY_LIBS)
check_PROGRAMS =
TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = \
	export HOUNDED='$(abs_top_builddir)/hounded' HOUNDED_SOURCE='$(abs_top_srcdir)';

EXTRA_PROGRAMS =
EXTRA_DIST =
CLEANFILES =
level_files =

include mk/core.am
include mk/family.am
include mk/level.am
include mk/game.am
include mk/ui.am
include mk/watch.am
include mk/editor.am
include mk/campaign.am
include mk/release.am
