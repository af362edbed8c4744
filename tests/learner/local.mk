check_PROGRAMS += \
	%D%/heuristic_test \
	%D%/homework_test \
	%D%/judge_test \
	%D%/player_test \
	%D%/program_test

EXTRA_DIST += %D%/model_fox.py %D%/model_heuristic.py
