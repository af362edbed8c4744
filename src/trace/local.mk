game_sources += \
	%D%/own_estimates.c %D%/own_estimates.h \
	%D%/hunt.c %D%/hunt.h \
	%D%/narrate.c %D%/narrate.h \
	%D%/picture.c %D%/picture.h \
	%D%/scene.c %D%/scene.h \
	%D%/setup.c %D%/setup.h \
	%D%/tracer.c %D%/tracer.h
