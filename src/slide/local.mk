game_sources += \
	%D%/slide.c %D%/slide.h \
	%D%/storyboard.c %D%/storyboard.h \
	%D%/svg.c %D%/svg.h
