game_sources += \
	%D%/format.c \
	%D%/playback.c %D%/playback.h \
	%D%/recording.c %D%/recording.h \
	%D%/verify.c
