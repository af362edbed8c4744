check_PROGRAMS += \
	%D%/hunt_test \
	%D%/lessons_test \
	%D%/narrate_test \
	%D%/overlay_test \
	%D%/tracer_test
