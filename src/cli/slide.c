/* hounded slide: a search or a chase as an SVG picture, still or moving. */
#include "base/file.h"
#include "cli/command.h"
#include "cli/common/wishes.h"
#include "slide/storyboard.h"

#include <stdlib.h>
#include <string.h>

static const struct option_spec option_svg = {"svg", "FILE",
                                              "where to write it (default: standard output)",
                                              OPTION_OUTPUT, .output = OUTPUT_SVG};
static const struct option_spec option_step = {"step", "N", "stop after the search's Nth expansion",
                                               OPTION_INTEGER, .most = INT32_MAX};
static const struct option_spec option_animate = {
    "animate", .help = "show all up to there as a film that loops"};
static const struct option_spec option_from = {
    "from", "X,Y", "with --to: draw that one search, as 'path' makes it", OPTION_PAIR,
    .most = GRID_MAX_SIDE - 1};
static const struct option_spec option_to = {"to", "X,Y", "its goal", OPTION_PAIR,
                                             .most = GRID_MAX_SIDE - 1};
static const struct option_spec option_tick = {
    "tick", "N",
    "let the chase run to this tick, at 30 a second (default: the first search, or the last edit)",
    OPTION_INTEGER, .most = STORYBOARD_LAST_TICK};
static const struct option_spec option_enemy = {
    "enemy",        "N",        "whose search to draw, in reading order (default: 1)",
    OPTION_INTEGER, .least = 1, .most = INT32_MAX};

static bool read_end(const struct arguments *arguments, const struct option_spec *option,
                     const struct grid *grid, int *cell, struct error *error)
{
    struct point place;
    if (!arguments_point(arguments, option, &place))
        return error_set(error, "--from and --to go together");
    if (!grid_contains(grid, place.x, place.y))
        return error_set(error, "--%s %d,%d is outside the map, which ends at %d,%d", option->name,
                         place.x, place.y, grid->width - 1, grid->height - 1);
    *cell = grid_cell(grid, place.x, place.y);
    return true;
}

static char *draw_search(const struct arguments *arguments, const struct level_file *file,
                         struct storyboard board, struct error *error)
{
    static const struct option_spec *const of_chase[] = {&option_tick, &option_edit, &option_enemy,
                                                         NULL};
    for (const struct option_spec *const *option = of_chase; *option; option++)
        if (arguments_has(arguments, *option)) {
            error_set(error, "--%s is for a chase, so it cannot go with --from and --to",
                      (*option)->name);
            return NULL;
        }
    struct point start = {-1, -1};
    arguments_point(arguments, &option_from, &start);
    const struct level *level = level_file_seen_from(file, start);
    struct grid *grid = level_grid(level);
    struct setup_wishes wishes = wishes_read(arguments);
    struct hunt_settings settings;
    struct plan query = {0};
    char *text = NULL;
    if (read_end(arguments, &option_from, grid, &query.from, error) &&
        read_end(arguments, &option_to, grid, &query.to, error) &&
        setup_settings(level, &wishes, &settings, error)) {
        for (int i = 0; i < settings.tracer_count; i++)
            settings.tracers[i].short_life = true;
        text = storyboard_search(board, level, grid, settings.tracers, settings.tracer_count, query,
                                 error);
    }
    grid_free(grid);
    return text;
}

static char *draw_chase(const struct arguments *arguments, const struct level *level,
                        struct storyboard board, struct error *error)
{
    struct setup_wishes wishes = wishes_read(arguments);
    struct storyboard_chase chase = {(int)arguments_number(arguments, &option_enemy, 1) - 1,
                                     arguments_text(arguments, &option_edit),
                                     arguments_number(arguments, &option_tick, STORYBOARD_NO_TICK)};
    return storyboard_chase(board, level, &wishes, chase, error);
}

static enum status run(const struct arguments *arguments)
{
    struct level_file *file = load_level(arguments, arguments->operands[0], LEVEL_NEED_MAP);
    if (!file)
        return STATUS_UNUSABLE;
    struct storyboard board = {storyboard_title(file),
                               arguments_number(arguments, &option_step, TRACER_WHOLE),
                               .animated = arguments_has(arguments, &option_animate)};
    struct error error;
    char *text = arguments_has(arguments, &option_from) || arguments_has(arguments, &option_to)
                     ? draw_search(arguments, file, board, &error)
                     : draw_chase(arguments, file->level, board, &error);
    const char *path = arguments_text(arguments, &option_svg);
    bool done = text && (!path || file_replace(path, text, strlen(text), &error));
    if (done && !path)
        fputs(text, stdout);
    free(text);
    level_file_free(file);
    return done ? STATUS_SUCCESS : report("%s", error.message);
}

const struct command command_slide = {
    .name = "slide",
    .operands = "LEVEL",
    .summary = "Draw a search or a chase as an SVG, still or moving.",
    .details = "It draws what 'watch' shows: an enemy's search, under each algorithm side by\n"
               "side. On a map of up to 1000 cells, each cell has its g, h and f, and an arrow\n"
               "to its parent. X,Y is column and row, from 0,0 at the top left.\n",
    .options =
        OPTION_LIST(&option_svg, &option_step, &option_animate, &option_from, &option_to,
                    &option_tick, &option_edit, &option_enemy, OPTIONS_WISHES, &option_tiles),
    .examples = "  hounded slide dijkstra-astar --step 12 --svg step-12.svg\n"
                "  hounded slide grid.txt --from 0,0 --to 4,4 --algo astar --animate > astar.svg\n"
                "  hounded slide replanning --edit 30:5,7 --tick 120 --animate --svg repair.svg\n",
    .run = run,
};
