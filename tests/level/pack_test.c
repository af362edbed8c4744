/* Packs: joined files and folders. */
#include "base/embedded.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "level/format/pack.h"
#include "level/format/write.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <errno.h>
#include <stdlib.h>

#define MAP "#####\n#@*>#\n#####"
#define BOM "\xef\xbb\xbf"

static struct pack *open_text(const char *text, const char *legend)
{
    struct error error;
    return pack_open(scratch_file("moon.maze", text), legend, LEVEL_NEED_PLAYABLE, &error);
}

static void assert_reads_as_alone(const struct level_file *joined, const char *text)
{
    struct level_file *alone = level_import("", text, strlen(text), "", LEVEL_NEED_PLAYABLE);
    char *expected = level_write(alone->level), *got = level_write(joined->level);
    assert_int_equal(joined->findings.count, 0);
    assert_string_equal(got, expected);
    free(expected);
    free(got);
    level_file_free(alone);
}

TEST(any_files_joined_by_cat_read_as_they_do_alone)
{
    static const char *const files[] = {
        "name: Plain\n" MAP "\n",
        "name: No Newline\n\n" MAP,
        "; about: it\n\nenemy-speed: 50\nname: Late\npar: 9\n" MAP "\n\n; the end\n",
        "enemy-speed: 60\nNAME: Key First\n" MAP,
        BOM "name: Windows\r\n\r\n#####\r\n#@*>#\r\n#####\r\n",
        BOM "; marked\nname: Marked\n" MAP,
        "name: One Row\n@*.>",
        "name: Table\n#;#;#;#;#\n#;@;*;>;#\n#;#;#;#;#\n",
    };
    enum { COUNT = COUNT_OF(files) };
    for (int i = 0; i < COUNT * COUNT * COUNT; i++) {
        const char *parts[] = {files[i % COUNT], files[i / COUNT % COUNT],
                               files[i / COUNT / COUNT]};
        char *text = text_format("%s%s%s", parts[0], parts[1], parts[2]);
        struct pack *pack = open_text(text, "");
        assert_int_equal(pack->count, 3);
        for (int k = 0; k < 3; k++)
            assert_reads_as_alone(pack->levels[k].file, parts[k]);
        pack_free(pack);
        free(text);
    }
}

TEST(a_fault_names_its_real_line_and_spares_the_other_levels)
{
    struct pack *pack =
        open_text("name: A\n" MAP "name: B\npar: 1\npar: 2\n" MAP "\nname: A\n" MAP, "");
    struct error error;
    assert_true(level_file_usable(pack->levels[0].file, &error));
    assert_true(level_file_usable(pack->levels[2].file, &error));
    assert_false(level_file_usable(pack->levels[1].file, &error));
    assert_contains(error.message, "moon.maze:6:1: error: 'par' was already given on line 5");
    assert_null(pack->levels[0].file->path);
    assert_int_equal(pack_find(pack, "a-3"), 2);
    assert_int_equal(pack_find(pack, "2"), 1);
    assert_int_equal(pack_find(pack, "4"), -1);
    pack_free(pack);
}

TEST(a_misplaced_name_starts_no_level_but_a_second_one_does)
{
    struct pack *pack = open_text(MAP "\nname: Below\n", "");
    assert_true(pack_is_single(pack));
    assert_non_null(pack->levels[0].file->path);
    pack_free(pack);
    pack = open_text("name: A\n" MAP "\nname: Not Drawn Yet\n", "");
    assert_int_equal(pack->count, 2);
    assert_int_equal(pack->levels[0].file->findings.errors, 0);
    pack_free(pack);
}

TEST(a_legend_holds_for_every_level)
{
    struct pack *pack = open_text("name: A\n#P*E#\nname: B\n#E*P#\n", "P=@ E=>");
    assert_memory_equal(pack->levels[1].file->level->tiles, "#>*@#", 5);
    pack_free(pack);
}

TEST(a_folder_is_read_in_the_order_of_its_names_without_its_notes)
{
    struct error error;
    assert_true(file_make_folder(scratch_path("sun"), &error));
    assert_null(pack_open(scratch_path("sun"), "", LEVEL_NEED_MAP, &error));
    scratch_file("sun/2.maze", "name: Fox's Den\n" MAP "\nname: C\n" MAP);
    scratch_file("sun/1.txt", MAP);
    scratch_file("sun/3.maze", "");
    scratch_file("sun/2.maze~", MAP);
    scratch_file("sun/README", "# The sun\n\nThree levels for you.\n\n---\n");
    struct pack *pack = pack_open(scratch_path("sun/"), "", LEVEL_NEED_PLAYABLE, &error);
    assert_string_equal(pack->name, "sun");
    assert_int_equal(pack->count, 4);
    assert_string_equal(pack->levels[1].name, "foxs-den");
    assert_string_equal(pack->levels[3].file->name, scratch_path("sun/3.maze"));
    assert_int_equal(pack->levels[3].file->findings.errors, 1);
    pack_free(pack);
}

TEST(a_pack_may_have_a_thousand_levels_and_no_more)
{
    struct error error;
    run_shell("seq 1000 | sed 's/.*/name: A\\n@*>/' >full; cat full full | head -2002 >over");
    struct pack *pack = pack_open(scratch_path("full"), "", LEVEL_NEED_MAP, &error);
    assert_int_equal(pack->count, PACK_MAX_LEVELS);
    pack_free(pack);
    assert_null(pack_open(scratch_path("over"), "", LEVEL_NEED_MAP, &error));
    assert_int_equal(error.code, EFBIG);
}

TEST(a_command_for_one_level_says_how_to_name_one_of_a_pack)
{
    scratch_file("two.maze", "name: A\n" MAP "\nname: B\n" MAP "\n");
    struct run run = run_shell("hounded path two.maze");
    assert_int_equal(run.status, 2);
    assert_contains(run.err,
                    "a pack of 2 levels, and this command takes one; name it as 'two.maze/1'");
    assert_string_equal(run_shell("hounded convert two.maze/b").out, "name: B\n\n" MAP "\n");
    assert_contains(RUN("convert", "campaign/2").out, "name: Windfalls");
}

TEST(each_file_under_levels_is_shipped_under_a_plain_name_of_its_own)
{
    const struct shipped_level *shipped = shipped_levels;
    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        if (strncmp(file->path, "levels/", strlen("levels/")) != 0 ||
            strcmp(file->path, "levels/journey.txt") == 0)
            continue;
        assert_non_null(shipped->name);
        char *path = text_format("levels/%s/%.2s-%s.maze", shipped->pack,
                                 file_base_name(file->path), shipped->name);
        assert_string_equal(file->path, path);
        assert_int_equal(strspn(shipped->name, "abcdefghijklmnopqrstuvwxyz0123456789-"),
                         strlen(shipped->name));
        assert_ptr_equal(shipped_find(shipped->name), shipped);
        assert_int_equal(shipped_count(shipped->name), 0);
        free(path);
        shipped++;
    }
    assert_true(shipped > shipped_levels);
}

TEST(numbers_in_names_are_in_order_in_a_folder_and_among_the_users_levels)
{
    struct run run = run_shell(
        "export XDG_DATA_HOME=$PWD/data; own=data/hounded/levels; mkdir -p $own; "
        "for n in level10 level2 level1b level1 level02 10 9 level100000000000000000000; do "
        "echo '@*>' >$own/$n.maze; done; "
        "hounded levels | awk '$2 == \"own\" { printf \"%s \", $1 }'; echo; cd data/hounded; "
        "hounded levels levels | awk -F'[/ ]' 'NR > 1 { printf \"%s \", $2 }'");
#define ORDER "9 10 level1 level1b level02 level2 level10 level100000000000000000000 "
    assert_string_equal(run.out, ORDER "\n" ORDER);
}
