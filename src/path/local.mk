planner_sources += \
	%D%/algorithm.h \
	%D%/algorithms.c \
	%D%/cell_map.c %D%/cell_map.h \
	%D%/distance_field.c %D%/distance_field.h \
	%D%/event.h \
	%D%/facets.c %D%/facets.h \
	%D%/flood.c %D%/flood.h \
	%D%/heuristic.c %D%/heuristic.h \
	%D%/landmarks.c %D%/landmarks.h \
	%D%/planner.c %D%/planner.h \
	%D%/queue.c %D%/queue.h \
	%D%/regions.c %D%/regions.h \
	%D%/tree.c %D%/tree.h
