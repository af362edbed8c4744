/*
 * Where a game was left: its recording, and what a recording does not hold. A place is a draft, so
 * it outlives a kill, and one that a running game holds is neither taken up nor changed by another.
 */
#ifndef STORE_PLACES_H
#define STORE_PLACES_H

#include "base/memory.h"
#include "replay/recording.h"

struct place {
    struct draft *draft;
    struct recording *found; /* verified by today's rules, for the owner to take; or NULL */
    bool is_damaged;         /* a place was passed over, and left as it is */
    bool is_stored;          /* as last written or found */

    /* These are stored with the recording. */
    struct int_list undone; /* commands to redo, the next one last */
    struct int_list
        restarted;           /* the commands of each try that was given up, after a COMMAND_NONE */
    struct int_list carried; /* from earlier mazes of a series: its own numbers, none negative */
};

/*
 * Takes up the place that was last left on the same map and rules, with the same options. `level`
 * is NULL for the endless series. A place that is zeroed, not opened, must not be written.
 */
struct place place_open(const struct level *level, struct game_options options);

/* What is stored stays, to be taken up. */
void place_close(struct place *place);

bool place_write(struct place *place, const struct recording *recording, struct error *error);
void place_discard(struct place *place);

#endif
