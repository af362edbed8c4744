game_sources += \
	%D%/lessons.c \
	%D%/level_select.c \
	%D%/menus.h \
	%D%/replay_list.c \
	%D%/settings_screen.c \
	%D%/title_screen.c
