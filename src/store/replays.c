/* A stored replay is a recording and a comment, in a file named after its time and level. */
#include "store/replays.h"

#include "base/file.h"
#include "base/text.h"
#include "store/stored.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { SLUG_SIZE = 41 };

#define STARS_COMMENT "; stars: "

char *replays_write(const struct recording *recording, int stars, size_t *size)
{
    char *text = recording_write(recording, size);
    if (stars == REPLAY_STARS_UNSAID)
        return text;
    char *noted = text_format("%s" STARS_COMMENT "%d\n", text, stars);
    *size = strlen(noted);
    free(text);
    return noted;
}

struct recording *replays_load(const char *path, int *stars, struct error *error)
{
    size_t size;
    char *text = file_read(path, RECORDING_FILE_LIMIT, &size, error);
    *stars = REPLAY_STARS_UNSAID;
    if (!text)
        return NULL;
    const char *comment = strstr(text, "\n" STARS_COMMENT);
    int digit = comment ? comment[strlen("\n" STARS_COMMENT)] : 0;
    if (digit >= '0' && digit <= '3')
        *stars = digit - '0';
    struct recording *recording = recording_read(path, text, size, error);
    free(text);
    return recording;
}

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

bool replays_keep(const char *level_name, const char *bytes, size_t size, struct error *error)
{
    int lock = stored_lock(FOLDER_REPLAYS, error);
    if (lock < 0)
        return false;
    char slug[SLUG_SIZE], date[32];
    make_slug(slug, level_name);
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", localtime_r(&now, &(struct tm){0}));
    char *folder = folder_path(FOLDER_REPLAYS, "", error);
    char *path = file_unused_path(folder, phrase_format("%s%s", date, slug).text, '_', ".replay");
    bool kept = file_replace(path, bytes, size, error);
    free(path);
    free(folder);
    close(lock);
    return kept;
}
