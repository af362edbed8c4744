#include "support/stored.h"

#include "base/file.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int stored_start_afresh(void **)
{
    static int count;
    char name[32];
    snprintf(name, sizeof name, "config%d", ++count);
    setenv("XDG_CONFIG_HOME", scratch_path(name), 1);
    snprintf(name, sizeof name, "data%d", count);
    return setenv("XDG_DATA_HOME", scratch_path(name), 1);
}

const char *stored_file(enum folder folder, const char *name, const char *text)
{
    struct error error;
    char *path = folder_prepare(folder, name, &error);
    assert_non_null(path);
    const char *within = path + strlen(scratch_folder()) + 1;
    const char *kept = text ? scratch_file(within, text) : scratch_path(within);
    free(path);
    return kept;
}

const char *text_of_file(const char *path)
{
    static char *text;
    struct error error;
    size_t size;
    char *next = file_read(path, FILE_LIMIT, &size, &error);
    if (!next)
        fail_msg("%s", error.message);
    free(text);
    return text = next;
}
