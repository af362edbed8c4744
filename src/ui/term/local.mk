game_sources += \
	%D%/canvas.c %D%/canvas.h \
	%D%/palette.c %D%/palette.h \
	%D%/screen.c %D%/screen.h \
	%D%/signals.c %D%/signals.h \
	%D%/snapshot.c %D%/snapshot.h \
	%D%/terminal.c %D%/terminal.h \
	%D%/theme.c %D%/theme.h \
	%D%/tile_looks.c %D%/tile_looks.h
