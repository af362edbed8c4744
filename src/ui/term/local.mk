game_sources += \
	%D%/canvas.c %D%/canvas.h \
	%D%/screen.c %D%/screen.h \
	%D%/screenshot.c %D%/screenshot.h \
	%D%/terminal.c %D%/terminal.h \
	%D%/theme.c %D%/theme.h
