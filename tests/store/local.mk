check_PROGRAMS += \
	%D%/drafts_test \
	%D%/reloader_test \
	%D%/scores_test \
	%D%/settings_test

EXTRA_DIST += %D%/fixtures
