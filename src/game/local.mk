game_sources += \
	%D%/board.c %D%/board.h \
	%D%/challenge.c %D%/challenge.h \
	%D%/edit_list.c %D%/edit_list.h \
	%D%/effects.c %D%/effects.h \
	%D%/fox.c %D%/fox.h \
	%D%/game.c %D%/game.h \
	%D%/hash.c %D%/hash.h \
	%D%/meddle.c %D%/meddle.h \
	%D%/pack.c %D%/pack.h \
	%D%/route_cache.c %D%/route_cache.h \
	%D%/rules.c %D%/rules.h \
	%D%/snapshot.c %D%/snapshot.h \
	%D%/traps.c %D%/traps.h
