game_sources += \
	%D%/feedback.c %D%/feedback.h \
	%D%/intentions.c %D%/intentions.h \
	%D%/legend.c %D%/legend.h \
	%D%/look.c %D%/look.h \
	%D%/maze_draw.c \
	%D%/maze_view.c %D%/maze_view.h \
	%D%/minimap.c %D%/minimap.h \
	%D%/notes.c \
	%D%/overlay.c %D%/overlay.h \
	%D%/painter.c %D%/painter.h \
	%D%/search_paint.c %D%/search_paint.h \
	%D%/sprites.c %D%/sprites.h \
	%D%/walkers.c %D%/walkers.h
