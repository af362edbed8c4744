#include "support/hunts.h"

#include "base/random.h"
#include "game/snapshot.h"
#include "level/format/read.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

struct hunt *hunt_from_text(const char *text, struct setup_choices choices)
{
    struct error error;
    struct level_file *file = level_read("test", text, strlen(text), LEVEL_NEED_MAP);
    struct hunt *hunt =
        level_file_usable(file, &error) ? setup_hunt(file->level, &choices, &error) : nullptr;
    level_file_free(file);
    if (!hunt)
        fail_msg("%s", error.message);
    return hunt;
}

struct hunt *hunt_from_demonstration(struct setup_choices choices)
{
    struct level_file *file = setup_demonstration(0, 0);
    struct hunt *hunt = hunt_from_text(file->bytes, choices);
    level_file_free(file);
    return hunt;
}

void hunt_step_tick(struct hunt *hunt)
{
    hunt_forward(hunt);
    hunt_show(hunt, hunt->now, TRACER_WHOLE);
}

struct reading hunt_read(const struct hunt *hunt, int tracer, int x, int y)
{
    struct showing showing = showing_of_tracer(hunt->tracers[tracer]);
    return showing_read(&showing, hunt_answer(hunt, tracer), hunt_cell(hunt, x, y));
}

static uint64_t digest_answer(uint64_t digest, const struct showing *showing,
                              const struct answer *answer)
{
    for (int cell = 0; cell < showing->picture->grid->cell_count; cell++) {
        struct point place = grid_point(showing->picture->grid, cell);
        if (!grid_contains(showing->picture->grid, place.x, place.y))
            continue;
        struct reading reading = showing_read(showing, answer, cell);
        if (reading.mark != MARK_NONE)
            digest = random_mix(random_mix(digest + cell) + reading.mark) + reading.parent +
                     random_mix(reading.g) + 3 * random_mix(reading.f);
    }
    return random_mix(digest + answer->plan.cost);
}

uint64_t hunt_digest(const struct hunt *hunt)
{
    uint64_t digest = game_hash(hunt->game);
    for (int tracer = 0; tracer < hunt->settings.tracer_count; tracer++) {
        struct showing showing = showing_of_tracer(hunt->tracers[tracer]);
        for (int i = 0; i < showing.round->count; i++)
            digest = digest_answer(digest, &showing, &showing.round->answers[i]);
        struct phrase sentence = narrate(hunt, tracer);
        for (const char *letter = sentence.text; *letter; letter++)
            digest = random_mix(digest + (unsigned char)*letter);
    }
    return digest;
}

struct round *plan_round(struct tracer *tracer, const struct plan *plans, int count)
{
    struct round *round = tracer_begin(tracer, count);
    while (round->count < count)
        tracer_answer(tracer, round, plans, count);
    return round;
}

void assert_sentence(const struct hunt *hunt, int tracer, const char *expected)
{
    assert_string_equal(narrate(hunt, tracer).text, expected);
}
