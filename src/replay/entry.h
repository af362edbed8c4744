/* A replay as an entry for a pack: is it a run of one of its levels, on the usual terms? */
#ifndef REPLAY_ENTRY_H
#define REPLAY_ENTRY_H

#include "level/format/pack.h"
#include "replay/recording.h"

/* The easier ways to play that are accepted. */
struct entry_terms {
    bool allows_easy, allows_turns;
};

/*
 * The index of the level that was played. Otherwise -1, with why the replay is refused. It does not
 * verify the run, but plays it if it must see whether the enemies were given other routes.
 */
int entry_judge(const struct recording *recording, const struct pack *pack,
                struct entry_terms terms, struct error *refusal);

#endif
