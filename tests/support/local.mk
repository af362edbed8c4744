check_LIBRARIES = libtestsupport.a
libtestsupport_a_SOURCES = \
	%D%/described.c %D%/described.h \
	%D%/editing.c %D%/editing.h \
	%D%/equal.h \
	%D%/hunts.c %D%/hunts.h \
	%D%/job.c %D%/job.h \
	%D%/levels.c %D%/levels.h \
	%D%/main.c \
	%D%/maps.c %D%/maps.h \
	%D%/oracle.c %D%/oracle.h \
	%D%/playing.c %D%/playing.h \
	%D%/puzzles.c %D%/puzzles.h \
	%D%/run.c %D%/run.h \
	%D%/scratch.c %D%/scratch.h \
	%D%/screens.c %D%/screens.h \
	%D%/stored.c %D%/stored.h \
	%D%/terminal.c %D%/terminal.h \
	%D%/test.h \
	%D%/title.c %D%/title.h \
	%D%/trials.c %D%/trials.h \
	%D%/worlds.c %D%/worlds.h

if !HAVE_TEST_LIBRARIES
$(libtestsupport_a_OBJECTS): test-libraries
endif
.PHONY: test-libraries
test-libraries:
	@echo 'make check needs $(MISSING_TEST_LIBRARIES): run scripts/test, or install what is' \
		'missing and run configure again' >&2; exit 1
