# Each folder lists its own files in its local.mk, where %D% stands for that folder.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests --embed-dir=$(srcdir) \
	$(CURSES_CFLAGS) $(CMOCKA_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = -std=c23 $(WARNING_CFLAGS) $(OPENMP_CFLAGS)
ARFLAGS = cr
ACLOCAL_AMFLAGS = -I build-aux
# Only the library needs libtool, which is slow, and would keep -static from the compiler.
LINK = $(CCLD) $(AM_CFLAGS) $(CFLAGS) $(AM_LDFLAGS) $(LDFLAGS) -o $@
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror

EXTRA_DIST = .ci/run .gitattributes .clang-format .clang-tidy .shellcheckrc scripts tests/packaging
EXTRA_PROGRAMS =
CLEANFILES = $(EXTRA_PROGRAMS)
DISTCLEANFILES = build.log configured-for hounded.6.new

## The program. The library is made of planner_sources too.

bin_PROGRAMS = hounded
hounded_SOURCES = src/cli/main.c
hounded_LDADD = libgame.a $(CURSES_LIBS)

# Automake's own rule goes through libtool, which cannot install to a path with a blank.
install-binPROGRAMS: hounded$(EXEEXT)
	$(MKDIR_P) '$(DESTDIR)$(bindir)'
	$(INSTALL_PROGRAM_ENV) $(INSTALL_PROGRAM) hounded$(EXEEXT) \
		'$(DESTDIR)$(bindir)'/"$$(echo hounded | sed '$(transform)')$(EXEEXT)"

noinst_LIBRARIES = libgame.a
libgame_a_SOURCES = $(game_sources) $(planner_sources)
nodist_libgame_a_SOURCES = embedded_files.c
game_sources =
planner_sources =
embedded_files =

include src/ai/local.mk
include src/base/local.mk
include src/cli/local.mk
include src/cli/common/local.mk
include src/game/local.mk
include src/grid/local.mk
include src/input/local.mk
include src/learner/local.mk
include src/level/local.mk
include src/level/edit/local.mk
include src/level/format/local.mk
include src/level/generate/local.mk
include src/path/local.mk
include src/path/bench/local.mk
include src/path/incremental/local.mk
include src/path/library/local.mk
include src/path/textbook/local.mk
include src/print/local.mk
include src/replay/local.mk
include src/slide/local.mk
include src/solve/local.mk
include src/store/local.mk
include src/trace/local.mk
include src/ui/editor/local.mk
include src/ui/map/local.mk
include src/ui/menus/local.mk
include src/ui/modes/local.mk
include src/ui/play/local.mk
include src/ui/term/local.mk
include src/ui/turns/local.mk
include src/ui/watch/local.mk
include src/ui/widget/local.mk
include data/local.mk
include levels/local.mk

embedded_files.c: scripts/embed $(embedded_files) Makefile
	$(AM_V_GEN)$(SHELL) '$(srcdir)/scripts/embed' $(embedded_files) >$@.new
	$(AM_V_at)mv $@.new $@
EXTRA_DIST += $(embedded_files)
CLEANFILES += embedded_files.c

## What else is installed

include docs/local.mk
startersdir = $(pkgdatadir)/starters
dist_starters_DATA = starters/fox.py starters/heuristic.py
bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = completions/hounded.bash
zshcompletiondir = $(datadir)/zsh/site-functions
dist_zshcompletion_DATA = completions/_hounded

## Tests. A program is built from the file of its name: tests/x/y_test from tests/x/y_test.c.

TESTS = $(check_PROGRAMS)
AM_TESTS_ENVIRONMENT = \
	export HOUNDED='$(abs_top_builddir)/hounded' HOUNDED_SOURCE='$(abs_top_srcdir)';
LDADD = libtestsupport.a libgame.a $(CURSES_LIBS) $(CMOCKA_LIBS) $(VTERM_LIBS) $(PTY_LIBS)

check_PROGRAMS =

include tests/support/local.mk
include tests/ai/local.mk
include tests/base/local.mk
include tests/bench/local.mk
include tests/cli/local.mk
include tests/fuzz/local.mk
include tests/game/local.mk
include tests/grid/local.mk
include tests/input/local.mk
include tests/learner/local.mk
include tests/level/local.mk
include tests/levels/local.mk
include tests/path/local.mk
include tests/picture/local.mk
include tests/released/local.mk
include tests/print/local.mk
include tests/replay/local.mk
include tests/solve/local.mk
include tests/store/local.mk
include tests/terminal/local.mk
include tests/trace/local.mk
include tests/ui/local.mk

.PHONY: programs
programs: $(bin_PROGRAMS) $(check_PROGRAMS) $(EXTRA_PROGRAMS)
