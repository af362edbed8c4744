/* cmocka, and tests that register themselves: support/main.c runs them in their file's order. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

void test_register(struct CMUnitTest test, int line);
void test_register_group(CMFixtureFunction set_up, CMFixtureFunction tear_down);

/* Opens a test, with functions to run before and after it. Either may be NULL. */
#define TEST_WITH(name, set_up, tear_down)                                                         \
    static void name(void **state);                                                                \
    [[gnu::constructor]] static void register_##name(void)                                         \
    {                                                                                              \
        test_register((struct CMUnitTest){#name, name, set_up, tear_down, nullptr}, __LINE__);     \
    }                                                                                              \
    static void name([[maybe_unused]] void **state)

#define TEST(name) TEST_WITH(name, nullptr, nullptr)

/* Names the functions to run before a file's first test and after its last. Either may be NULL. */
#define TEST_GROUP(set_up, tear_down)                                                              \
    [[gnu::constructor]] static void register_group(void)                                          \
    {                                                                                              \
        test_register_group(set_up, tear_down);                                                    \
    }

#endif
