/*
 * The one way in which a command turns an operand into levels. The operand is a file or a folder,
 * "-" for standard input, the name of a shipped level or pack, that of one of the user's own, or
 * PACK/LEVEL with a level's name or number, tried in that order.
 */
#ifndef CLI_COMMON_LOAD_H
#define CLI_COMMON_LOAD_H

#include "cli/common/arguments.h"
#include "level/format/pack.h"
#include "store/folders.h"

extern const struct option_spec option_tiles;

/* Whether a shipped level or pack has this name, so that it cannot open one of the user's own. */
bool load_is_shipped(const char *name);

/* The path of the user's own level or pack that a name opens, in the listing; or NULL. */
const char *load_find_own(struct folder_listing own, const char *name);

/*
 * A level fit for `need`, for the caller to free with level_file_free(). Its findings are printed
 * on standard error. After NULL the cause has been printed, and the command ends with
 * STATUS_UNUSABLE.
 */
struct level_file *load_level(const struct arguments *arguments, const char *operand,
                              enum level_need need);

/* The same for a pack, none of whose levels may have errors. Free it with pack_free(). */
struct pack *load_sound_pack(const struct arguments *arguments, const char *operand,
                             enum level_need need);

/*
 * A pack, for the caller to free with pack_free(); a single level is a pack of one. It prints
 * nothing, and levels with errors are in it too. NULL with the cause if there is none.
 */
struct pack *load_pack(const struct arguments *arguments, const char *operand, enum level_need need,
                       struct error *error);

/* The same, but for PACK/LEVEL it gives the whole pack and that level's index, otherwise -1. */
struct pack *load_pack_at(const struct arguments *arguments, const char *operand,
                          enum level_need need, int *index, struct error *error);

#endif
