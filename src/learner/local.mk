game_sources += \
	%D%/estimate_table.c %D%/estimate_table.h \
	%D%/player.c %D%/player.h \
	%D%/program.c %D%/program.h
