game_sources += \
	%D%/detect.c %D%/detect.h \
	%D%/doubts.c \
	%D%/legend.c %D%/legend.h \
	%D%/marks.c \
	%D%/pack.c %D%/pack.h \
	%D%/read.c %D%/read.h \
	%D%/read_movingai.c \
	%D%/read_rows.c \
	%D%/read_table.c \
	%D%/reader.c %D%/reader.h \
	%D%/scenario.c %D%/scenario.h \
	%D%/split.c %D%/split.h \
	%D%/write.c %D%/write.h
