/* The manual's levels, transcripts and tables are true. */
#include "base/text.h"
#include "support/levels.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static char *read_page(const char *name)
{
    return text_format("%s", text_of_file(source_path(name)));
}

/* Cuts out the next fenced block that opens with `fence`; NULL if there is none. */
static char *next_block(char **rest, const char *fence)
{
    char *start = strstr(*rest, fence);
    if (!start)
        return NULL;
    char *end = strstr(start + strlen(fence), "```");
    assert_non_null(end);
    *end = '\0';
    *rest = end + 1;
    return start + strlen(fence);
}

/* The solver's time is left out, so that a better solver does not break the page. */
static void assert_transcript(const char *level, char *transcript)
{
    char *line = strtok(transcript, "\n");
    struct run run = strstr(line, "--solve") ? RUN_WITH_INPUT(level, "check", "--solve", "-")
                                             : RUN_WITH_INPUT(level, "check", "-");
    char *output = text_format("%s%s", run.err, run.out), *rest = output;
    while ((line = strtok(NULL, "\n"))) {
        char *time = strstr(line, "won in ");
        if (time)
            time[strlen("won in")] = '\0';
        char *expected =
            line[0] == ' ' ? text_format("%s", line) : text_format("<stdin>%s", strchr(line, ':'));
        if (strncmp(rest, expected, strlen(expected)) != 0)
            fail_msg("the page has \"%s\" where check prints:\n%s", expected, rest);
        rest += strcspn(rest, "\n") + 1;
        free(expected);
    }
    assert_string_equal(rest, "");
    free(output);
}

TEST(each_level_of_the_walk_through_gives_its_transcript)
{
    char *page = read_page("docs/authoring.md"), *rest = page;
    int count = 0;
    for (const char *level; (level = next_block(&rest, "```maze\n")); count++)
        assert_transcript(level, next_block(&rest, "```console\n"));
    assert_int_equal(count, 3);
    free(page);
}

static void assert_has(const char *page, char *row)
{
    assert_contains(page, row);
    free(row);
}

TEST(the_reference_has_every_tile_and_every_key_with_its_default)
{
    char *page = read_page("docs/levels.md"), *rest = page;
    for (int kind = TILE_WALL; kind < TILE_KIND_COUNT; kind++)
        assert_has(page, text_format("`%c` | %s |", tile_types[kind].last, tile_types[kind].name));

    struct level *level = level_new(1, 1);
    for (int key = 0; key < HEADER_KEY_COUNT; key++) {
        char *start = text_format("\n| `%s` | ", header_keys[key].name);
        char *fallback = header_get(level, key);
        assert_contains(page, start);
        const char *cell = strchr(strstr(page, start) + strlen(start), '|') + 2;
        assert_memory_equal(cell, fallback, strlen(fallback));
        assert_int_equal(cell[strlen(fallback)], *fallback ? ' ' : '|');
        free(fallback);
        free(start);
    }
    level_free(level);
    assert_string_equal(levels_findings(next_block(&rest, "```maze\n"), LEVEL_NEED_REVIEW), "");
    free(page);
}

TEST(each_command_of_the_reference_pages_prints_what_they_show)
{
    static const char *const names[] = {"docs/formats.md", "docs/levels.md", "docs/routes.md",
                                        "docs/replays.md"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char *page = read_page(names[i]), *rest = page;
        int count = 0;
        for (char *block; (block = next_block(&rest, "```console\n"));) {
            for (; *block; count++) {
                char *shown = strchr(block, '\n') + 1, *next = strstr(shown - 1, "\n$ ");
                char *end = next ? next + 1 : shown + strlen(shown);
                char *expected = text_format("%.*s", (int)(end - shown), shown);
                shown[-1] = '\0';
                assert_string_equal(run_shell(block + strlen("$ ")).out, expected);
                free(expected);
                block = end;
            }
        }
        assert_true(count > 0);
        free(page);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_of_the_walk_through_gives_its_transcript),
        cmocka_unit_test(the_reference_has_every_tile_and_every_key_with_its_default),
        cmocka_unit_test(each_command_of_the_reference_pages_prints_what_they_show),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
