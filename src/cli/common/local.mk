game_sources += \
	%D%/arguments.c %D%/arguments.h \
	%D%/expansions.c %D%/expansions.h \
	%D%/json.c %D%/json.h \
	%D%/load.c %D%/load.h \
	%D%/options.c %D%/options.h \
	%D%/output.c %D%/output.h \
	%D%/programs.c %D%/programs.h \
	%D%/report.c %D%/report.h \
	%D%/session.c %D%/session.h \
	%D%/wishes.c %D%/wishes.h
