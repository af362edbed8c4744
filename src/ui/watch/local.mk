game_sources += \
	%D%/brush.c %D%/brush.h \
	%D%/camera.c %D%/camera.h \
	%D%/clock.c %D%/clock.h \
	%D%/draw.c \
	%D%/gauge.c %D%/gauge.h \
	%D%/keys.c \
	%D%/layout.c %D%/layout.h \
	%D%/maps.c %D%/maps.h \
	%D%/panel.c %D%/panel.h \
	%D%/planners.c %D%/planners.h \
	%D%/save.c %D%/save.h \
	%D%/state.h \
	%D%/verdict.c %D%/verdict.h \
	%D%/watch.c %D%/watch.h \
	%D%/watched.c %D%/watched.h
