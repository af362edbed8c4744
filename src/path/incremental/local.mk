planner_sources += \
	%D%/chase.c %D%/chase.h \
	%D%/detours.c %D%/guide.c %D%/guide.h \
	%D%/incremental.c \
	%D%/jump.h %D%/jump_chase.c %D%/jump_graph.c %D%/jump_map.c \
	%D%/jump_tree.c %D%/jump_tree.h \
	%D%/tree.c %D%/tree.h
