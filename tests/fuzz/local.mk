if FUZZERS
AM_LDFLAGS = -fsanitize=fuzzer
noinst_PROGRAMS = \
	%D%/layout_fuzz \
	%D%/matrix_fuzz \
	%D%/maze_fuzz \
	%D%/movingai_fuzz \
	%D%/replay_fuzz \
	%D%/scenario_fuzz \
	%D%/scores_fuzz \
	%D%/settings_fuzz
libtestsupport_a_SOURCES += %D%/fuzz.c %D%/fuzz.h
endif

EXTRA_DIST += %D%/dictionaries %D%/seeds
