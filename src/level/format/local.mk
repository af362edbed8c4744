game_sources += \
	%D%/detect.c \
	%D%/doubts.c \
	%D%/movingai.c \
	%D%/pack.c %D%/pack.h \
	%D%/read.c %D%/read.h \
	%D%/reader.h \
	%D%/rows.c \
	%D%/scenario.c %D%/scenario.h \
	%D%/table.c \
	%D%/tokens.c \
	%D%/write.c %D%/write.h
