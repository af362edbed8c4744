/* Every test program's main(). Given a pattern such as 'a_pen_*', it runs those tests alone. */
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_TESTS = 256 };

static struct CMUnitTest tests[MOST_TESTS];
static int lines[MOST_TESTS];
static size_t test_count;
static CMFixtureFunction group_set_up, group_tear_down;

/* Constructors run in no promised order, so each test is put in its place by its line. */
void test_register(struct CMUnitTest test, int line)
{
    if (test_count == MOST_TESTS) {
        fprintf(stderr, "a file may hold %d tests\n", MOST_TESTS);
        abort();
    }
    size_t place = test_count++;
    for (; place > 0 && lines[place - 1] > line; place--) {
        tests[place] = tests[place - 1];
        lines[place] = lines[place - 1];
    }
    tests[place] = test;
    lines[place] = line;
}

void test_register_group(CMFixtureFunction set_up, CMFixtureFunction tear_down)
{
    group_set_up = set_up;
    group_tear_down = tear_down;
}

int main(int argc, char **argv)
{
    if (argc > 1)
        cmocka_set_test_filter(argv[1]);
    /* cmocka_run_group_tests() is this, for an array whose size the compiler knows. */
    int failed = _cmocka_run_group_tests("tests", tests, test_count, group_set_up, group_tear_down);
    return test_count > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
