/* hounded slide: a search or a chase as an SVG picture, still or moving. */
#include "cli/command.h"
#include "slide/storyboard.h"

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

static enum status draw_search(const struct arguments *arguments, const struct level_file *file,
                               struct storyboard board)
{
    const char *of_chase =
        arguments_any(arguments, OPTION_LIST(&option_tick, &option_edit, &option_enemy));
    if (of_chase)
        return report("--%s is for a chase, so it cannot go with --from and --to", of_chase);
    struct point start;
    if (!arguments_point(arguments, &option_from, &start) || !arguments_has(arguments, &option_to))
        return report("--from and --to go together");
    const struct level *level = level_file_seen_from(file, start);
    struct grid *grid = level_grid(level);
    struct plan query = {.from = options_cell(arguments, &option_from, grid),
                         .to = options_cell(arguments, &option_to, grid)};
    struct setup_choices choices = options_setup(arguments);
    struct hunt_settings settings;
    struct error error;
    enum status status = STATUS_UNUSABLE;
    if (query.from != GRID_NO_CELL && query.to != GRID_NO_CELL) {
        char *text = nullptr;
        if (setup_settings(level, &choices, &settings, &error)) {
            for (int i = 0; i < settings.tracer_count; i++)
                settings.tracers[i].short_life = true;
            text = storyboard_search(board, level, grid, settings.tracers, settings.tracer_count,
                                     query, &error);
        }
        status = output_write(arguments_text(arguments, &option_svg), text, &error);
    }
    grid_free(grid);
    return status;
}

static enum status draw_chase(const struct arguments *arguments, const struct level *level,
                              struct storyboard board)
{
    struct setup_choices choices = options_setup(arguments);
    struct storyboard_chase chase = {(int)arguments_number(arguments, &option_enemy, 1) - 1,
                                     arguments_text(arguments, &option_edit),
                                     arguments_number(arguments, &option_tick, STORYBOARD_NO_TICK)};
    struct error error;
    char *text = storyboard_chase(board, level, &choices, chase, &error);
    return output_write(arguments_text(arguments, &option_svg), text, &error);
}

static enum status run(const struct arguments *arguments)
{
    struct level_file *file = load_level(arguments, arguments->operands[0], LEVEL_NEED_MAP);
    if (!file)
        return STATUS_UNUSABLE;
    struct storyboard board = {storyboard_title(file),
                               arguments_number(arguments, &option_step, TRACER_WHOLE),
                               .animated = arguments_has(arguments, &option_animate)};
    enum status status = arguments_any(arguments, OPTION_LIST(&option_from, &option_to))
                             ? draw_search(arguments, file, board)
                             : draw_chase(arguments, file->level, board);
    level_file_free(file);
    return status;
}

const struct command command_slide = {
    .name = "slide",
    .operands = "LEVEL",
    .summary = "Draw a search or a chase as an SVG, still or moving.",
    .details = "It draws what 'watch' shows: an enemy's search, under each algorithm side by\n"
               "side. On a map of up to 1000 cells, each cell has its g, h and f, and an arrow\n"
               "to its parent. X,Y is column and row, from 0,0 at the top left.\n",
    .options = OPTION_LIST(&option_svg, &option_step, &option_animate, &option_from, &option_to,
                           &option_tick, &option_edit, &option_enemy, OPTIONS_PANES, &option_tiles),
    .examples = "  hounded slide dijkstra-astar --step 12 --svg step-12.svg\n"
                "  hounded slide grid.txt --from 0,0 --to 4,4 --algo astar --animate > astar.svg\n"
                "  hounded slide replanning --edit 30:5,7 --tick 120 --animate --svg repair.svg\n",
    .run = run,
};
