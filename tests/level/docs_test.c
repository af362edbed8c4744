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
        return nullptr;
    char *end = strstr(start + strlen(fence), "```");
    assert_non_null(end);
    *end = '\0';
    *rest = end + 1;
    return start + strlen(fence);
}

/* Cuts the next command out of a transcript, and returns a copy of what it is shown to print. */
static char *next_command(char **block, const char **command)
{
    char *shown = strchr(*block, '\n') + 1, *next = strstr(shown - 1, "\n$ ");
    char *end = next ? next + 1 : shown + strlen(shown);
    char *expected = text_format("%.*s", (int)(end - shown), shown);
    shown[-1] = '\0';
    *command = *block + strlen("$ ");
    *block = end;
    return expected;
}

/*
 * Blanks the solver's time and the bot's figures and marks, so that a better player does not break
 * a page. The result is valid until the next run.
 */
static const char *run_steadily(const char *command)
{
    char *line = text_format("{ %s; } 2>&1 | sed -E -e 's/won in .*//' -e '/^  (On|It was) /d' "
                             "-e '/^    [^|]*$/d' -e 's/^( +[0-9]+) +[0-9]+%%.{22}/\\1/'",
                             command);
    const char *output = run_shell(line).out;
    free(line);
    return output;
}

static int assert_transcript(char *block)
{
    int count = 0;
    for (const char *command; *block; count++) {
        char *shown = next_command(&block, &command);
        scratch_file("shown", shown);
        char *expected = text_format("%s", run_steadily("cat shown"));
        assert_string_equal(run_steadily(command), expected);
        free(expected);
        free(shown);
    }
    return count;
}

/* A level passes with no finding, a win, and nothing spare but the barricades of the default. */
static void assert_passes_review(const char *level)
{
    struct run run = RUN_WITH_INPUT(level, "check", "--review", "-");
    const char *skipped = strstr(run.out, "can skip");
    if (run.status || *run.err || strstr(run.out, "Spare") || strstr(run.out, "cannot be made") ||
        (skipped && !strstr(skipped, "can skip: barricade.\n")))
        fail_msg("%s\n%s%s", level, run.err, run.out);
}

/* Each level is saved under the name that ends the sentence before it. */
TEST(the_walk_through_gives_its_transcripts_and_five_levels_that_pass_their_review)
{
    char *page = read_page("docs/authoring.md"), *rest = page;
    int commands = 0;
    assert_int_equal(run_shell("mkdir moon").status, 0);
    for (char *fence; (fence = strstr(rest, "\n```"));) {
        if (strncmp(fence, "\n```maze\n", strlen("\n```maze\n")) == 0) {
            fence[-(int)strlen("`:\n")] = '\0';
            const char *name = strrchr(rest, '`') + 1;
            scratch_file(name, next_block(&fence, "```maze\n"));
        } else if (strncmp(fence, "\n```console\n", strlen("\n```console\n")) == 0) {
            commands += assert_transcript(next_block(&fence, "```console\n"));
        } else {
            next_block(&fence, "```");
        }
        rest = fence;
    }
    assert_true(commands >= 7);
    for (int number = 1; number <= 5; number++) {
        char *command = text_format("cat moon/%d-*.maze", number);
        char *level = text_format("%s", run_shell(command).out);
        assert_passes_review(level);
        free(level);
        free(command);
    }
    free(page);
}

TEST(the_examples_of_the_other_pages_pass_their_review)
{
    static const char *const examples[][2] = {
        {"README.md", "name: Round the Block"},
        {"docs/files.md", "name: Round the Block"},
        {"docs/authoring.md", "name: New Level"},
    };
    for (size_t i = 0; i < sizeof examples / sizeof *examples; i++) {
        char *page = read_page(examples[i][0]), *level = strstr(page, examples[i][1]);
        assert_non_null(level);
        assert_passes_review(next_block(&level, ""));
        free(page);
    }
}

static void assert_has(const char *page, char *row)
{
    assert_contains(page, row);
    free(row);
}

TEST(the_reference_has_every_tile_and_every_key_with_its_default)
{
    char *page = read_page("docs/files.md"), *rest = page;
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
    static const char *const names[] = {"docs/files.md", "docs/routes.md", "docs/learning.md"};
    scratch_file("fox.py", text_of_file(source_path("starters/fox.py")));
    scratch_file("heuristic.py", text_of_file(source_path("starters/heuristic.py")));
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char *page = read_page(names[i]), *rest = page;
        int count = 0;
        for (char *block; (block = next_block(&rest, "```console\n"));) {
            for (; *block; count++) {
                const char *command;
                char *expected = next_command(&block, &command);
                assert_string_equal(run_shell(command).out, expected);
                free(expected);
            }
        }
        assert_true(count > 0);
        free(page);
    }
}
