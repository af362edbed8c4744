check_PROGRAMS += \
	%D%/campaign_test \
	%D%/journey_test \
	%D%/puzzles_test

EXTRA_DIST += tests/wins
