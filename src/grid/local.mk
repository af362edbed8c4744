planner_sources += \
	%D%/grid.c %D%/grid.h \
	%D%/scale.h
