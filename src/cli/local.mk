game_sources += \
	%D%/bench.c \
	%D%/check.c \
	%D%/command.c %D%/command.h \
	%D%/convert.c \
	%D%/edit.c \
	%D%/gen.c \
	%D%/install.c \
	%D%/levels.c \
	%D%/path.c %D%/path.h \
	%D%/path_draw.c \
	%D%/path_scenario.c \
	%D%/play.c \
	%D%/replay.c \
	%D%/scores.c \
	%D%/sim.c \
	%D%/slide.c \
	%D%/watch.c
