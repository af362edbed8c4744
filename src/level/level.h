/* A level as its author wrote it: a header and a rectangle of tiles. Play never changes it. */
#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

#include "grid/grid.h"
#include "level/tile.h"

enum { LEVEL_MAX_ENEMIES = 4096, LEVEL_MAX_BALES = 4096 };

/* Play counts in ticks, to which the times of a header are rounded. */
enum { GAME_TICKS_PER_SECOND = 30 };

/* The values of the keys `mode`, `goal`, `challenge` and `palette`. */
enum level_mode { LEVEL_MODE_CHASE, LEVEL_MODE_PUZZLE };
enum level_goal { LEVEL_GOAL_EXIT, LEVEL_GOAL_PEN };
enum level_challenge {
    CHALLENGE_NONE,
    CHALLENGE_PEN_ALL,
    CHALLENGE_CHAIN,
    CHALLENGE_SEND_HOME,
    CHALLENGE_NO_BARRICADE,
    CHALLENGE_NO_HORN,
    CHALLENGE_NO_PORTAL,
    CHALLENGE_UNSEEN,
    CHALLENGE_LONG_WAY,
    CHALLENGE_CUT_OFF_TWO,
    CHALLENGE_CLOSE_SHAVE,
    CHALLENGE_KEEP_CLEAR,
    CHALLENGE_NON_STOP,
    CHALLENGE_DRY_FEET,
    CHALLENGE_THRIFT,
    CHALLENGE_COUNT,
};
enum level_palette {
    PALETTE_CLASSIC,
    PALETTE_FARM,
    PALETTE_WOOD,
    PALETTE_HOUSE,
    PALETTE_NIGHT,
    PALETTE_FROST,
    PALETTE_EMBER,
    PALETTE_COUNT,
};

enum level_format {
    LEVEL_MAZE,
    LEVEL_MATRIX,
    LEVEL_MOVINGAI,
    LEVEL_LAYOUT,
    LEVEL_IMPORTED, /* the tiles of a .maze, but separated, renamed or otherwise not plain */
};

/* Header keys that hold text. */
enum level_text {
    LEVEL_NAME,
    LEVEL_AUTHOR,
    LEVEL_HINT,
    LEVEL_CHAPTER,
    LEVEL_ALGO,      /* for watch: a comma-separated list, as for --algo */
    LEVEL_HEURISTIC, /* for watch: one for all, or one for each algorithm */
    LEVEL_TIES,      /* for watch: likewise */
    LEVEL_FOX,       /* for watch: auto, wander or idle */
    LEVEL_LESSON,    /* for watch: may be repeated; the lines are joined with '\n' */
    LEVEL_TEXT_COUNT,
};

/* Header keys that hold numbers. Times are written in seconds and held in milliseconds. */
enum level_number {
    LEVEL_MODE,           /* an `enum level_mode` */
    LEVEL_GOAL,           /* an `enum level_goal` */
    LEVEL_STEPS,          /* of each enemy in a turn of a puzzle; 1 */
    LEVEL_MOVES,          /* 4 or 8, for enemies */
    LEVEL_SPEED,          /* the fox's, written in cells a second, held in thousandths; 6 */
    LEVEL_ENEMY_SPEED,    /* per cent of the fox's; 85 */
    LEVEL_RELEASE,        /* between one enemy's start and the next's; 2 s */
    LEVEL_CHASE,          /* the length of a chase wave; 20 s */
    LEVEL_SCATTER,        /* the length of a scatter wave, or 0 for none; 5 s */
    LEVEL_GATE_TIMER,     /* gates swap by themselves this often, or never for 0; 0 */
    LEVEL_BARRICADES,     /* how many the fox carries; 3, or 0 in a puzzle */
    LEVEL_BARRICADE_TIME, /* how long one stands; 5 s */
    LEVEL_HORN_TIME,      /* how long enemies flee; 6 s */
    LEVEL_SIGHT,          /* how far a warden sees, in cells; 8 */
    LEVEL_LIVES,          /* 3 */
    LEVEL_BOUNTY,         /* points for a trap; 0, or 100 where the goal is to pen */
    LEVEL_PAR,            /* the time to beat, or a puzzle's moves in thousandths; 0 for none */

    /* The rest do not change the game. */
    LEVEL_RECORD,    /* a time that earns a mark, or 0 for none; 0 */
    LEVEL_CHALLENGE, /* an `enum level_challenge` */
    LEVEL_PALETTE,   /* an `enum level_palette` */
    LEVEL_OPTIONAL,  /* 1 if it is a side branch of its pack */
    LEVEL_WEIGHT,    /* for watch: as --weight, held in thousandths; 1.5 */
    LEVEL_NUMBER_COUNT,
};

struct level {
    int width, height;
    char *tiles; /* `height` rows of `width` symbols, as in level/tile.h */
    enum level_format format;
    char *texts[LEVEL_TEXT_COUNT];   /* UTF-8 from the user, or NULL where not given */
    int numbers[LEVEL_NUMBER_COUNT]; /* defaults filled in */
    unsigned given; /* a bit for each number that header_set() has set, and so follows no default */
};

static inline bool level_is_puzzle(const struct level *level)
{
    return level->numbers[LEVEL_MODE] == LEVEL_MODE_PUZZLE;
}

/* Its `name:`, or the fallback if it has none or is NULL. */
static inline const char *level_title(const struct level *level, const char *fallback)
{
    return level && level->texts[LEVEL_NAME] ? level->texts[LEVEL_NAME] : fallback;
}

/* A level of floor with a default header. Free each level with level_free(). */
struct level *level_new(int width, int height);
struct level *level_copy(const struct level *level);
void level_free(struct level *level);

static inline size_t level_area(const struct level *level)
{
    return (size_t)level->width * (size_t)level->height;
}

/* The place that an index into `tiles` stands for. */
static inline struct point level_place(const struct level *level, ptrdiff_t index)
{
    return (struct point){(int)index % level->width, (int)index / level->width};
}

/* The symbol at a place; void outside the map. */
static inline char level_tile(const struct level *level, int x, int y)
{
    if (x < 0 || y < 0 || x >= level->width || y >= level->height)
        return '\0';
    return level->tiles[y * level->width + x];
}

static inline char level_at(const struct level *level, struct point place)
{
    return level_tile(level, place.x, place.y);
}

/* Sets a place, which is on the map. */
static inline void level_set(struct level *level, struct point place, char symbol)
{
    level->tiles[place.y * level->width + place.x] = symbol;
}

/* The place `count` cells away in one of the four straight directions. */
static inline struct point level_step(struct point from, int direction, int count)
{
    return (struct point){
        from.x + count * ((direction == DIRECTION_RIGHT) - (direction == DIRECTION_LEFT)),
        from.y + count * ((direction == DIRECTION_DOWN) - (direction == DIRECTION_UP))};
}

/* How many of a place's four neighbours are neither wall nor void. */
static inline int level_ways_out(const struct level *level, struct point place)
{
    int ways = 0;
    for (int side = 0; side < 4; side++)
        ways += !tile_has(tile_kind_of(level_at(level, level_step(place, side, 1))), TILE_IS_SOLID);
    return ways;
}

/* Finds the first tile of a kind, in reading order. */
bool level_find(const struct level *level, enum tile_kind kind, struct point *place);

/* Finds the first two portals of a digit. False if there are not two. */
bool level_find_portal(const struct level *level, char digit, struct point ends[2]);

/* The costs and paired portals at the start of play. The caller frees the grid. */
struct grid *level_grid(const struct level *level);

/* Sets a cell, given as an index into `tiles`, and all joined to it that have its tile. */
void level_flood(struct level *level, int cell, char symbol);

/* Whether a place is a wall now. Walls may have been built or razed since the start. */
typedef bool inside_wall_test(const void *context, int x, int y);

/*
 * The blanks round a shaped maze are floor to a planner, but a picture is clearer without them. By
 * row and column: whether a place is joined to any start or thing, or to one of `also`. The caller
 * frees it. NULL if there is nothing to be joined to.
 */
bool *inside_find(const struct level *level, inside_wall_test *is_wall, const void *context,
                  const struct point *also, int also_count);

#endif
