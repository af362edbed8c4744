/* curses with no screen, for tests that need a terminal's description. */
#ifndef S_SUPPORT_DESCRIBED_H
#define S_SUPPORT_DESCRIBED_H

/* Opens curses, in keypad mode, on a terminal of this type that shows nothing. The one before, if
 * any, is closed; NULL opens none. */
void described_open(const char *type);

/* Compiles descriptions into a new folder. Returns "TERMINFO=" and its path, valid to the end. */
const char *described_install(const char *source);

/* The same for a terminal of the type "direct", which takes colours as red, green and blue. */
const char *described_install_direct(void);

/* ncurses before 6.1 cannot read the description of a direct-colour terminal. */
bool described_allows_direct_colour(void);

/* What that terminal's description gives for a capability, such as "kcuu1", or NULL. */
const char *described_string(const char *capability);

#endif
