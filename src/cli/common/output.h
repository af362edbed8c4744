/* The guard on every option that names a file to write. */
#ifndef CLI_COMMON_OUTPUT_H
#define CLI_COMMON_OUTPUT_H

#include "cli/common/arguments.h"

/*
 * Whether the option may write to `path`: a new or empty file, a device, a pipe, or an earlier
 * output of the same kind, known by its content. The name must not promise a picture or a film in
 * another format. False after a complaint.
 */
bool output_check(const struct option_spec *option, const char *path);

#endif
