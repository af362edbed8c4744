game_sources += \
	%D%/autopilot.c %D%/autopilot.h \
	%D%/bot.c %D%/bot.h \
	%D%/estimates.c %D%/estimates.h \
	%D%/goal_map.c %D%/goal_map.h \
	%D%/human.c %D%/human.h \
	%D%/lookahead.c %D%/lookahead.h \
	%D%/move.c %D%/move.h \
	%D%/puzzle.c %D%/puzzle.h \
	%D%/puzzle_generate.c %D%/puzzle_generate.h \
	%D%/review.c %D%/review.h \
	%D%/review_text.c \
	%D%/scene.c %D%/scene.h \
	%D%/solver.c %D%/solver.h \
	%D%/win_rate.c %D%/win_rate.h
