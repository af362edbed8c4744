/*
 * Keeps a try's place in the store, and takes it up again.
 *
 * A game in turns is stored after every change. A series in real time is stored only before a
 * maze, after a win and on leaving: while it runs it has no place, so no kill can take a catch
 * back.
 */
#include "ui/play/attempt.h"

#include "base/clock.h"
#include "base/hash.h"

/* After a place is written the next waits, by a millisecond for each so many bytes beyond the
 * first. */
enum { PROMPT_BYTES = 1 << 16, BYTES_FOR_A_MILLISECOND = 4096, BYTES_FOR_A_TICK = 8 };

/* It changes whenever what would be stored does. */
static uint64_t mark_of(const struct attempt *attempt)
{
    const struct recording *recording = attempt->recorder->recording;
    const struct place *place = attempt->place;
    uint64_t parts[] = {recording->end.hash,        (uint64_t)attempt->game->state.tick,
                        (uint64_t)recording->hints, place->undone.count,
                        place->restarted.count,     attempt->is_conceded};
    uint64_t mark = HASH_START;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        mark = mark * UINT64_C(0x100000001b3) + parts[i];
    return mark;
}

void attempt_take_up_place(struct attempt *attempt)
{
    struct place *place = attempt->place;
    if (place->is_damaged)
        attempt->remark = "The place that was stored is damaged, and is not used.";
    if (place->found) {
        attempt_restore(attempt, place->found);
        attempt->place_mark = mark_of(attempt);
        attempt->remark = place->found->tick_count ? "This is where you left off." : nullptr;
    }
    recording_free(place->found);
    place->found = nullptr;
    place->is_damaged = false;
}

static bool is_worth_a_place(const struct attempt *attempt)
{
    const struct game *game = attempt->game;
    const struct recording *recording = attempt->recorder->recording;
    if (recording_is_outrun(recording, game))
        return false;
    if (game->state.phase == PHASE_WON)
        return attempt->request->mode->is_series;
    if (game->state.phase == PHASE_LOST)
        return attempt_holds_catch(attempt);
    return game->state.tick > 0 || recording->hints > HINTS_NONE || attempt->place->undone.count ||
           attempt->place->restarted.count || attempt->request->earlier_mazes > 0;
}

bool attempt_store_place(struct attempt *attempt)
{
    attempt->place_due = 0;
    if (!attempt->place->draft)
        return false;
    attempt->place_mark = mark_of(attempt);
    if (!is_worth_a_place(attempt)) {
        place_discard(attempt->place);
        return false;
    }
    const struct recording *recording = attempt->recorder->recording;
    struct error error;
    bool stored = place_write(attempt->place, recording, &error);
    int bytes = recording->level->width * recording->level->height +
                BYTES_FOR_A_TICK * recording->tick_count;
    attempt->place_rests_until =
        clock_now() + (bytes - PROMPT_BYTES) / BYTES_FOR_A_MILLISECOND * CLOCK_MILLISECOND;
    return career_note_outcome(attempt->request->career, "cannot save your place: ", stored,
                               &error);
}

void attempt_follow_place(struct attempt *attempt)
{
    const struct game *game = attempt->game;
    uint64_t mark = mark_of(attempt);
    if (!attempt->place->draft || mark == attempt->place_mark)
        return;
    attempt->place_mark = mark;
    if (game_is_over(game) && !attempt_holds_catch(attempt)) {
        attempt_store_place(attempt); /* an ending is final before it is seen */
    } else if (!game->ruleset->waits && game->state.tick > 0) {
        place_discard(attempt->place);
        attempt->place_due = 0;
    } else {
        int64_t soon = clock_now() + PLACE_DELAY;
        attempt->place_due = attempt->place_rests_until > soon ? attempt->place_rests_until : soon;
    }
}
