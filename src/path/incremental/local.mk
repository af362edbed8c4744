planner_sources += \
	%D%/chase.c %D%/chase.h \
	%D%/corner_chase.c \
	%D%/corner_graph.c %D%/corner_graph.h \
	%D%/corner_landmarks.c %D%/corner_landmarks.h \
	%D%/corner_tree.c %D%/corner_tree.h \
	%D%/corner_upkeep.c %D%/corner_upkeep.h \
	%D%/incremental.c \
	%D%/line.h \
	%D%/rays.c %D%/rays.h \
	%D%/trail.c %D%/trail.h
