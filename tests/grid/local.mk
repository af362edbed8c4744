check_PROGRAMS += \
	%D%/grid_test
