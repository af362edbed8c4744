game_sources += \
	%D%/daily.c %D%/daily.h \
	%D%/endless.c %D%/endless.h \
	%D%/introduction.c %D%/introduction.h \
	%D%/playlist.c %D%/playlist.h \
	%D%/winnable.c %D%/winnable.h
