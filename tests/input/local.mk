check_PROGRAMS += \
	%D%/input_test \
	%D%/keyboard_test
