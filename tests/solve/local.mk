check_PROGRAMS += \
	%D%/bot_test \
	%D%/puzzle_generate_test \
	%D%/puzzle_oracle_test \
	%D%/puzzle_test \
	%D%/review_test \
	%D%/solver_test
