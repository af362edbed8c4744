#include "store/drafts.h"

#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static struct error error;

static bool write_text(struct draft *draft, const char *text)
{
    return draft_write(draft, (struct draft_content){{text, strlen(text)}, UINT64_MAX}, &error);
}

static void abandon(const char *path, const char *text)
{
    struct draft *draft = draft_new(path, true);
    assert_true(write_text(draft, "an older state") && write_text(draft, text));
    draft_free(draft);
}

/* Recovers and discards the next draft. The text is "" if there is none. */
static const char *take(const char *source, bool is_path)
{
    static char text[64];
    struct draft *draft = draft_new(source, is_path);
    struct draft_content content = {{"", 0}, 0};
    if (draft_recover(draft, &content, &error))
        assert_int_equal(content.base, UINT64_MAX);
    snprintf(text, sizeof text, "%.*s", (int)content.text.size, content.text.start);
    draft_discard(draft);
    draft_free(draft);
    return text;
}

TEST_WITH(drafts_come_back_newest_first_for_their_own_file_by_any_name, stored_start_afresh,
          nullptr)
{
    abandon(scratch_path("a.maze"), "\xef\xbb\xbf\r\nfirst");
    abandon(scratch_path("a.maze"), "second");
    struct folder_listing listing = drafts_list();
    assert_int_equal(listing.count, 1);
    assert_contains(listing.entries[0].name, "/a.maze");
    struct stat status;
    assert_int_equal(stat(listing.entries[0].path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    folder_listing_free(&listing);

    assert_string_equal(take(scratch_path("b.maze"), true), "");
    assert_string_equal(take(scratch_path("./a.maze"), true), "second");
    assert_int_equal(symlink(scratch_file("a.maze", ""), scratch_path("link")), 0);
    assert_string_equal(take(scratch_path("link"), true), "\xef\xbb\xbf\r\nfirst");
    assert_string_equal(take(scratch_path("a.maze"), true), "");
}

TEST_WITH(a_running_editors_draft_is_not_offered_until_it_dies, stored_start_afresh, nullptr)
{
    int ready[2];
    assert_int_equal(pipe(ready), 0);
    pid_t child = fork();
    if (!child) {
        struct draft *draft = draft_new("untitled", false);
        if (write_text(draft, "one") && write_text(draft, "two") && write(ready[1], "", 1) == 1)
            pause();
        _exit(1);
    }
    close(ready[1]);
    char byte;
    assert_int_equal(read(ready[0], &byte, 1), 1);
    close(ready[0]);
    bool offered = *take("untitled", false);
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    assert_false(offered);
    assert_string_equal(take("untitled", false), "two");
}

TEST_WITH(a_full_disk_keeps_the_draft_before, stored_start_afresh, nullptr)
{
    struct draft *draft = draft_new("untitled", false);
    assert_true(write_text(draft, "kept"));
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
    bool written = write_text(draft, "lost");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(written);
    draft_free(draft);
    assert_string_equal(take("untitled", false), "kept");
}

TEST_WITH(version_1_opens_and_a_later_one_is_left_alone, stored_start_afresh, nullptr)
{
    const char *name = "902879f0dc6a6a98-1800000000000000000-1.draft";
    stored_file(FOLDER_DRAFTS, name,
                "hounded-draft: 1\nbase: 18446744073709551615\nsource: untitled\n\n@*\n");
    assert_string_equal(take("untitled", false), "@*\n");
    stored_file(
        FOLDER_DRAFTS, name,
        "hounded-draft: 1 \r\nbase: 18446744073709551615 \r\nsource: untitled \r\n \r\n@*\n");
    assert_string_equal(take("untitled", false), "@*\n");
    const char *path = stored_file(FOLDER_DRAFTS, name, "hounded-draft: 2\n");
    assert_string_equal(take("untitled", false), "");
    assert_contains(error.message, "later");
    assert_string_equal(text_of_file(path), "hounded-draft: 2\n");
}
