game_sources += \
	%D%/feedback.c %D%/feedback.h \
	%D%/flourish.c %D%/flourish.h \
	%D%/ground.c %D%/ground.h \
	%D%/intentions.c %D%/intentions.h \
	%D%/large_tiles.c %D%/large_tiles.h \
	%D%/legend.c %D%/legend.h \
	%D%/look.c %D%/look.h \
	%D%/maze_view.c %D%/maze_view.h \
	%D%/minimap.c %D%/minimap.h \
	%D%/overlay.c %D%/overlay.h \
	%D%/search_paint.c %D%/search_paint.h \
	%D%/sprite_sheet.c %D%/sprite_sheet.h \
	%D%/sprites.c %D%/sprites.h
