/* Signals, turned into something that the event loop can wait for and deal with at leisure. */
#ifndef UI_TERM_SIGNALS_H
#define UI_TERM_SIGNALS_H

#include <stdbool.h>

/* Installs the handlers, before curses can install its own. A signal to stop or to end that was
 * being ignored stays ignored. */
void signals_catch(void);

/* Puts back the handlers that were there. */
void signals_release(void);

/* Readable whenever a signal has come; signals_drain() empties it. */
int signals_descriptor(void);
void signals_drain(void);

/* Whether SIGWINCH, SIGTSTP or SIGCONT has come since it was last asked about. */
bool signals_take(int number);

/* The signal that asked the program to end, or 0. */
int signals_ending(void);

/* Stops the process as Ctrl-Z would have, and returns when it is continued. */
void signals_stop_process(void);

#endif
