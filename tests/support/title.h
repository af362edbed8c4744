/* The way through the title menu, on a pseudo-terminal. */
#ifndef SUPPORT_TITLE_H
#define SUPPORT_TITLE_H

#include "support/terminal.h"

/* A new home, for a player who has been asked and shown everything. */
void title_new_seasoned_home(void);

/* Starts the program in ASCII, and waits for the menu. */
struct pty *title_open(void);

/* Opens a screen by its entry, which may be one of those under Daily or Learn. */
void title_choose(struct pty *pty, const char *entry);

/* Opens the list of "The chases alone" or "The puzzle book", for a player with no levels. */
void title_choose_pack(struct pty *pty, const char *title);

/* Waits until the campaign's level of this index is being played. */
void title_wait_for_level(struct pty *pty, int index);

/* Ends the program by a signal, from any screen. */
void title_end(struct pty *pty);

#endif
