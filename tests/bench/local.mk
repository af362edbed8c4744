EXTRA_PROGRAMS += \
	tests/bench/campaign_bench \
	tests/bench/commands_bench \
	tests/bench/editor_bench \
	tests/bench/feel_bench \
	tests/bench/levels_bench \
	tests/bench/planner_bench \
	tests/bench/ticks_bench \
	tests/bench/watch_bench
.PHONY: bench bench-campaign bench-commands bench-editor bench-feel bench-levels bench-ticks \
	bench-watch

# make bench [MAPS=folder] [BENCH_FLAGS='--rows boost,field --ticks 1000']
# Only this needs Boost.Graph, libtcod and a C++ compiler, so configure looks for none of them.
tests_bench_planner_bench_SOURCES = \
	tests/bench/planner_bench.c \
	tests/bench/planner_maps.c tests/bench/planner_maps.h \
	tests/bench/planner_trial.c tests/bench/planner_trial.h \
	tests/bench/peer_boost.c tests/bench/peer_libtcod.c tests/bench/peers.h \
	tests/bench/planner_race.c tests/bench/planner_race.h tests/bench/rivals.h
tests_bench_planner_bench_LDADD = tests/bench/boost_search.o tests/bench/rivals.o libhounded.a -ltcod
tests_bench_planner_bench_LINK = $(CXX) $(OPENMP_CFLAGS) $(CFLAGS) $(LDFLAGS) -o $@

tests/bench/boost_search.o: tests/bench/boost_search.cpp tests/bench/boost_search.h
	$(AM_V_GEN)$(MKDIR_P) tests/bench && $(CXX) -std=c++17 -O3 -DNDEBUG $(CPPFLAGS) \
		-c -o $@ $(srcdir)/tests/bench/boost_search.cpp || \
		{ echo 'make bench needs g++, libboost-graph-dev and libtcod-dev' >&2; exit 1; }

# The rival is built for this very processor, which the game is not.
EXTRA_DIST += tests/bench/rivals.c
tests/bench/rivals.o: tests/bench/rivals.c tests/bench/rivals.h src/grid/grid.h src/path/planner.h
	$(AM_V_GEN)$(MKDIR_P) tests/bench && $(COMPILE) -O3 -march=native \
		-c -o $@ $(srcdir)/tests/bench/rivals.c

bench: tests/bench/planner_bench$(EXEEXT)
	@maps='$(MAPS)'; tests/bench/planner_bench $${maps:+"$$maps"} $(BENCH_FLAGS)

# make bench-campaign [LEVELS='a.maze b.maze'] [SEEDS=40]
SEEDS = 40
tests_bench_campaign_bench_SOURCES = tests/bench/campaign_bench.c tests/support/trials.c
tests_bench_campaign_bench_LDADD = libhounded.a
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

tests_bench_levels_bench_LDADD = libhounded.a
bench-levels: tests/bench/levels_bench$(EXEEXT)
	@tests/bench/levels_bench$(EXEEXT)

tests_bench_ticks_bench_LDADD = libhounded.a
bench-ticks: tests/bench/ticks_bench$(EXEEXT)
	@tests/bench/ticks_bench$(EXEEXT)

# make bench-watch [MAP=file]
bench-watch: hounded$(EXEEXT) tests/bench/watch_bench$(EXEEXT)
	@tests/bench/watch_bench$(EXEEXT) $(MAP)

EXTRA_DIST += %D%/boost_search.cpp %D%/boost_search.h
CLEANFILES += %D%/boost_search.o %D%/rivals.o
