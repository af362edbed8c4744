game_sources += \
	%D%/dialog.c %D%/dialog.h \
	%D%/help.c %D%/help.h \
	%D%/list.c %D%/list.h \
	%D%/menu.c %D%/menu.h \
	%D%/wording.c %D%/wording.h
