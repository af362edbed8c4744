/* hounded sim: the real game, played by a program, with no screen. */
#include "base/text.h"
#include "cli/command.h"
#include "cli/common/json.h"
#include "cli/common/load.h"
#include "cli/common/options.h"
#include "replay/recording.h"
#include "solve/bot.h"
#include "trace/narrate.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    WANDER_TICKS = 60 * GAME_TICKS_PER_SECOND,
    PLAY_TICKS = 600 * GAME_TICKS_PER_SECOND,
    MOST_SHOWN = 8, /* plans in a line of text */
};

static const char *const player_names[] = {"wander", "auto", "idle", NULL};
static const enum bot_kind player_kinds[] = {BOT_WANDER, BOT_AUTO, BOT_IDLE};

static const struct option_spec option_player = {"player", "NAME",
                                                 "who plays the fox (default: wander)",
                                                 OPTION_CHOICE, .choices = player_names};
static const struct option_spec option_ticks = {
    "ticks", "N", "the most to run, at 30 a second (default: 1800 for wander, otherwise 18000)",
    OPTION_INTEGER, .most = INT64_C(1000000000000)};
static const struct option_spec option_difficulty = {"difficulty", "NAME",
                                                     "how hard the game is (default: normal)",
                                                     OPTION_CHOICE, .choices = difficulty_names};
static const struct option_spec option_record = {"record", "FILE",
                                                 "save the run as a replay (not for wander)",
                                                 OPTION_OUTPUT, .output = OUTPUT_REPLAY};
static const struct option_spec option_summary = {"summary",
                                                  .help = "print only the closing summary"};

/* The events that a line of text tells of. */
static const char *const event_names[GAME_EVENT_COUNT] = {
    [GAME_EVENT_GEM] = "gem",
    [GAME_EVENT_EXIT_OPENED] = "exit opened",
    [GAME_EVENT_KEY] = "key",
    [GAME_EVENT_DOOR] = "door opened",
    [GAME_EVENT_LEVER] = "lever",
    [GAME_EVENT_GATES] = "gates swapped",
    [GAME_EVENT_PORTAL] = "portal",
    [GAME_EVENT_PUSHED] = "bale pushed",
    [GAME_EVENT_TRIPPED] = "tripwire",
    [GAME_EVENT_DETOUR] = "long way round",
    [GAME_EVENT_CUT_OFF] = "cut off",
    [GAME_EVENT_HORN] = "horn",
    [GAME_EVENT_SENT_HOME] = "sent home",
    [GAME_EVENT_BARRICADE] = "barricade",
    [GAME_EVENT_BARRICADE_FELL] = "barricade fell",
    [GAME_EVENT_SPOTTED] = "spotted",
    [GAME_EVENT_WAVE] = "new wave",
    [GAME_EVENT_CAUGHT] = "caught",
    [GAME_EVENT_NEW_LIFE] = "new life",
    [GAME_EVENT_WON] = "won",
};

struct simulation {
    struct game *game;
    struct bot *bot;
    struct recording *recording; /* or NULL */
    int64_t plans, expanded, gave_up;
};

static void print_plan(const struct game *game, const struct plan *plan)
{
    struct point from = grid_point(game->grid, plan->from), to = grid_point(game->grid, plan->to);
    printf(" | %c%d %d,%d > %d,%d", tile_types[game->enemies[plan->hunter].kind].first,
           plan->hunter, from.x, from.y, to.x, to.y);
    if (plan->cost == COST_NO_ROUTE)
        fputs(plan->outcome == PLAN_GAVE_UP ? " gave up" : " no route", stdout);
    else
        printf(" cost %s", narrate_cost(plan->cost).text);
    printf(" expanded %" PRId64, plan->expanded);
}

static void print_tick(const struct game *game)
{
    struct point fox = grid_point(game->grid, game->state.fox.cell);
    printf("tick %" PRId64 ": fox %d,%d", game->state.tick, fox.x, fox.y);
    for (int i = 0; i < game->plan_count && i < MOST_SHOWN; i++)
        print_plan(game, &game->plans[i]);
    if (game->plan_count > MOST_SHOWN)
        printf(" | and %d more", game->plan_count - MOST_SHOWN);
    for (int event = 0; event < GAME_EVENT_COUNT; event++)
        if (event_names[event] && game_happened(game, (enum game_event)event))
            printf(" [%s]", event_names[event]);
    putchar('\n');
}

static void print_summary(const struct simulation *simulation)
{
    const struct game *game = simulation->game;
    const struct game_state *state = &game->state;
    printf("%s after %" PRId64 " tick%s: ",
           game_is_over(game) ? game_phase_names[state->phase] : "stopped", state->tick,
           text_plural(state->tick));
    if (game->rules.puzzle)
        printf("moves %" PRId64, state->clock);
    else
        printf("time %.2f s", (double)game_milliseconds(state->clock) / 1000);
    printf(", score %d, gems %d of %d, lives lost %d\n", state->score,
           game->gem_count - state->gems_left, game->gem_count, state->lives_lost);
    printf("%s: %" PRId64 " plans, %" PRId64 " cells expanded in all, %.2f a plan; %s\n",
           algorithm_names[game->options.planner.algorithm], simulation->plans,
           simulation->expanded,
           simulation->plans ? (double)simulation->expanded / (double)simulation->plans : 0.0,
           planner_is_exact(game->planner) ? "every route is a cheapest one"
                                           : "routes may not be the cheapest");
}

static void advance(struct simulation *simulation)
{
    struct game *game = simulation->game;
    enum game_command command = bot_command(simulation->bot);
    game_tick(game, command);
    if (simulation->recording)
        recording_add(simulation->recording, game, command);
    simulation->plans += game->plan_count;
    for (int i = 0; i < game->plan_count; i++) {
        simulation->expanded += game->plans[i].expanded;
        simulation->gave_up += game->plans[i].outcome == PLAN_GAVE_UP;
    }
}

static void play(struct simulation *simulation, const struct arguments *arguments, int64_t ticks)
{
    const struct game *game = simulation->game;
    bool json = arguments_has(arguments, &option_json);
    bool each_tick = !arguments_has(arguments, &option_summary);
    while (game->state.tick < ticks && !game_is_over(game) && !ferror(stdout)) {
        uint64_t revision = game->grid->revision;
        advance(simulation);
        if (json)
            json_write_tick(stdout, game->state.tick, game->grid, game->state.fox.cell, revision,
                            game->plans, game->plan_count);
        else if (each_tick)
            print_tick(game);
    }
    if (!json)
        print_summary(simulation);
    if (simulation->gave_up)
        report("'%s' met its bound on work in %" PRId64 " plans, which are shown with no route",
               algorithm_names[game->options.planner.algorithm], simulation->gave_up);
}

static enum status simulate(struct game *game, enum bot_kind player,
                            const struct arguments *arguments)
{
    struct error error;
    const char *path = arguments_text(arguments, &option_record);
    if (path && !recording_is_allowed(game, &error))
        return report("%s", error.message);
    struct simulation simulation = {game, bot_new(game, player, game->options.seed),
                                    .recording = path ? recording_new(game) : NULL};
    play(&simulation, arguments,
         arguments_number(arguments, &option_ticks,
                          player == BOT_WANDER ? WANDER_TICKS : PLAY_TICKS));

    bool saved = !path || recording_save(simulation.recording, path, &error);
    if (path && saved && simulation.recording->tick_count < game->state.tick)
        report("%s holds only the first %d ticks: the limit for a replay is %d hours", path,
               simulation.recording->tick_count, RECORDING_MAX_HOURS);
    recording_free(simulation.recording);
    bot_free(simulation.bot);
    return saved ? STATUS_SUCCESS : report("%s", error.message);
}

static enum status run(const struct arguments *arguments)
{
    enum bot_kind player = player_kinds[arguments_number(arguments, &option_player, 0)];
    if (player == BOT_WANDER && arguments_has(arguments, &option_record))
        return report("a wanderer cannot be caught or win, so its run is no replay; "
                      "use --record with --player auto or idle");
    if (arguments_has(arguments, &option_json) && arguments_has(arguments, &option_summary))
        return report("the summary is text only; leave out --json or --summary");
    struct level_file *file =
        load_level(arguments, arguments->operands[0],
                   player == BOT_WANDER ? LEVEL_NEED_PLAYER : LEVEL_NEED_PLAYABLE);
    if (!file)
        return STATUS_UNUSABLE;

    struct game_options options = {
        .seed = (uint64_t)arguments_number(arguments, &option_seed, 1),
        .difficulty = (enum difficulty)arguments_number(arguments, &option_difficulty, 0),
        .sandbox = player == BOT_WANDER,
        .planner = options_planner(arguments, file->level->numbers[LEVEL_MOVES]),
    };
    struct error error;
    struct game *game = game_new(file->level, options, &error);
    level_file_free(file);
    if (!game)
        return report("%s", error.message);
    enum status status = simulate(game, player, arguments);
    game_free(game);
    return status;
}

const struct command command_sim = {
    .name = "sim",
    .operands = "LEVEL",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "Run the game with no screen, and print each tick's plans.",
    .details = "'wander' walks to random places, works levers and drops barricades. It cannot\n"
               "be caught or win, so the run lasts exactly --ticks. 'auto' plays to win, and\n"
               "'idle' stands still; their runs end when the game does.\n",
    .options =
        (const struct option_spec *const[]){&option_player, &option_ticks, &option_seed,
                                            &option_difficulty, OPTIONS_PLANNER, &option_json,
                                            &option_summary, &option_record, OPTIONS_LEVEL NULL},
    .examples = "  hounded sim first-scent --player auto\n"
                "  hounded sim first-scent --ticks 600 --algo astar --summary\n"
                "  hounded gen | hounded sim - --seed 7 --json\n",
    .run = run,
};
