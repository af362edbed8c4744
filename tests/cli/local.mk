check_PROGRAMS += \
	%D%/bench_test \
	%D%/install_test \
	%D%/levels_test \
	%D%/path_goal_test \
	%D%/path_picture_test \
	%D%/path_scenario_test \
	%D%/path_test \
	%D%/puzzle_test \
	%D%/results_test \
	%D%/review_test \
	%D%/scores_test \
	%D%/sim_test \
	%D%/slide_test \
	%D%/tiles_test \
	%D%/usage_test
