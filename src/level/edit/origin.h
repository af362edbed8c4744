/*
 * Finds an edited level on the disk again, and saves it there. Meanwhile its file may have gained,
 * lost or reordered levels, or been numbered anew in its folder, so a level is known by its text
 * as it was opened. Its name only suggests which level to ask about.
 */
#ifndef LEVEL_EDIT_ORIGIN_H
#define LEVEL_EDIT_ORIGIN_H

#include "base/text.h"
#include "level/edit/document.h"

/* Where a level was read from. It owns its texts: end with origin_free(). */
struct origin {
    char *path;
    char *name;       /* as in "PACK/name" */
    uint64_t hash;    /* of the level's text, or 0 if there was no such file */
    bool is_joined;   /* it shared its file */
    int lines_before; /* which tells levels of one text apart */
};

/* Of a level that has a file, which need not exist. */
struct origin origin_of_level(const struct level_file *level);

/* Of a path of the form FILE or FILE/NAME, for a level that has since become `text`. */
struct origin origin_of_source(const char *source, uint64_t hash, struct span text);

/* That path, for the caller to free. */
char *origin_source(const struct origin *origin);

/* The same without its folder. */
struct phrase origin_label(const struct origin *origin);

void origin_free(struct origin *origin);

enum site_state {
    SITE_SAME,    /* the level is there as it was opened */
    SITE_EMPTY,   /* it had a file to itself, and there is none */
    SITE_MOVED,   /* its file holds something else, and one of another number holds it */
    SITE_CHANGED, /* it is not there, but just one level has its name or its file */
    SITE_LOST,    /* no level can be taken for it */
};

/* The file that an origin now leads to, cut into its levels. End with site_free(). */
struct site {
    enum site_state state;
    char *path, *bytes; /* `bytes` is NULL if it could not be read */
    size_t size;
    struct span *levels; /* with room for one more */
    int count;
    int index; /* of the level; `count`, which is a place at the end, if it is not there */
};

struct site site_find(const struct origin *origin);

/* A file that a level is to have to itself, whatever it holds. */
struct site site_of_whole(const char *path);

void site_free(struct site *site);

/* Whether a save there would replace or follow .maze text, and nothing else. */
bool site_is_maze(const struct site *site);

/* Writes the file from `levels`, unless they would not read back as so many. */
bool site_write(struct site *site, struct error *error);

/* Puts a document in the level's place, writes the file, and makes `origin` that of the new text.
 */
bool site_save(struct site *site, const struct document *document, struct origin *origin,
               struct error *error);

/* A file's name without its extension, or the number that orders it in a folder; "level" for none.
 */
struct span site_file_words(const char *path);

#endif
