planner_sources += \
	%D%/chase.c %D%/chase.h \
	%D%/corner_chase.c \
	%D%/corner_graph.c \
	%D%/corner_landmarks.c \
	%D%/corner_upkeep.c \
	%D%/corners.h \
	%D%/guide.c %D%/guide.h \
	%D%/incremental.c \
	%D%/rays.c \
	%D%/tree.c %D%/tree.h
