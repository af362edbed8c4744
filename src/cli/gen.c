/* hounded gen: a generated level, under a comment that holds the command that makes it again. */
#include "base/clock.h"
#include "base/random.h"
#include "cli/command.h"
#include "level/format/write.h"
#include "level/generate/generate.h"
#include "level/header.h"
#include "solve/puzzle_generate.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_WIDTH = 39, DEFAULT_HEIGHT = 21, DEFAULT_DIFFICULTY = 3, FRESH_SEEDS = 1000000 };

/* The ground plans, then "puzzle", whose generator stands above them since it needs the solver. */
enum { KIND_PUZZLE = GENERATE_KIND_COUNT };
static const char *const kind_names[] = {GENERATE_KIND_NAMES, "puzzle", nullptr};

static const struct option_spec option_kind = {"kind", "K", "the ground plan (default: braid)",
                                               OPTION_CHOICE, .choices = kind_names};
static const struct option_spec option_size = {
    "size",
    "WxH",
    "in cells, each from 5 to 4096 (default: 39x21, which fits 80x24)",
    OPTION_PAIR,
    .least = GENERATE_MIN_SIDE,
    .most = GRID_MAX_SIDE};
static const struct option_spec option_level_seed = {
    "seed", "N", "the same seed gives the same level everywhere (default: a new one each time)",
    OPTION_INTEGER, .most = INT64_MAX};
static const struct option_spec option_difficulty = {
    "difficulty",   "N",        "from 1 to 10: more gems, enemies and mechanics (default: 3)",
    OPTION_INTEGER, .least = 1, .most = GENERATE_MAX_DIFFICULTY};

static const struct option_spec option_level_moves = {
    "moves", "N", "8 lets the enemies step diagonally (default: 4)", OPTION_CHOICE,
    .choices = header_move_names};

static const struct option_spec option_traps = {
    "traps", .help = "add bales, tripwires and a bounty on traps"};
static const struct option_spec option_pen = {
    "pen", .help = "keep the exit shut until the pack is cut off"};

static char *generate_chase(struct recipe recipe, bool diagonal, bool traps, bool pen)
{
    struct level *level = level_generate(recipe);
    if (traps)
        level_generate_traps(level, recipe);
    if (pen)
        header_set_number(level, LEVEL_GOAL, LEVEL_GOAL_PEN);
    level->numbers[LEVEL_MOVES] = diagonal ? 8 : 4;
    char *text = level_write(level);
    level_free(level);
    return text;
}

static enum status run(const struct arguments *arguments)
{
    struct point size = {DEFAULT_WIDTH, DEFAULT_HEIGHT};
    arguments_point(arguments, &option_size, &size);
    int64_t fresh_seed = (int64_t)(random_mix((uint64_t)clock_now()) % FRESH_SEEDS);
    uint64_t seed = (uint64_t)arguments_number(arguments, &option_level_seed, fresh_seed);
    int kind = (int)arguments_number(arguments, &option_kind, GENERATE_BRAID);
    int difficulty = (int)arguments_number(arguments, &option_difficulty, DEFAULT_DIFFICULTY);
    bool diagonal = arguments_number(arguments, &option_level_moves, 0);
    if (kind == KIND_PUZZLE && diagonal)
        return report("the hounds of a generated puzzle take no diagonals; leave out --moves 8");

    bool traps = arguments_has(arguments, &option_traps),
         pen = arguments_has(arguments, &option_pen);
    if (kind == KIND_PUZZLE && (traps || pen))
        return report("a puzzle's difficulty chooses its pieces; leave out --traps and --pen");

    char *text =
        kind == KIND_PUZZLE
            ? puzzle_generate_text((struct puzzle_recipe){seed, difficulty, size.x, size.y})
            : generate_chase(
                  (struct recipe){(enum generate_kind)kind, size.x, size.y, seed, difficulty},
                  diagonal, traps, pen);
    printf("; hounded gen --kind %s --size %dx%d --seed %" PRIu64 " --difficulty %d%s%s%s\n%s",
           kind_names[kind], size.x, size.y, seed, difficulty, diagonal ? " --moves 8" : "",
           traps ? " --traps" : "", pen ? " --pen" : "", text);
    free(text);
    return STATUS_SUCCESS;
}

const struct command command_gen = {
    .name = "gen",
    .operands = "",
    .summary = "Print a generated level.",
    .details = "  braid    a maze with many loops, whose corridors never end blind\n"
               "  perfect  a maze with one way between any two places, but for its portals\n"
               "  rooms    rooms and doorways, with pillars to dodge round\n"
               "  caves    chambers joined by winding tunnels\n"
               "  arena    a symmetric arcade maze with the pack in its middle\n"
               "  puzzle   a small lock-step puzzle with a proven par; --size is its limit\n"
               "\nThe first line is a comment with the command that makes the level again.\n",
    .options = OPTION_LIST(&option_kind, &option_size, &option_level_seed, &option_difficulty,
                           &option_level_moves, &option_traps, &option_pen),
    .examples = "  hounded gen --kind arena --difficulty 6 > arena.maze\n"
                "  hounded gen --kind caves --size 80x40 --seed 7 | hounded check -\n",
    .run = run,
};
