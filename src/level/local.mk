game_sources += \
	%D%/check.c %D%/check.h \
	%D%/findings.c %D%/findings.h \
	%D%/form.c %D%/form.h \
	%D%/header.c %D%/header.h \
	%D%/level.c %D%/level.h \
	%D%/reach.c %D%/reach.h \
	%D%/syntax.c %D%/syntax.h \
	%D%/tile.c %D%/tile.h
