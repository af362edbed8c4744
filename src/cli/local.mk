game_sources += \
	%D%/bench.c \
	%D%/check.c %D%/check.h \
	%D%/check_print.c \
	%D%/check_table.c \
	%D%/command.c %D%/command.h \
	%D%/convert.c \
	%D%/edit.c \
	%D%/gen.c \
	%D%/install.c \
	%D%/levels.c \
	%D%/path.c %D%/path.h \
	%D%/path_custom.c \
	%D%/path_draw.c \
	%D%/path_goal.c \
	%D%/path_scenario.c \
	%D%/play.c \
	%D%/replay.c \
	%D%/scores.c \
	%D%/sim.c %D%/sim.h \
	%D%/sim_run.c \
	%D%/sim_table.c \
	%D%/sim_trace.c \
	%D%/slide.c \
	%D%/title.c \
	%D%/watch.c
