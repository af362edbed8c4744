game_sources += \
	%D%/draw.c \
	%D%/figures.c \
	%D%/keys.c \
	%D%/layout.c \
	%D%/maps.c \
	%D%/meddle.c \
	%D%/planners.c \
	%D%/save.c \
	%D%/state.h \
	%D%/timing.c \
	%D%/watch.c %D%/watch.h
