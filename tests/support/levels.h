/* Levels from text, for tests. */
#ifndef SUPPORT_LEVELS_H
#define SUPPORT_LEVELS_H

#include "level/format/read.h"

/* Reads text under the name "test". The result is valid until the next call. */
const struct level_file *levels_read(const char *text, enum level_need need);

/* Its findings, one "LINE:COLUMN: SEVERITY: MESSAGE" a line, valid until the next call. */
const char *levels_findings(const char *text, enum level_need need);

/* Fails unless the text reads with no finding as these rows, each ending in a newline. */
void assert_reads_as(const char *text, enum level_format format, const char *rows);

/* Fails unless the text has just one finding, which holds `part`. */
void assert_only_finding(const char *text, enum level_need need, const char *part);

#endif
