/* Whole files: read with a limit, replaced atomically. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/error.h"
#include "base/text.h"

constexpr size_t FILE_LIMIT = 32 << 20;

/*
 * Reads a file, or standard input for "-". Returns its bytes with a NUL after them, for the caller
 * to free, or NULL with the cause. More than `limit` bytes, a whole number of MiB, is refused.
 */
char *file_read(const char *path, size_t limit, size_t *size, struct error *error);

/*
 * Replaces a file so that a crash or a full disk leaves the old content or the new, never a mix.
 * The owner, permissions and extended attributes are kept, a symbolic link is written through, and
 * a read-only file is refused. A device or a pipe is simply written to.
 *
 * A file with hard links, or with an owner that a new file could not be given, is written in place.
 * A crash can then leave a mix, but only with the whole new content in a hidden file beside it.
 */
bool file_replace(const char *path, const void *bytes, size_t size, struct error *error);

/* How messages name what file_read() reads: the path, or "<stdin>" for "-". */
const char *file_label(const char *path);

/* What follows the last slash of a path, or all of it if it has none. Points into `path`. */
const char *file_base_name(const char *path);

/* The base name's last dot and what follows it, or else the "" at the end of `path`. */
const char *file_extension(const char *path);

/* As strcmp(), but a run of digits counts as its number: "level2" comes before "level10". */
int file_compare_names(const char *first, const char *second);

/*
 * Adds the paths of all that a folder holds, in that order, but for hidden files and editors'
 * backups. "" is the current folder.
 */
bool file_list(const char *folder, struct text_list *paths, struct error *error);

/* The path that `name` has in the folder of `path`, for the caller to free. */
char *file_beside(const char *path, const char *name);

/* STEM.EXT beside `path` or, if something has that name, STEM, `mark`, a number from 2 and .EXT. */
char *file_unused_path(const char *path, const char *stem, char mark, const char *extension);

/* As `mkdir -p`, for the user's eyes only. */
bool file_make_folder(const char *path, struct error *error);

#endif
