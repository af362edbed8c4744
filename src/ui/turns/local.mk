game_sources += \
	%D%/aids.h \
	%D%/forecast.c \
	%D%/hint.c %D%/hint.h \
	%D%/marks.c \
	%D%/sealed.c \
	%D%/shading.c %D%/shading.h
