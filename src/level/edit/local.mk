game_sources += \
	%D%/document.c %D%/document.h \
	%D%/header_edit.c %D%/header_edit.h \
	%D%/origin.c %D%/origin.h \
	%D%/pack_edit.c %D%/pack_edit.h \
	%D%/paint.c %D%/paint.h \
	%D%/reshape.c %D%/reshape.h \
	%D%/starter.c %D%/starter.h \
	%D%/undo.c %D%/undo.h
