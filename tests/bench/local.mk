EXTRA_PROGRAMS += \
	tests/bench/campaign_bench \
	tests/bench/commands_bench \
	tests/bench/editor_bench \
	tests/bench/feel_bench \
	tests/bench/levels_bench \
	tests/bench/library_bench \
	tests/bench/planner_bench \
	tests/bench/ticks_bench \
	tests/bench/watch_bench
.PHONY: bench bench-campaign bench-commands bench-editor bench-feel bench-levels bench-library \
	bench-ticks bench-watch

# make bench [MAPS='folder...'] [BENCH_FLAGS='--works wander,cut --seeds 3']
tests_bench_planner_bench_SOURCES = \
	%D%/planner_bench.c \
	%D%/planner_maps.c %D%/planner_maps.h \
	%D%/planner_patches.c %D%/planner_script.c %D%/planner_script.h \
	%D%/rivals.h
tests_bench_planner_bench_LDADD = %D%/rivals.o lib/libhounded.la libgame.a
tests_bench_planner_bench_LDFLAGS = -static

# Only this needs libtcod, so configure does not look for it.
tests_bench_library_bench_SOURCES = %D%/library_bench.c %D%/planner_script.c
tests_bench_library_bench_LDADD = %D%/rivals.o lib/libhounded.la libgame.a -ltcod
tests_bench_library_bench_LDFLAGS = -static
bench-library: tests/bench/library_bench$(EXEEXT)
	@tests/bench/library_bench

# The rivals are built for this very processor, which the library is not.
EXTRA_DIST += %D%/rivals.c
CLEANFILES += %D%/rivals.o
tests/bench/rivals.o: tests/bench/rivals.c tests/bench/rivals.h src/path/library/hounded.h
	$(AM_V_GEN)$(MKDIR_P) tests/bench && $(COMPILE) -O3 -march=native \
		-c -o $@ $(srcdir)/tests/bench/rivals.c

bench: tests/bench/planner_bench$(EXEEXT)
	@tests/bench/planner_bench $(MAPS) $(BENCH_FLAGS)

# make bench-campaign [LEVELS='a.maze b.maze'] [SEEDS=40]
SEEDS = 40
tests_bench_campaign_bench_SOURCES = tests/bench/campaign_bench.c tests/support/trials.c
tests_bench_campaign_bench_LDADD = libgame.a
bench-campaign: tests/bench/campaign_bench$(EXEEXT)
	@tests/bench/campaign_bench$(EXEEXT) --seeds $(SEEDS) $(LEVELS)

# make bench-feel [PACMAN=path] [LEVELS='the-keep downriver']
PACMAN = /usr/games/pacman4console
tests_bench_feel_bench_SOURCES = tests/bench/feel_bench.c tests/bench/probe.c tests/bench/probe.h
bench-feel: hounded$(EXEEXT) tests/bench/feel_bench$(EXEEXT)
	@HOUNDED_SOURCE='$(srcdir)' tests/bench/feel_bench$(EXEEXT) ./hounded$(EXEEXT) '$(PACMAN)' \
		$(LEVELS)

# make bench-commands [COMMANDS='check path']
tests_bench_commands_bench_SOURCES = \
	tests/bench/commands_bench.c tests/bench/probe.c tests/bench/probe.h
bench-commands: hounded$(EXEEXT) tests/bench/commands_bench$(EXEEXT)
	@tests/bench/commands_bench$(EXEEXT) ./hounded$(EXEEXT) $(COMMANDS)

bench-editor: hounded$(EXEEXT) tests/bench/editor_bench$(EXEEXT)
	@$(AM_TESTS_ENVIRONMENT) tests/bench/editor_bench$(EXEEXT)

tests_bench_levels_bench_LDADD = libgame.a
bench-levels: tests/bench/levels_bench$(EXEEXT)
	@tests/bench/levels_bench$(EXEEXT)

tests_bench_ticks_bench_LDADD = libgame.a
bench-ticks: tests/bench/ticks_bench$(EXEEXT)
	@tests/bench/ticks_bench$(EXEEXT)

# make bench-watch [MAP=file]
bench-watch: hounded$(EXEEXT) tests/bench/watch_bench$(EXEEXT)
	@tests/bench/watch_bench$(EXEEXT) $(MAP)
