game_sources += \
	%D%/astar.c \
	%D%/bidirectional.c \
	%D%/field.c \
	%D%/frontier.c %D%/frontier.h \
	%D%/ida.c \
	%D%/indexed_heap.h \
	%D%/jps.c \
	%D%/mtdlite.c
