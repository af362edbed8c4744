/* Where the user's files live: the XDG folders, and the levels and replays kept in them. */
#ifndef STORE_FOLDERS_H
#define STORE_FOLDERS_H

#include "base/error.h"

#include <stddef.h>

enum folder {
    FOLDER_CONFIG,  /* $XDG_CONFIG_HOME/hounded, or ~/.config/hounded */
    FOLDER_DATA,    /* $XDG_DATA_HOME/hounded, or ~/.local/share/hounded */
    FOLDER_LEVELS,  /* the user's own, under the data folder like the rest */
    FOLDER_REPLAYS, /* every run */
    FOLDER_DRAFTS,  /* the editor's unsaved work */
    FOLDER_PLACES,  /* games to be taken up again */
};

/*
 * The path of a file in a folder, or of the folder if `name` is NULL, for the caller to free.
 * Nothing is created. NULL, with the cause, if the user has no home.
 */
char *folder_path(enum folder folder, const char *name, struct error *error);

/* The same, after creating the folder. */
char *folder_prepare(enum folder folder, const char *name, struct error *error);

/* Whether files can be saved there, found without creating anything; if not, the cause. */
bool folder_is_writable(enum folder folder, struct error *error);

struct folder_entry {
    char *path;
    char *name; /* the file's name without its extension */
};

struct folder_listing {
    struct folder_entry *entries;
    size_t count;
    char *problem; /* why the folder could not be read, or NULL */
};

/*
 * The files in a folder, sorted by name, without hidden files and editors' backups; among the
 * levels, folders too, which are packs. A missing
 * folder is empty. Replays' names start with their date, so the newest is the last.
 */
struct folder_listing folder_list(enum folder folder);
void folder_listing_free(struct folder_listing *listing);

#endif
