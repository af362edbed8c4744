check_PROGRAMS += \
	%D%/released_test

EXTRA_DIST += %D%/1.0 %D%/1.1 %D%/library-1.1 %D%/README.md
