game_sources += \
	%D%/devices.c %D%/devices.h \
	%D%/needs.c %D%/needs.h \
	%D%/pieces.c %D%/pieces.h \
	%D%/review.c %D%/review.h \
	%D%/words.c %D%/words.h
