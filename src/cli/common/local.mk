game_sources += \
	%D%/arguments.c %D%/arguments.h \
	%D%/load.c %D%/load.h \
	%D%/options.c %D%/options.h \
	%D%/plans.c %D%/plans.h \
	%D%/report.c %D%/report.h \
	%D%/session.c %D%/session.h
