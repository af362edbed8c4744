game_sources += \
	%D%/carve.h \
	%D%/carve_arena.c \
	%D%/carve_caves.c \
	%D%/carve_maze.c \
	%D%/extras.c %D%/extras.h \
	%D%/generate.c %D%/generate.h \
	%D%/placement.c %D%/placement.h \
	%D%/placement_locks.c
