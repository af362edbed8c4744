#include "support/scratch.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "support/test.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *folder;
static pid_t owner;
static char **paths;
static size_t path_count, path_capacity;

static const char *join(const char *parent, const char *name)
{
    paths = memory_reserve(paths, &path_capacity, path_count + 1, sizeof *paths);
    return paths[path_count++] = text_format("%s/%s", parent, name);
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    remove(path);
    return 0;
}

static void remove_folder(void)
{
    if (getpid() == owner)
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void)
{
    if (!folder) {
        const char *temporary = getenv("TMPDIR");
        folder = text_format("%s/hounded-test-XXXXXX", temporary ? temporary : "/tmp");
        assert_non_null(mkdtemp(folder));
        owner = getpid();
        atexit(remove_folder);
        setenv("HOME", folder, 1);
        setenv("XDG_CONFIG_HOME", join(folder, "config"), 1);
        setenv("XDG_DATA_HOME", join(folder, "data"), 1);
    }
    return folder;
}

const char *scratch_path(const char *name)
{
    return join(scratch_folder(), name);
}

const char *scratch_file(const char *name, const char *text)
{
    const char *path = scratch_path(name);
    struct error error;
    if (!file_replace(path, text, strlen(text), &error))
        fail_msg("%s", error.message);
    return path;
}

const char *source_path(const char *name)
{
    const char *source = getenv("HOUNDED_SOURCE");
    return join(source ? source : "..", name);
}
