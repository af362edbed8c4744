/*
 * The one way in which a command turns a LEVEL operand into a level. The operand is a file, "-"
 * for standard input, the name of a shipped level or the name of one of the user's own, tried in
 * that order.
 */
#ifndef CLI_COMMON_LOAD_H
#define CLI_COMMON_LOAD_H

#include "cli/common/arguments.h"
#include "level/format/read.h"

extern const struct option_spec option_tiles;

/* For the list of options of a command that reads a level. */
#define OPTIONS_LEVEL &option_tiles,

/*
 * A level fit for `need`, for the caller to free with level_file_free(). Its findings are printed
 * on standard error. After NULL the cause has been printed, and the command ends with
 * STATUS_UNUSABLE.
 */
struct level_file *load_level(const struct arguments *arguments, const char *operand,
                              enum level_need need);

/* Prints nothing, and returns a level with errors too. NULL with the cause if there is none. */
struct level_file *load_quietly(const struct arguments *arguments, const char *operand,
                                enum level_need need, struct error *error);

#endif
