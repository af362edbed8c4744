/* The parts of `hounded sim`. Only cli/sim*.c include this. */
#ifndef CLI_SIM_H
#define CLI_SIM_H

#include "cli/common/report.h"
#include "learner/player.h"
#include "level/format/pack.h"
#include "solve/bot.h"

/* What the command line asks of every run. */
struct sim_setup {
    struct game_options options;
    enum bot_kind bot;
    struct program *program; /* plays in place of the bot; or NULL */
    int64_t ticks;           /* the most to run */
};

/* One run. */
struct simulation {
    struct game *game;
    struct bot *bot; /* one of these two is NULL */
    struct player *player;
    enum game_command command; /* of the last tick */
    int64_t turns_left;
    int64_t refused; /* commands that were no move in a puzzle, and so took no tick */
    int64_t plans, expanded, gave_up;
};

/* False, with the cause and nothing to release, if the level cannot be played so. */
bool simulation_start(struct simulation *simulation, const struct level *level,
                      const struct sim_setup *setup, struct error *error);
void simulation_release(struct simulation *simulation);

/* Lets the enemies plan with nobody moving, so that they have a search to repair. */
void simulation_plan(struct simulation *simulation);

/* Runs one tick. False if the game, the limit or a program's failure has ended the run. */
bool simulation_advance(struct simulation *simulation);

/* "won", "lost" or "stopped". */
const char *simulation_result(const struct simulation *simulation);

/* Plays each level of the packs with each of `seeds` seeds, and prints a row for each run. */
struct sim_table {
    struct pack *const *packs;
    int pack_count;
    int64_t seeds;
    bool json, only_totals;
};

enum status sim_print_table(const struct sim_table *table, struct sim_setup setup);

/* Lists the expansions of a game's planner, which it observes until it is freed. */
struct sim_trace *sim_trace_new(const struct game *game, bool json);
void sim_trace_free(struct sim_trace *trace);

/* Prints those of the tick just run. */
void sim_trace_print(struct sim_trace *trace);

#endif
