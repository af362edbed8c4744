check_PROGRAMS += \
	%D%/days_test \
	%D%/designing_test \
	%D%/drawing_test \
	%D%/endless_test \
	%D%/legibility_test \
	%D%/playlist_test \
	%D%/still_ticks_test \
	%D%/survey_test \
	%D%/turns_test \
	%D%/scenes_test
