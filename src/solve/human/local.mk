game_sources += \
	%D%/human.c %D%/human.h \
	%D%/scene.c %D%/scene.h \
	%D%/win_rate.c %D%/win_rate.h
