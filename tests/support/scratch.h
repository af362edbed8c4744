/* A folder for one test program's files, removed when the program ends. */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

/* The folder. The first call also points HOME and the XDG folders into it. */
const char *scratch_folder(void);

/* A path in the folder, and a file there with this text. Both stay valid to the end. */
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *text);

/* A path in the project's source tree, valid to the end. */
const char *source_path(const char *name);

#endif
