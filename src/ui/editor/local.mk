game_sources += \
	%D%/actions.c %D%/actions.h \
	%D%/choose.c \
	%D%/dialogs.c %D%/dialogs.h \
	%D%/editor.c %D%/editor.h \
	%D%/file.c %D%/file.h \
	%D%/message.h \
	%D%/pasted_rows.c %D%/pasted_rows.h \
	%D%/survey.c %D%/survey.h \
	%D%/tools.c %D%/tools.h \
	%D%/trial.c %D%/trial.h \
	%D%/view.c %D%/view.h
