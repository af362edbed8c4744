game_sources += \
	%D%/choose.c \
	%D%/dialogs.c \
	%D%/editor.c %D%/editor.h \
	%D%/file.c \
	%D%/marks.c \
	%D%/state.h \
	%D%/study.c %D%/study.h \
	%D%/survey.c %D%/survey.h \
	%D%/tools.c \
	%D%/trial.c \
	%D%/view.c \
	%D%/what_if.c %D%/what_if.h
