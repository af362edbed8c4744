/* An enemy, and the plain view of a game that is all that its mind may know. Times are in ticks. */
#ifndef AI_ENEMY_H
#define AI_ENEMY_H

#include "base/random.h"
#include "grid/grid.h"
#include "level/level.h"

enum { ENEMY_MAX_POSTS = 3 };

enum enemy_state {
    ENEMY_ASLEEP, /* not yet released, but not safe to touch */
    ENEMY_CHASING,
    ENEMY_SCATTERING,
    ENEMY_PATROLLING, /* wardens only */
    ENEMY_SEARCHING,  /* wardens only */
    ENEMY_FLEEING,    /* a touch sends it home */
    ENEMY_RETURNING,  /* on its way home or resting there; harmless */
    ENEMY_STATE_COUNT,
};

/* By state, ending in NULL. */
extern const char *const enemy_state_names[];

/* What the game keeps of an enemy to tell when it is trapped. Its mind leaves this alone. */
struct trap_state {
    int target;   /* of its last step while it chased, or GRID_NO_CELL */
    uint8_t gap;  /* the steps that it then had to go, up to UINT8_MAX */
    bool stale;   /* the map has changed since that step */
    bool cut_off; /* it has no route to the fox */
    uint8_t paid; /* a bit for each kind of trap that it has paid for since the last gem */
};

struct enemy {
    enum tile_kind kind;
    enum enemy_state state;
    int cell, previous;
    int debt;      /* the time still owed for the last step: it is ready for another at 0 or less */
    int last_seen; /* where a guard looks for the fox */

    /* Each of these belongs to one state, and is zero in every other. */
    int sleep_left;
    uint8_t pounce_left; /* chasing: it aims straight at the fox meanwhile */
    bool homeward;       /* scattering: it has been to its corner */
    uint8_t post;        /* patrolling: which it is making for; ENEMY_MAX_POSTS is home */
    bool casting;        /* searching: it has been where it last saw the fox, and looks about */
    uint8_t search_left; /* runs down while it casts */
    bool resting;        /* returning: it is home, or cannot get there */
    uint8_t rest_left;   /* runs down while it rests */
    bool prowling;       /* in any state: it has no route to its target */

    struct trap_state trap;
};

/* The places that belong to one enemy. */
struct territory {
    int home;
    int corner;                 /* where it scatters to */
    int posts[ENEMY_MAX_POSTS]; /* the gems that a guard patrols, or GRID_NO_CELL */
};

struct mind_view {
    const struct grid *grid;
    const struct enemy *enemies;
    const struct territory *territories; /* by enemy */
    int enemy_count;
    int fox;
    enum direction fox_heading;
    bool fox_running;
    bool fox_stepped; /* since it was placed; until then its heading means nothing */
    const bool *gone; /* by cell: its gem has been taken */
    int first_gem;    /* of those left, or GRID_NO_CELL */
    int exit;         /* or GRID_NO_CELL */
    int sight;        /* of a guard, in cells */
    bool scatter;     /* a wave of scatter is on */
    bool horn;        /* a horn is sounding */
    uint64_t seed;
    int64_t clock;

    /* Zeroed at first, and filled in by the minds. */
    int quarries[TILE_KIND_COUNT]; /* what each kind chases, once one of them has asked */
    int64_t work;                  /* as `game->work` */
};

struct enemy_type {
    /* The cell that the whole kind chases. NULL for a tile that is no enemy. */
    int (*quarry)(const struct mind_view *view);
    /* Where one of them is going in a puzzle. NULL for a kind that is a plain hound there. */
    int (*puzzle_aim)(const struct mind_view *view, int enemy);
    bool leads;    /* its aim depends on the way that the fox last stepped */
    bool pounces;  /* near the fox, or at its quarry, it goes for the fox itself for a while */
    bool guards;   /* it patrols from the start, ignores waves, and chases only on sight */
    bool unheeded; /* the fox is not expected to be running from it */
};

extern const struct enemy_type enemy_types[TILE_KIND_COUNT];

/* Whether touching an enemy in this state is a catch. */
static inline bool enemy_is_dangerous(const struct enemy *enemy)
{
    return enemy->state != ENEMY_FLEEING && enemy->state != ENEMY_RETURNING;
}

#endif
