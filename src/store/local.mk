game_sources += \
	%D%/drafts.c %D%/drafts.h \
	%D%/folders.c %D%/folders.h \
	%D%/places.c %D%/places.h \
	%D%/reloader.c %D%/reloader.h \
	%D%/replays.c %D%/replays.h \
	%D%/scores.c %D%/scores.h \
	%D%/seen.c %D%/seen.h \
	%D%/settings.c %D%/settings.h \
	%D%/stored.c %D%/stored.h
