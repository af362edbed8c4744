game_sources += \
	%D%/backdrop.c %D%/backdrop.h \
	%D%/lessons.c \
	%D%/level_select.c \
	%D%/menus.h \
	%D%/replay_list.c \
	%D%/settings_screen.c \
	%D%/title_screen.c
