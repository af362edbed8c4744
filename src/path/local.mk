game_sources += %D%/algorithms.c

# What the library shares with the game.
planner_sources += \
	%D%/algorithm.h \
	%D%/cell_map.h \
	%D%/distance_field.c %D%/distance_field.h \
	%D%/field_routes.c \
	%D%/heuristic.c %D%/heuristic.h \
	%D%/landmarks.c %D%/landmarks.h \
	%D%/planner.c %D%/planner.h \
	%D%/queue.c %D%/queue.h \
	%D%/regions.c %D%/regions.h
