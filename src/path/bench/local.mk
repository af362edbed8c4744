game_sources += \
	%D%/workload.c %D%/workload.h
