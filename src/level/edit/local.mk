game_sources += \
	%D%/document.c %D%/document.h \
	%D%/header_edit.c \
	%D%/origin.c %D%/origin.h \
	%D%/pack_edit.c %D%/pack_edit.h \
	%D%/paint.c \
	%D%/reshape.c \
	%D%/starter.c %D%/starter.h \
	%D%/undo.c
