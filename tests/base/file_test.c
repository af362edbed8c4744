#include "base/file.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_file_holds(const char *path, const char *expected)
{
    size_t size;
    struct error error;
    char *text = file_read(path, FILE_LIMIT, &size, &error);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

TEST(a_file_that_cannot_be_read_names_the_cause)
{
    size_t size;
    struct error error;
    assert_null(file_read(scratch_path("missing"), FILE_LIMIT, &size, &error));
    assert_int_equal(error.code, ENOENT);
    assert_null(file_read(scratch_folder(), FILE_LIMIT, &size, &error));
    assert_int_equal(error.code, EISDIR);
    assert_null(file_read("/dev/zero", 1 << 20, &size, &error));
    assert_contains(error.message, "the limit is 1 MiB");
}

TEST(the_limit_is_the_last_size_that_is_read)
{
    const char *path = scratch_file("large", "");
    size_t size;
    struct error error;
    assert_int_equal(truncate(path, 1 << 20), 0);
    free(file_read(path, 1 << 20, &size, &error));
    assert_int_equal(size, 1 << 20);
    assert_int_equal(truncate(path, (1 << 20) + 1), 0);
    assert_null(file_read(path, 1 << 20, &size, &error));
}

TEST(replacing_keeps_permissions_and_links)
{
    const char *path = scratch_file("real", "old"), *link = scratch_path("link");
    assert_int_equal(chmod(path, 0640), 0);
    assert_int_equal(symlink("real", link), 0);
    struct error error;
    assert_true(file_replace(link, "new", 3, &error));
    assert_file_holds(path, "new");
    struct stat status;
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(path, &status) == 0 && (status.st_mode & 0777) == 0640);
}

TEST(a_write_that_fails_leaves_the_old_content)
{
    const char *path = scratch_file("kept", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    struct error error;
    bool replaced = file_replace(path, "much longer", 11, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(replaced);
    assert_int_equal(error.code, EFBIG);
    assert_file_holds(path, "old");
}

TEST(a_pipe_is_written_to_and_not_replaced)
{
    const char *path = scratch_path("pipe");
    assert_int_equal(mkfifo(path, 0600), 0);
    int reader = open(path, O_RDONLY | O_NONBLOCK);
    struct error error;
    char received[4] = "";
    assert_true(file_replace(path, "x", 1, &error));
    assert_int_equal(read(reader, received, 3), 1);
    assert_string_equal(received, "x");
    close(reader);
}

TEST(folders_are_made_with_their_parents)
{
    struct error error;
    assert_true(file_make_folder(scratch_path("a/b/c"), &error));
    assert_file_holds(scratch_file("a/b/c/file", "deep"), "deep");
    assert_false(file_make_folder(scratch_path("a/b/c/file/d"), &error));
    assert_int_equal(error.code, ENOTDIR);
}

TEST(a_path_splits_into_a_base_name_and_an_extension)
{
    static const char *const cases[][3] = {{"a/b.c/d.e.f", "d.e.f", ".f"},
                                           {"a.b/c", "c", ""},
                                           {"a.maze", "a.maze", ".maze"},
                                           {"a/", "", ""},
                                           {"", "", ""}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_string_equal(file_base_name(cases[i][0]), cases[i][1]);
        assert_string_equal(file_extension(cases[i][0]), cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_cannot_be_read_names_the_cause),
        cmocka_unit_test(the_limit_is_the_last_size_that_is_read),
        cmocka_unit_test(replacing_keeps_permissions_and_links),
        cmocka_unit_test(a_write_that_fails_leaves_the_old_content),
        cmocka_unit_test(a_pipe_is_written_to_and_not_replaced),
        cmocka_unit_test(folders_are_made_with_their_parents),
        cmocka_unit_test(a_path_splits_into_a_base_name_and_an_extension),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
