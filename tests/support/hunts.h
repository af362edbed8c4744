/* Hunts for the tests of the watch screen's model. */
#ifndef SUPPORT_HUNTS_H
#define SUPPORT_HUNTS_H

#include "trace/narrate.h"
#include "trace/setup.h"

#define HUNT_YARD                                                                                  \
    "fox: idle\nscatter: 0\n"                                                                      \
    "###########\n"                                                                                \
    "#.........#\n"                                                                                \
    "#.###=###.#\n"                                                                                \
    "#H.......@#\n"                                                                                \
    "###########\n"

/* Starts one from a level's text, or fails the test. Free it with hunt_free(). */
struct hunt *hunt_from_text(const char *text, struct setup_choices choices);

/* On the smallest demonstration map. */
struct hunt *hunt_from_demonstration(struct setup_choices choices);

/* As the key for one tick forward does. */
void hunt_step_tick(struct hunt *hunt);

static inline struct setup_choices choose_algorithm(enum algorithm algorithm)
{
    return (struct setup_choices){.algorithms = {{(int)algorithm}, 1}};
}

static inline int hunt_cell(const struct hunt *hunt, int x, int y)
{
    return grid_cell(hunt->game->grid, x, y);
}

/* The first answer of the round that a tracer shows. */
static inline const struct answer *hunt_answer(const struct hunt *hunt, int tracer)
{
    return &hunt->tracers[tracer]->round->answers[0];
}

/* A cell of that answer's search. */
struct reading hunt_read(const struct hunt *hunt, int tracer, int x, int y);

/* A digest of the game and of all that each tracer shows. */
uint64_t hunt_digest(const struct hunt *hunt);

/* Answers all the queries as a new round of a tracer. The caller frees it. */
struct round *plan_round(struct tracer *tracer, const struct plan *plans, int count);

void assert_sentence(const struct hunt *hunt, int tracer, const char *expected);

#endif
