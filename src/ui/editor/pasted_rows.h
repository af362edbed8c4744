/* Text pasted into the terminal, as rows of tiles. */
#ifndef UI_EDITOR_PASTED_ROWS_H
#define UI_EDITOR_PASTED_ROWS_H

#include "base/error.h"
#include "level/edit/paint.h"

/* What typing a character lays down, or 0 if it is no tile's. */
glyph pasted_rows_glyph(int character);

/* Makes a clip, for the caller to free. False, with the cause, unless the text is rows of tiles. */
bool pasted_rows_read(struct span text, struct clip *clip, struct error *error);

#endif
