game_sources += \
	%D%/awards.c \
	%D%/board.c %D%/board.h \
	%D%/enemies.c \
	%D%/fox.c \
	%D%/game.c %D%/game.h \
	%D%/hash.c \
	%D%/meddle.c %D%/meddle.h \
	%D%/rules.c %D%/rules.h \
	%D%/snapshot.c %D%/snapshot.h \
	%D%/tick.h \
	%D%/traps.c
