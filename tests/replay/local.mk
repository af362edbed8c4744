check_PROGRAMS += \
	%D%/recording_test
