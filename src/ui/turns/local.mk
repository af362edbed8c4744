game_sources += \
	%D%/aids.h \
	%D%/forecast.c \
	%D%/hint.c %D%/hint.h \
	%D%/sealed.c
