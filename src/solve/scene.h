/*
 * What a player expects to happen: a rough picture of the chase, with rules of thumb in place of
 * the game's. Every enemy is taken to run straight at the fox, whatever its kind, and waves,
 * releases and patrols are not foreseen. Times are in hundredths of the fox's step, from now.
 */
#ifndef SOLVE_HUMAN_SCENE_H
#define SOLVE_HUMAN_SCENE_H

#include "game/game.h"

enum { SCENE_STEP = 100, SCENE_MAX_HUNTERS = 8 };

struct hunter {
    int cell;
    int ready;     /* the time of its next step */
    int step_time; /* on floor */
    int harmless_until;
};

struct scene {
    int time;
    int fox;
    enum direction heading;
    bool running, gates_swapped;
    bool gained; /* it has taken a prize */
    bool won;
    bool horn_blown;
    int next_swap; /* by the gate timer */
    int barricades;
    int standing_count;
    struct {
        int cell, until;
    } standing[GAME_MAX_BARRICADES];
    int bale_from, bale_to; /* it keeps one pushed bale in mind */
    int hunter_count;
    struct hunter hunters[SCENE_MAX_HUNTERS];
    int loose;   /* hunters with a route to the fox */
    int nearest; /* the steps that the nearest dangerous one has to go */
};

/* An enemy as the screen shows it. */
struct sighting {
    int cell;
    enum enemy_state state;
};

/* The nearest enemies, at one moment. */
struct glance {
    int count;
    struct sighting sightings[SCENE_MAX_HUNTERS];
};

/* Holds the distances that scenes share. Of its game it reads the map, the fox and the counters. */
struct stage;

struct stage *stage_new(const struct game *game);
void stage_free(struct stage *stage);

/* In the units of `game->work`. */
int64_t stage_work(const struct stage *stage);

/* The present, from a glance that is `age` ticks old and a guess at the pack's speed. */
struct scene scene_begin(struct stage *stage, const struct glance *glance, int age,
                         int speed_percent);

/* Plays one move, in which a barricade is dropped on the run. False if it is blocked or caught. */
bool scene_play(struct stage *stage, struct scene *scene, enum game_command command);

/* Whether the fox could step that way. */
bool scene_is_open(const struct stage *stage, const struct scene *scene, enum direction direction);

/* A digest of the gates, the barricades and the bale. */
uint64_t scene_layout(const struct scene *scene);

#endif
