game_sources += \
	%D%/choose.c \
	%D%/dialogs.c \
	%D%/editor.c %D%/editor.h \
	%D%/file.c \
	%D%/state.h \
	%D%/survey.c %D%/survey.h \
	%D%/tools.c \
	%D%/trial.c \
	%D%/view.c
