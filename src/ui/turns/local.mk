game_sources += \
	%D%/aids.h \
	%D%/forecast.c \
	%D%/hint.c \
	%D%/sealed.c
