check_PROGRAMS += \
	%D%/field_test \
	%D%/file_test \
	%D%/system_test \
	%D%/task_test \
	%D%/text_test
