game_sources += \
	%D%/forecast.c %D%/forecast.h \
	%D%/hint.c %D%/hint.h \
	%D%/marks.c %D%/marks.h \
	%D%/sealed.c %D%/sealed.h \
	%D%/stride.c %D%/stride.h
