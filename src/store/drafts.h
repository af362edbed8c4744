/*
 * The editor's unsaved work. Each running editor has a draft of its own and holds a lock on it,
 * which ends with the process: a draft with no lock was left behind, and can be recovered.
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
 * such a file yet, or else a name that says where the level came from.
 */
struct draft *draft_new(const char *source, bool is_path);

/* Lets go of what is stored, which stays to be recovered. */
void draft_free(struct draft *draft);

/* Replaces what is stored, atomically and for the user's eyes only. */
bool draft_write(struct draft *draft, struct draft_content content, struct error *error);

/* Removes what is stored, if anything is. */
void draft_discard(struct draft *draft);

/*
 * Takes over the newest draft that was left behind for the same source. Its text stays valid until
 * the next call on the draft. False if there is none; `error` is then empty, or says which draft
 * could not be understood and was left alone.
 */
bool draft_recover(struct draft *draft, struct draft_content *content, struct error *error);

/*
 * The sources that have a draft left behind, as each entry's `name`; a path is absolute. A process
 * must not call this while it has a draft, since looking at a file drops its own lock on it.
 */
struct folder_listing drafts_list(void);

#endif
