check_PROGRAMS += \
	%D%/colours_test \
	%D%/editor_draft_test \
	%D%/editor_file_test \
	%D%/editor_pack_test \
	%D%/editor_puzzle_test \
	%D%/editor_review_test \
	%D%/editor_test \
	%D%/faults_test \
	%D%/keeping_test \
	%D%/level_select_test \
	%D%/looks_test \
	%D%/losing_test \
	%D%/menus_test \
	%D%/modes_test \
	%D%/monkey_test \
	%D%/packs_test \
	%D%/planner_options_test \
	%D%/play_test \
	%D%/programs_test \
	%D%/record_mark_test \
	%D%/settings_test \
	%D%/tiny_test \
	%D%/turn_based_test \
	%D%/watch_numbers_test \
	%D%/watch_picture_test \
	%D%/watch_test
