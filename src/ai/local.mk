game_sources += \
	%D%/enemy.h \
	%D%/enemy_types.c \
	%D%/mind.c %D%/mind.h \
	%D%/targeting.c
