check_PROGRAMS += \
	%D%/check_test \
	%D%/docs_test \
	%D%/document_test \
	%D%/formats_test \
	%D%/gate_check_test \
	%D%/generate_test \
	%D%/import_test \
	%D%/inputs_test \
	%D%/pack_test \
	%D%/paint_test \
	%D%/reach_test \
	%D%/read_test \
	%D%/scenario_test \
	%D%/write_test

EXTRA_DIST += %D%/inputs
