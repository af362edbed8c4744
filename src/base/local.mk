game_sources += \
	%D%/clock.h \
	%D%/embedded.c %D%/embedded.h \
	%D%/error.c %D%/error.h \
	%D%/field.c %D%/field.h \
	%D%/file.c %D%/file.h \
	%D%/hash.h \
	%D%/lines.c %D%/lines.h \
	%D%/memory.c \
	%D%/number.h \
	%D%/random.h \
	%D%/task.c %D%/task.h \
	%D%/text.c %D%/text.h

planner_sources += %D%/compiler.h %D%/memory.h
