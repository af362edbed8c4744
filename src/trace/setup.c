/* From a level's header and tiles to a hunt, and back. */
#include "trace/setup.h"

#include "base/embedded.h"
#include "base/number.h"
#include "base/random.h"
#include "game/meddle.h"
#include "level/header.h"
#include "path/regions.h"

#include <stdlib.h>

enum { PLACED_HOUNDS = 3, CELLS_FOR_A_HOUND = 60 };

/* What a header key names. The reader has checked it. */
static struct setup_list read_names(const struct level *level, enum level_text key)
{
    struct span text = span_from_text(level->texts[key] ? level->texts[key] : ""), unknown;
    int64_t read[FIELD_LONGEST_LIST];
    struct setup_list list = {.count = field_read_list(&header_keys[key], text, read, &unknown)};
    for (int i = 0; i < list.count; i++)
        list.items[i] = (int)read[i];
    return list;
}

static enum bot_kind choose_fox(const struct level *level)
{
    struct setup_list named = read_names(level, LEVEL_FOX);
    struct point place;
    if (named.count)
        return (enum bot_kind)named.items[0];
    return level_is_puzzle(level) || level_find(level, TILE_GEM, &place) ||
                   level_find(level, TILE_EXIT, &place)
               ? BOT_AUTO
               : BOT_WANDER;
}

static int longest_list(const struct setup_choices *choices)
{
    return larger(larger(choices->algorithms.count, choices->heuristics.count),
                  larger(choices->ties.count, 1));
}

int setup_tracer_count(const struct setup_choices *choices)
{
    return longest_list(choices) + (choices->programs.heuristic != nullptr);
}

/* A level's list of heuristics or of ties belongs with its own list of algorithms. */
static struct setup_list choose_list(const struct level *level, enum level_text key,
                                     const struct setup_choices *choices, struct setup_list chosen)
{
    struct setup_list own = read_names(level, key);
    return chosen.count || (choices->algorithms.count && own.count > 1) ? chosen : own;
}

/* The choices, with the level's lists where they have none. */
static struct setup_choices add_header(const struct level *level,
                                       const struct setup_choices *choices)
{
    struct setup_choices all = *choices;
    if (!choices->programs.heuristic) {
        all.algorithms = choose_list(level, LEVEL_ALGO, choices, choices->algorithms);
        all.heuristics = choose_list(level, LEVEL_HEURISTIC, choices, choices->heuristics);
        all.ties = choose_list(level, LEVEL_TIES, choices, choices->ties);
    } else if (!choices->algorithms.count) {
        /* A lesson's planners would be no match for a learner's, and might leave it no room. */
        all.algorithms = (struct setup_list){{ALGORITHM_ASTAR}, 1};
    }
    return all;
}

static bool lists_pair_up(const struct setup_choices *all, struct error *error)
{
    static const char *const names[] = {"algorithms", "heuristics", "kinds of ties"};
    const int counts[] = {all->algorithms.count, all->heuristics.count, all->ties.count};
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        for (size_t j = 0; j < i; j++)
            if (counts[i] > 1 && counts[j] > 1 && counts[i] != counts[j])
                return error_set(error, "%d %s for %d %s; give one for all, or one for each",
                                 counts[i], names[i], counts[j], names[j]);
    return true;
}

/* 0, which is each enum's default, from an empty list. */
static int item_for(int tracer, struct setup_list list)
{
    return list.count ? list.items[tracer % list.count] : 0;
}

/* The last tracer once more, as far as it can be, with the learner's heuristic. */
static bool add_custom_tracer(struct hunt_settings *settings, struct error *error)
{
    if (settings->tracer_count == HUNT_MAX_TRACERS)
        return error_set(error, "your heuristic takes a pane, which leaves room for %d others",
                         HUNT_MAX_TRACERS - 1);
    struct planner_settings *added = &settings->tracers[settings->tracer_count++];
    *added = added[-1];
    added->heuristic = HEURISTIC_CUSTOM;
    if (!algorithm_takes_custom(added->algorithm))
        added->algorithm = ALGORITHM_ASTAR;
    return true;
}

static bool refuse_ties(const struct planner_settings *tracer, struct error *error)
{
    return error_set(error, TIES_REFUSAL, ties_names[tracer->ties],
                     algorithm_names[tracer->algorithm]);
}

bool setup_settings(const struct level *level, const struct setup_choices *choices,
                    struct hunt_settings *settings, struct error *error)
{
    struct setup_choices all = add_header(level, choices);
    if (!lists_pair_up(&all, error))
        return false;

    *settings = (struct hunt_settings){.fox = choose_fox(level), .seed = choices->seed};
    settings->programs = choices->programs;
    settings->tracer_count = longest_list(&all);
    bool weighs = false, breaks_ties = false;
    for (int i = 0; i < settings->tracer_count; i++) {
        struct planner_settings *tracer = &settings->tracers[i];
        *tracer = (struct planner_settings){
            .algorithm = item_for(i, all.algorithms),
            .heuristic = item_for(i, all.heuristics),
            .ties = item_for(i, all.ties),
            .moves = choices->moves ? choices->moves : level->numbers[LEVEL_MOVES],
            .weight = choices->weight ? choices->weight : level->numbers[LEVEL_WEIGHT]};
        weighs |= algorithm_info(tracer->algorithm)->uses_weight;
        bool suits = ties_suit(tracer->ties, tracer->algorithm);
        if (!suits && choices->ties.count > 1 && tracer->ties != TIES_NEWEST)
            return refuse_ties(tracer, error);
        breaks_ties |= suits;
    }
    if (choices->ties.count && !breaks_ties)
        return refuse_ties(settings->tracers, error);
    if (choices->programs.heuristic && !add_custom_tracer(settings, error))
        return false;
    return weighs || !choices->weight ||
           error_set(error, "--weight does nothing here; add weighted to --algo, or leave it out");
}

static bool find_enemy(const struct level *level, struct point *place)
{
    for (enum tile_kind kind = 0; kind < TILE_KIND_COUNT; kind++)
        if (tile_is_enemy(kind) && level_find(level, kind, place))
            return true;
    return false;
}

/*
 * Indexes of the tiles of bare ground in the region of `anchor`, or in the largest for NULL. With
 * no room there for a fox and a hound, gems count too.
 */
static struct int_list list_ground(const struct level *level, const struct point *anchor)
{
    struct grid *grid = level_grid(level);
    struct regions *regions = regions_new(grid);
    int region = regions_label(regions, anchor ? grid_cell(grid, anchor->x, anchor->y)
                                               : regions_largest(regions));
    struct int_list ground = {}, gems = {};
    for (int y = 0; y < level->height; y++)
        for (int x = 0; x < level->width; x++) {
            enum tile_kind kind = tile_kind_of(level_tile(level, x, y));
            if ((tile_is_ground(kind) || kind == TILE_GEM) &&
                regions_label(regions, grid_cell(grid, x, y)) == region)
                int_list_add(kind == TILE_GEM ? &gems : &ground, y * level->width + x);
        }
    bool cramped = ground.count < (anchor ? 1 : 2);
    for (size_t i = 0; cramped && i < gems.count; i++)
        int_list_add(&ground, gems.items[i]);
    free(gems.items);
    regions_free(regions);
    grid_free(grid);
    return ground;
}

static bool place_fox_and_hounds(struct level *level, uint64_t seed, struct error *error)
{
    struct point place;
    bool has_pack = find_enemy(level, &place);
    bool has_fox = level_find(level, TILE_PLAYER, &place);
    if (has_fox && has_pack)
        return true;

    /* With either missing it is a bare map, and no puzzle. */
    level->numbers[LEVEL_MODE] = LEVEL_MODE_CHASE;
    struct int_list ground = list_ground(level, has_fox || has_pack ? &place : nullptr);
    int count = (int)ground.count, hounds = 1 + count / CELLS_FOR_A_HOUND;
    int needed = !has_fox + (has_pack ? 0 : hounds < PLACED_HOUNDS ? hounds : PLACED_HOUNDS);
    bool fits = needed <= count;
    struct random random = random_start(seed, 0);
    for (int i = 0; fits && i < needed; i++) {
        int *chosen = &ground.items[random_below(&random, count)];
        level->tiles[*chosen] = i == 0 && !has_fox ? '@' : 'H';
        *chosen = ground.items[--count];
    }
    free(ground.items);
    if (!has_pack)
        level->numbers[LEVEL_RELEASE] = level->numbers[LEVEL_SCATTER] = 0;
    return fits || error_set(error, "the map has no room for a fox and a hound; add some floor");
}

struct game *setup_game(const struct level *level, const struct setup_choices *choices,
                        struct hunt_settings *settings, struct error *error)
{
    if (!setup_settings(level, choices, settings, error))
        return nullptr;
    struct level *copy = level_copy(level);
    struct game *game = place_fox_and_hounds(copy, choices->seed, error)
                            ? hunt_new_game(copy, settings, error)
                            : nullptr;
    level_free(copy);
    return game;
}

struct hunt *setup_hunt(const struct level *level, const struct setup_choices *choices,
                        struct error *error)
{
    struct hunt_settings settings;
    struct game *game = setup_game(level, choices, &settings, error);
    return game ? hunt_new(game, &settings, error) : nullptr;
}

/* Lists each tracer's choice; a single tracer with the default needs no line. */
static void write_names(struct level *level, enum level_text key, struct setup_list list)
{
    struct phrase names = {""};
    for (int i = 0; i < list.count && (list.count > 1 || list.items[0] != 0); i++)
        names = phrase_format("%s%s%s", names.text, i ? "," : "",
                              header_keys[key].choices[list.items[i]]);
    struct error error;
    header_set(level, key, span_from_text(names.text), &error);
}

struct level *setup_export(const struct hunt *hunt)
{
    int count = hunt->settings.tracer_count;
    struct setup_list algorithms = {.count = count}, heuristics = {.count = count}, ties = {};
    for (int i = 0; i < count; i++) {
        struct planner_settings tracer = hunt->settings.tracers[i];
        algorithms.items[i] = tracer.algorithm;
        /* A level never names a program. */
        if (tracer.heuristic != HEURISTIC_CUSTOM)
            heuristics.items[i] = tracer.heuristic;
        ties.items[i] = tracer.ties;
        if (tracer.ties != TIES_NEWEST)
            ties.count = count;
    }
    struct level *level = game_export(hunt->game);
    write_names(level, LEVEL_ALGO, algorithms);
    write_names(level, LEVEL_HEURISTIC, heuristics);
    write_names(level, LEVEL_TIES, ties);
    level->numbers[LEVEL_WEIGHT] = hunt->settings.tracers[0].weight;
    return level;
}

struct level_file *setup_demonstration(int width, int height)
{
    static const char *const sizes[] = {"large", "medium", "small"};
    for (size_t i = 0;; i++) {
        const struct embedded_file *map =
            embedded_find(phrase_format("data/demonstration/%s.maze", sizes[i]).text);
        struct level_file *file =
            level_read("demonstration", map->text, map->size, LEVEL_NEED_PLAYABLE);
        if (i + 1 == COUNT_OF(sizes) ||
            (file->level->width <= width && file->level->height <= height))
            return file;
        level_file_free(file);
    }
}
