/* A stored replay is a recording, in a file named after its time and level. */
#include "store/replays.h"

#include "base/file.h"
#include "base/text.h"
#include "store/stored.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SLUG_SIZE = 41 };

/* Keeps only ASCII letters, in lower case, and digits: any file system or shell takes those. */
static void make_slug(char slug[SLUG_SIZE], const char *name)
{
    size_t size = 0;
    bool gap = true;
    for (; *name && size + 2 < SLUG_SIZE; name++) {
        int letter = *name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name;
        bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
        if (plain && gap)
            slug[size++] = '-';
        if (plain)
            slug[size++] = (char)letter;
        gap = !plain;
    }
    slug[size] = '\0';
}

bool replays_keep(const char *level_name, const char *text, struct error *error)
{
    int lock = stored_lock(FOLDER_REPLAYS, error);
    if (lock < 0)
        return false;
    char slug[SLUG_SIZE], date[32];
    make_slug(slug, level_name);
    time_t now = time(nullptr);
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime_r(&now, &(struct tm){}));
    char *folder = folder_path(FOLDER_REPLAYS, "", error);
    char *path = file_unused_path(folder, phrase_format("%s%s", date, slug).text, '_', ".replay");
    bool kept = file_replace(path, text, strlen(text), error);
    free(path);
    free(folder);
    close(lock);
    return kept;
}
