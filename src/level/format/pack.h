/*
 * A pack is levels in order: those joined in one file, those of a folder's files, or a shipped
 * folder. A file with one level is a pack of one. A fault in a level stays in that level's
 * findings.
 */
#ifndef LEVEL_FORMAT_PACK_H
#define LEVEL_FORMAT_PACK_H

#include "level/format/read.h"

enum { PACK_MAX_LEVELS = 1000 }; /* and its files may hold FILE_LIMIT bytes in all */

struct pack_level {
    /*
     * Never NULL. Its `name` and its findings give the real file and line. Its `path` is NULL if it
     * shares its file, so that nothing takes the file for this level alone.
     */
    struct level_file *file;
    char *name; /* unique in the pack, and kept if levels move: "first-steps" for "First Steps" */
};

/* It owns all that it points to. */
struct pack {
    char *name; /* of the file without its extension, or of the folder */
    char *path; /* NULL for standard input and for shipped levels */
    bool is_folder;
    struct pack_level *levels;
    int count; /* at least 1 */
};

/* A level that is built into the program, from levels/PACK/NN-NAME.maze. */
struct shipped_level {
    const char *pack, *name;
    const char *bytes; /* with a NUL after them */
    size_t size;
};

/* Pack by pack, each in the order of its numbers. A NULL name ends the list. */
extern const struct shipped_level *shipped_levels;

/* The level of that name, or NULL. */
const struct shipped_level *shipped_find(const char *name);

/* How many levels a shipped folder has, which is 0 for any other name; and one of them, or NULL. */
int shipped_count(const char *pack);
const struct shipped_level *shipped_at(const char *pack, int index);

/* As level_read(). */
struct level_file *shipped_read(const struct shipped_level *shipped, enum level_need need);

/*
 * Imports a file, standard input for "-", or a folder in the natural order of its names. A folder's
 * levels are its .maze files and any others that hold a map. NULL, with the cause, if it cannot be
 * read, has no levels, or is past a limit (EFBIG). Free a pack with pack_free().
 */
struct pack *pack_open(const char *path, const char *legend, enum level_need need,
                       struct error *error);

/* The shipped pack of that name, such as "campaign", or NULL. It is the levels that
 * levels/NAME.txt lists, if there is one, and else those of its folder. */
struct pack *pack_shipped(const char *name, enum level_need need);

/* A pack of this level alone, which it takes over. */
struct pack *pack_of_one(struct level_file *file);

void pack_free(struct pack *pack);

/* Whether it is one level in a file of its own, and so no pack to its user. */
static inline bool pack_is_single(const struct pack *pack)
{
    return pack->count == 1 && !pack->is_folder;
}

/* The index of the level with this name, or this number from 1; or -1. */
int pack_find(const struct pack *pack, const char *name);

/* Frees the pack but for one level, which the caller frees. */
struct level_file *pack_take(struct pack *pack, int index);

/* A level's `name:`, or else its name in the pack. */
const char *pack_title(const struct pack *pack, int index);

/* The words of a title in lower case, joined by hyphens, for the caller to free. */
char *pack_name_from_title(const char *title);

/* How many of its levels have errors. */
int pack_count_faulty(const struct pack *pack);

/* Prints the findings of each level. */
void pack_print(const struct pack *pack, FILE *stream);

/* The levels that have no errors, joined as .maze text, for the caller to free. */
char *pack_write(const struct pack *pack);

/*
 * The size in bytes of the first level of a text, which is all of it unless a `name:` line follows
 * a map. The comments and keys between that map and the `name:` belong to the later level.
 */
size_t split_first_level(struct span text);

#endif
