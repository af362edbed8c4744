game_sources += \
	%D%/estimate_table.c %D%/estimate_table.h \
	%D%/judge.c %D%/judge.h \
	%D%/player.c %D%/player.h \
	%D%/process.c %D%/process.h \
	%D%/program.c %D%/program.h \
	%D%/question.c %D%/question.h
