check_PROGRAMS += \
	%D%/mind_test
