game_sources += \
	%D%/own_estimates.c %D%/own_estimates.h \
	%D%/hunt.c %D%/hunt.h \
	%D%/narrate.c %D%/narrate.h \
	%D%/picture.c %D%/picture.h \
	%D%/setup.c %D%/setup.h \
	%D%/showing.c %D%/showing.h \
	%D%/tracer.c %D%/tracer.h
