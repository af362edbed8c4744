check_PROGRAMS += \
	%D%/board_test \
	%D%/challenge_test \
	%D%/fox_test \
	%D%/enemies_test \
	%D%/snapshot_test \
	%D%/traps_test

EXTRA_DIST += %D%/everything.maze
