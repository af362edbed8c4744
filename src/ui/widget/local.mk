game_sources += \
	%D%/banner.c %D%/banner.h \
	%D%/dialog.c %D%/dialog.h \
	%D%/help.c %D%/help.h \
	%D%/list.c %D%/list.h \
	%D%/menu.c %D%/menu.h \
	%D%/save_dialog.c %D%/save_dialog.h \
	%D%/wording.c %D%/wording.h
