/*
 * Work in progress: the editor's, or a game. Each process has a draft of its own and holds a lock
 * on it, which ends with the process: a draft with no lock was left behind, and can be recovered.
 */
#ifndef STORE_DRAFTS_H
#define STORE_DRAFTS_H

#include "base/lines.h"
#include "store/folders.h"

struct draft;

/* What a draft holds. */
struct draft_content {
    struct span text;
    uint64_t base; /* a number that stands for the file as it was when the work began */
};

/*
 * A draft for a level, with nothing stored yet. `source` is a file's path, whether or not there is
 * such a file yet, or PATH/NAME for a level that shares one; or else, if not `is_path`, a name that
 * says where the level came from.
 */
struct draft *draft_new(const char *source, bool is_path);

/* The same, in another folder than the editor's. */
struct draft *draft_new_in(enum folder folder, const char *source);

/* The same, for the source of an entry of drafts_list(). */
struct draft *draft_new_listed(const struct folder_entry *entry);

/* One path for every way to name a file, which need not exist. The caller frees it. */
char *draft_absolute_path(const char *path);

/* Its source, in which a path is absolute. */
const char *draft_source(const struct draft *draft);

/* Whether a source is `scope`, an absolute path, or lies in that file or folder. */
bool draft_source_is_within(const char *source, const char *scope);

/* Lets go of what is stored, which stays to be recovered. */
void draft_free(struct draft *draft);

/* Replaces what is stored, atomically and for the user's eyes only. */
bool draft_write(struct draft *draft, struct draft_content content, struct error *error);

/* Makes what is stored, if anything is, the newest draft of its source. */
void draft_renew(struct draft *draft);

/* Removes what is stored, if anything is. */
void draft_discard(struct draft *draft);

/*
 * Takes over the newest draft that was left behind for the same source or, when called again, the
 * next older one. Its text stays valid until the next call on the draft. False if there is none;
 * `error` is then empty, or says which draft could not be understood and was left alone.
 */
bool draft_recover(struct draft *draft, struct draft_content *content, struct error *error);

/*
 * The sources that have a draft left behind, as each entry's `name`; a path is absolute. A process
 * must not call this while it has a draft, since looking at a file drops its own lock on it.
 */
struct folder_listing drafts_list(void);

#endif
