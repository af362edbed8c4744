game_sources += \
	%D%/bot.c %D%/bot.h \
	%D%/goal_map.c %D%/goal_map.h \
	%D%/lookahead.c %D%/lookahead.h \
	%D%/puzzle.c %D%/puzzle.h \
	%D%/puzzle_generate.c %D%/puzzle_generate.h \
	%D%/puzzle_ties.c \
	%D%/review.c %D%/review.h \
	%D%/review_text.c \
	%D%/solver.c %D%/solver.h
