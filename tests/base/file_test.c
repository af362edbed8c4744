#include "base/file.h"
#include "base/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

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

static int count_hidden_copies(void)
{
    DIR *folder = memory_require(opendir(scratch_folder()));
    int count = 0;
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += strncmp(entry->d_name, ".hounded-", 9) == 0;
    closedir(folder);
    return count;
}

TEST(every_hard_link_gets_the_new_content)
{
    const char *path = scratch_file("first", "middling"), *other = scratch_path("second");
    assert_int_equal(link(path, other), 0);
    static const char *const texts[] = {"a much longer text", "short", "", "again"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        struct error error;
        assert_true(file_replace(path, texts[i], strlen(texts[i]), &error));
        assert_file_holds(path, texts[i]);
        assert_file_holds(other, texts[i]);
    }
    assert_int_equal(count_hidden_copies(), 0);
}

static ino_t synced_folder;
static rlim_t size_limit_after_sync;

/* Stands in for the C library's, to see what is synced and to fill the disk at that moment. */
int fsync(int fd)
{
    struct stat status;
    struct rlimit limit;
    if (fstat(fd, &status) == 0 && S_ISDIR(status.st_mode))
        synced_folder = status.st_ino;
    if (size_limit_after_sync && getrlimit(RLIMIT_FSIZE, &limit) == 0)
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){size_limit_after_sync, limit.rlim_max});
    return 0;
}

TEST(a_disk_that_fills_leaves_a_hard_linked_file_whole)
{
    const char *path = scratch_file("linked", "old");
    assert_int_equal(link(path, scratch_path("linked-too")), 0);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    size_limit_after_sync = 6;
    struct error error;
    bool replaced = file_replace(path, "much longer", 11, &error);
    size_limit_after_sync = 0;
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_false(replaced);
    assert_int_equal(error.code, EFBIG);
    assert_file_holds(path, "old");
    assert_int_equal(count_hidden_copies(), 0);
}

TEST(the_folder_that_holds_the_file_is_synced)
{
    struct error error;
    struct stat folder;
    assert_true(file_make_folder(scratch_path("inner"), &error));
    assert_int_equal(symlink("inner/file", scratch_path("way-in")), 0);
    assert_true(file_replace(scratch_path("way-in"), "x", 1, &error));
    assert_int_equal(stat(scratch_path("inner"), &folder), 0);
    assert_int_equal(synced_folder, folder.st_ino);
}

#ifdef __linux__
/* In the kernel's format: the owner rw, user 1234 rw, the group nothing, a mask of rw, others
 * nothing. */
static const char acl[] = "\2\0\0\0"
                          "\1\0\6\0\377\377\377\377"
                          "\2\0\6\0\322\4\0\0"
                          "\4\0\0\0\377\377\377\377"
                          "\20\0\6\0\377\377\377\377"
                          "\40\0\0\0\377\377\377\377";

static bool has_the_acl(const char *path)
{
    char found[sizeof acl] = "";
    return getxattr(path, "system.posix_acl_access", found, sizeof found) > 0 &&
           memcmp(found, acl, sizeof acl) == 0;
}

TEST(a_save_gives_nobody_more_or_less_access)
{
    struct error error;
    assert_true(file_make_folder(scratch_path("team"), &error));
    const char *shared = scratch_file("team/shared", "old"),
               *plain = scratch_file("team/plain", "old");
    if (setxattr(shared, "system.posix_acl_access", acl, sizeof acl - 1, 0) != 0) {
        print_message("this file system has no access control lists\n");
        return;
    }
    assert_true(file_replace(shared, "new", 3, &error));
    assert_true(has_the_acl(shared));

    /* What the folder gives to new files goes to those alone. */
    assert_int_equal(
        setxattr(scratch_path("team"), "system.posix_acl_default", acl, sizeof acl - 1, 0), 0);
    assert_true(file_replace(plain, "new", 3, &error));
    assert_true(getxattr(plain, "system.posix_acl_access", nullptr, 0) < 0);
    assert_true(file_replace(scratch_path("team/new"), "new", 3, &error));
    assert_true(has_the_acl(scratch_path("team/new")));
}
#endif
