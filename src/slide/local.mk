game_sources += \
	%D%/diagram.c %D%/diagram.h \
	%D%/markers.c %D%/markers.h \
	%D%/slide.c %D%/slide.h \
	%D%/storyboard.c %D%/storyboard.h \
	%D%/svg.c %D%/svg.h
