planner_sources += \
	%D%/astar.c \
	%D%/bidirectional.c \
	%D%/field.c \
	%D%/frontier.c %D%/frontier.h \
	%D%/ida.c %D%/ida.h \
	%D%/indexed_heap.c %D%/indexed_heap.h \
	%D%/jps.c \
	%D%/lpa_star.c %D%/lpa_star.h \
	%D%/mtdlite.c
