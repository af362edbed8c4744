/* What the program needs of the system, and what it does without it. */
#include "base/file.h"
#include "base/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <iconv.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* Takes the place of the C library's in this program: a system with no decoders. */
iconv_t iconv_open(const char *, const char *)
{
    return (iconv_t)-1; /* NOLINT(performance-no-int-to-ptr): POSIX's value for failure */
}

TEST(a_system_that_cannot_decode_text_is_named_with_status_2)
{
    const char *path = scratch_path("complaint");
    pid_t child = fork();
    if (child == 0) {
        if (freopen(path, "w", stderr) && setvbuf(stderr, nullptr, _IONBF, 0) == 0)
            text_find_stray_byte("é", 2);
        _exit(0);
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), 2);
    size_t size;
    char *complaint = file_read(path, 1000, &size, &(struct error){});
    assert_contains(complaint, "cannot decode UTF-8");
    free(complaint);
}

/* It is a 32-bit build that can fail this. */
TEST(sizes_inode_numbers_and_dates_have_64_bits)
{
    struct stat file;
    assert_int_equal(sizeof file.st_size, 8);
    assert_int_equal(sizeof file.st_ino, 8);
    assert_int_equal(sizeof file.st_mtime, 8);
}
