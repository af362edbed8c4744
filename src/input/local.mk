game_sources += \
	%D%/bindings.c %D%/bindings.h \
	%D%/decode.c %D%/decode.h \
	%D%/key.c %D%/key.h \
	%D%/keyboard.c %D%/keyboard.h \
	%D%/pace.c %D%/pace.h \
	%D%/terminfo.c %D%/terminfo.h
