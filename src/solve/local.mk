game_sources += \
	%D%/autopilot.c %D%/autopilot.h \
	%D%/bot.c %D%/bot.h \
	%D%/estimates.c %D%/estimates.h \
	%D%/goal_map.c %D%/goal_map.h \
	%D%/lookahead.c %D%/lookahead.h \
	%D%/move.c %D%/move.h \
	%D%/puzzle.c %D%/puzzle.h \
	%D%/puzzle_generate.c %D%/puzzle_generate.h \
	%D%/puzzle_merit.c %D%/puzzle_merit.h \
	%D%/solver.c %D%/solver.h
