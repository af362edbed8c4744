/* The reloader is given its time, so these tests wind a clock of their own and never sleep. */
#include "store/reloader.h"

#include "base/clock.h"
#include "base/memory.h"
#include "level/format/pack.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct reloader *reloader;
static const char *path;
static int64_t now;
static char first_row[8];

static int start(void **)
{
    struct error error;
    path = scratch_file("cellar.maze", "@.*\n");
    struct level_file *file = pack_take(pack_open(path, "", LEVEL_NEED_PLAYABLE, &error), 0);
    reloader = reloader_new(file, LEVEL_NEED_PLAYABLE);
    level_file_free(file);
    return 0;
}

static int stop(void **)
{
    reloader_free(reloader);
    return unlink(path);
}

static void write_in_place(const char *text)
{
    FILE *stream = memory_require(fopen(path, "w"));
    fputs(text, stream);
    fclose(stream);
}

/* The first news within some time, polling whenever the reloader asks. */
static enum reloader_news news_within(int milliseconds)
{
    enum reloader_news news = RELOADER_NOTHING;
    struct level_file *file = nullptr;
    for (int64_t end = now + milliseconds * CLOCK_MILLISECOND; !news && now < end;) {
        assert_true(reloader_due(reloader) > 0);
        now = reloader_due(reloader) > now ? reloader_due(reloader) : now;
        news = reloader_poll(reloader, now, &file);
    }
    if (file) {
        assert_string_equal(file->path, path);
        snprintf(first_row, sizeof first_row, "%.*s", file->level->width, file->level->tiles);
    }
    level_file_free(file);
    return news;
}

TEST_WITH(a_save_by_renaming_is_picked_up_once, start, stop)
{
    assert_int_equal(news_within(9000), RELOADER_NOTHING);
    scratch_file("cellar.maze", "@..*\n");
    assert_int_equal(news_within(300), RELOADER_LEVEL);
    assert_string_equal(first_row, "@..*");
    scratch_file("cellar.maze", "@..*\n");
    assert_int_equal(news_within(9000), RELOADER_NOTHING);
}

TEST_WITH(saves_of_one_size_within_a_second_are_all_picked_up, start, stop)
{
    static const char *const saves[] = {"@,*", "@~*", "*.@"};
    for (int i = 0; i < 3; i++) {
        write_in_place(saves[i]);
        assert_int_equal(news_within(300), RELOADER_LEVEL);
        assert_string_equal(first_row, saves[i]);
    }
}

TEST_WITH(a_file_that_is_briefly_missing_or_empty_is_no_news, start, stop)
{
    unlink(path);
    assert_int_equal(news_within(500), RELOADER_NOTHING);
    write_in_place("");
    assert_int_equal(news_within(500), RELOADER_NOTHING);
    write_in_place("@~*\n");
    assert_int_equal(news_within(300), RELOADER_LEVEL);
}

TEST_WITH(a_file_that_stays_away_is_reported_until_it_is_back, start, stop)
{
    unlink(path);
    assert_int_equal(news_within(2000), RELOADER_BROKEN);
    assert_contains(reloader_problem(reloader), "cannot read");
    assert_int_equal(mkfifo(path, 0600), 0);
    assert_int_equal(news_within(2000), RELOADER_NOTHING);
    unlink(path);
    write_in_place("@.*\n");
    assert_int_equal(news_within(300), RELOADER_LEVEL);
    assert_null(reloader_problem(reloader));
}

TEST_WITH(a_broken_save_gives_its_errors, start, stop)
{
    write_in_place("name: Cellar\n@.S*\n");
    assert_int_equal(news_within(300), RELOADER_BROKEN);
    assert_string_equal(reloader_problem(reloader),
                        "cellar.maze:2:3: error: unknown tile 'S'; the player's start is '@'");
    write_in_place("name: Cellar\n@*?.?.?\n");
    assert_int_equal(news_within(300), RELOADER_BROKEN);
    assert_contains(reloader_problem(reloader), "(3 times; also at 2:5, 2:7)");
}

TEST_WITH(a_save_is_read_with_the_legend_of_the_first, start, stop)
{
    struct error error;
    write_in_place("P.C\n");
    struct level_file *file = pack_take(pack_open(path, "P=@ C=*", LEVEL_NEED_PLAYABLE, &error), 0);
    reloader_free(reloader);
    reloader = reloader_new(file, LEVEL_NEED_PLAYABLE);
    level_file_free(file);
    write_in_place("C..P\n");
    assert_int_equal(news_within(300), RELOADER_LEVEL);
    assert_string_equal(first_row, "*..@");
}
