game_sources += \
	%D%/attempt.c %D%/attempt.h \
	%D%/career.c %D%/career.h \
	%D%/game_status.c %D%/game_status.h \
	%D%/game_view.c %D%/game_view.h \
	%D%/play.c %D%/play.h \
	%D%/play_draw.c \
	%D%/play_state.h \
	%D%/replay_screen.c %D%/replay_screen.h \
	%D%/results.c %D%/results.h
