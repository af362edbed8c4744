game_sources += \
	%D%/bindings.c %D%/bindings.h \
	%D%/keyboard.c %D%/keyboard.h \
	%D%/pace.c %D%/pace.h
