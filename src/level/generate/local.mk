game_sources += \
	%D%/carve.c %D%/carve.h \
	%D%/generate.c %D%/generate.h
