check_PROGRAMS += \
	%D%/budget_test \
	%D%/family_test \
	%D%/heuristic_test \
	%D%/incremental_test \
	%D%/library_test \
	%D%/order_test \
	%D%/pack_test \
	%D%/queue_test \
	%D%/replanning_test \
	%D%/roguelike_test \
	%D%/workload_test

tests_path_library_test_LDADD = lib/libhounded.la $(LDADD) -lpthread
tests_path_library_test_LDFLAGS = -static
tests_path_budget_test_LDADD = lib/libhounded.la $(LDADD)
tests_path_budget_test_LDFLAGS = -static
tests_path_roguelike_test_LDADD = lib/libhounded.la $(LDADD)
tests_path_roguelike_test_LDFLAGS = -static
