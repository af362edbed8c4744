/* curses with no screen, for tests that need a terminal's description. */
#ifndef S_SUPPORT_DESCRIBED_H
#define S_SUPPORT_DESCRIBED_H

#include <stdbool.h>

/* Opens curses, in keypad mode, on a terminal of this type that shows nothing. The one before, if
 * any, is closed; NULL opens none. */
void described_open(const char *type);

/* ncurses before 6.1 cannot read the description of a direct-colour terminal. */
bool described_allows_direct_colour(void);

/* What that terminal's description gives for a capability, such as "kcuu1", or NULL. */
const char *described_string(const char *capability);

#endif
