game_sources += \
	%D%/attempt.c %D%/attempt.h \
	%D%/career.c %D%/career.h \
	%D%/game_view.c %D%/game_view.h \
	%D%/message_row.c \
	%D%/play.c %D%/play.h \
	%D%/replay_screen.c \
	%D%/results.c \
	%D%/resume.c \
	%D%/rules_help.c
