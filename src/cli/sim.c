/* hounded sim: the real game, played by a program, with no screen. */
#include "cli/sim.h"

#include "base/memory.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/common/json.h"
#include "cli/common/load.h"
#include "cli/common/options.h"
#include "cli/common/programs.h"
#include "game/meddle.h"
#include "replay/recording.h"
#include "trace/narrate.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>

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
static const struct option_spec option_seeds = {
    "seeds",        "N",        "play each level with N seeds, from --seed on, and print a table",
    OPTION_INTEGER, .least = 1, .most = 1000000};
static const struct option_spec option_trace = {
    "trace", .help = "list each search's and each repair's expansions, with g, h and f"};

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
    printf("%s after %" PRId64 " tick%s: ", simulation_result(simulation), state->tick,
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

static void print_closing(const struct simulation *simulation, bool json)
{
    if (!json)
        print_summary(simulation);
    if (simulation->gave_up)
        report("'%s' met its bound on work in %" PRId64 " plans, which are shown with no route",
               algorithm_names[simulation->game->options.planner.algorithm], simulation->gave_up);
    if (simulation->refused)
        report("note: %" PRId64 " of the answers could not be played, so they were no move",
               simulation->refused);
    if (simulation->player && player_blocked_steps(simulation->player))
        report("note: %" PRId64 " of the answers were steps not in 'ways', so the fox waited",
               player_blocked_steps(simulation->player));
}

/* `revision` is the map's before the tick and its edits. */
static void print_news(const struct game *game, struct sim_trace *trace, uint64_t revision,
                       const struct arguments *arguments)
{
    if (trace)
        sim_trace_print(trace);
    if (arguments_has(arguments, &option_json))
        json_write_tick(stdout, game->state.tick, game->grid, game->state.fox.cell, revision,
                        game->plans, game->plan_count);
    else if (!arguments_has(arguments, &option_summary))
        print_tick(game);
}

/* False after a complaint. */
static bool play(struct simulation *simulation, struct recording *recording,
                 const struct arguments *arguments)
{
    struct game *game = simulation->game;
    struct sim_trace *trace = arguments_has(arguments, &option_trace)
                                  ? sim_trace_new(game, arguments_has(arguments, &option_json))
                                  : NULL;
    struct edit_list edits;
    struct error error;
    bool edited =
        edit_list_read(&edits, arguments_text(arguments, &option_edit), game->grid, &error);
    if (edit_list_is_due(&edits, game)) {
        simulation_plan(simulation);
        print_news(game, trace, game->grid->revision, arguments);
    }
    while (edited && !ferror(stdout)) {
        uint64_t revision = game->grid->revision;
        edited = edit_list_apply(&edits, game, &error);
        if (!edited || !simulation_advance(simulation))
            break;
        if (recording)
            recording_add(recording, game, simulation->command);
        print_news(game, trace, revision, arguments);
    }
    if (!edited)
        report("%s", error.message);
    else if (edit_list_last_tick(&edits) > game->state.tick)
        report("note: --edit names tick %" PRId64 ", but the run ended at %" PRId64,
               edit_list_last_tick(&edits), game->state.tick);
    sim_trace_free(trace);
    free(edits.items);
    return edited;
}

static enum status play_and_record(struct simulation *simulation, struct program *program,
                                   const struct arguments *arguments)
{
    const struct game *game = simulation->game;
    struct error error;
    const char *path = arguments_text(arguments, &option_record);
    if (path && !recording_is_allowed(game, &error))
        return report("%s", error.message);
    struct recording *recording = path ? recording_new(game) : NULL;
    enum status status = play(simulation, recording, arguments) ? STATUS_SUCCESS : STATUS_UNUSABLE;
    if (status == STATUS_SUCCESS && !(program && program_failure(program)))
        print_closing(simulation, arguments_has(arguments, &option_json));
    if (programs_conclude(program, NULL) != STATUS_SUCCESS)
        status = STATUS_UNUSABLE;

    /* A run that a program's failure cut short is kept too, to show what led up to it. */
    bool worth_keeping = path && (status == STATUS_SUCCESS || recording->tick_count);
    if (worth_keeping && !recording_save(recording, path, &error))
        status = report("%s", error.message);
    else if (worth_keeping && recording_is_outrun(recording, game))
        report("%s holds only the first %d ticks: the limit for a replay is %d hours", path,
               recording->tick_count, RECORDING_MAX_HOURS);
    recording_free(recording);
    return status;
}

static enum status run_one(const struct level *level, const struct sim_setup *setup,
                           const struct arguments *arguments)
{
    struct simulation simulation;
    struct error error;
    if (!simulation_start(&simulation, level, setup, &error))
        return report("%s", error.message);
    enum status status = play_and_record(&simulation, setup->program, arguments);
    simulation_release(&simulation);
    return status;
}

static enum status run_packs(struct pack *const *packs, const struct sim_setup *setup,
                             const struct arguments *arguments)
{
    static const struct option_spec *const single[] = {&option_record, &option_trace, &option_edit};
    if (arguments->operand_count == 1 && packs[0]->count == 1 &&
        !arguments_has(arguments, &option_seeds))
        return run_one(packs[0]->levels[0].file->level, setup, arguments);
    for (size_t i = 0; i < COUNT_OF(single); i++)
        if (arguments_has(arguments, single[i]))
            return report(
                "--%s is for a single run; give one level, such as PACK/1, and no --seeds",
                single[i]->name);
    if (setup->options.sandbox)
        return report("a pack, several levels or --seeds give a table of results, but a wanderer "
                      "cannot win or lose; add --player-command, or --player auto or idle");
    struct sim_table table = {
        packs, arguments->operand_count, arguments_number(arguments, &option_seeds, 1),
        arguments_has(arguments, &option_json), arguments_has(arguments, &option_summary)};
    return sim_print_table(&table, *setup);
}

/* False after a complaint, or if a level has errors. */
static bool load_all(const struct arguments *arguments, enum level_need need, struct pack **packs)
{
    for (int i = 0; i < arguments->operand_count; i++) {
        struct error error;
        packs[i] = load_pack(arguments, arguments->operands[i], need, &error);
        if (!packs[i]) {
            report("%s", error.message);
            return false;
        }
        pack_print(packs[i], stderr);
        if (pack_count_faulty(packs[i]))
            return false;
    }
    return true;
}

/* Why the options cannot go together, or NULL. */
static const char *find_clash(const struct arguments *arguments, bool wanders)
{
    bool records = arguments_has(arguments, &option_record);
    if (arguments_has(arguments, &option_player) &&
        arguments_has(arguments, &option_player_command))
        return "there is one fox; leave out --player or --player-command";
    if (wanders && records)
        return "a wanderer cannot be caught or win, so its run is no replay; "
               "use --record with --player auto or idle";
    if (records && arguments_has(arguments, &option_edit))
        return "a replay holds only keys; leave out --edit or --record";
    if (arguments_has(arguments, &option_json) && arguments_has(arguments, &option_summary))
        return "the summary is text only; leave out --json or --summary";
    return NULL;
}

static enum status run(const struct arguments *arguments)
{
    enum bot_kind bot = player_kinds[arguments_number(arguments, &option_player, 0)];
    bool wanders = bot == BOT_WANDER && !arguments_has(arguments, &option_player_command);
    const char *clash = find_clash(arguments, wanders);
    if (clash)
        return report("%s", clash);

    struct sim_setup setup = {
        .options = {.seed = (uint64_t)arguments_number(arguments, &option_seed, 1),
                    .difficulty =
                        (enum difficulty)arguments_number(arguments, &option_difficulty, 0),
                    .sandbox = wanders,
                    .planner = options_planner(arguments, 4)},
        .bot = bot,
        .program = programs_open(arguments, &option_player_command),
        .ticks = arguments_number(arguments, &option_ticks, wanders ? WANDER_TICKS : PLAY_TICKS),
    };
    if (!arguments_has(arguments, &option_moves))
        setup.options.planner.moves = 0; /* each level's own */
    struct pack **packs = memory_new(arguments->operand_count, sizeof(struct pack *));
    enum status status =
        load_all(arguments, wanders ? LEVEL_NEED_PLAYER : LEVEL_NEED_PLAYABLE, packs)
            ? run_packs(packs, &setup, arguments)
            : STATUS_UNUSABLE;
    for (int i = 0; i < arguments->operand_count; i++)
        pack_free(packs[i]);
    free(packs);
    program_free(setup.program);
    return status;
}

const struct command command_sim = {
    .name = "sim",
    .operands = "LEVEL...",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .summary = "Run the game with no screen, and print each tick's plans.",
    .details = "'wander' walks to random places, works levers and drops barricades. It cannot\n"
               "be caught or win, so the run lasts exactly --ticks. 'auto' plays to win, and\n"
               "'idle' stands still; their runs end when the game does. A pack, several levels\n"
               "or --seeds give a table of results.\n"
               "\n"
               "Your own program is sent a line of JSON whenever the fox can step, and answers\n"
               "up, right, down, left, barricade or wait. Start from a copy of\n"
               "share/hounded/starters/fox.py, under /usr/local or your own prefix.\n",
    .options =
        (const struct option_spec *const[]){
            &option_player, &option_player_command, &option_answer_time, &option_ticks,
            &option_seed, &option_seeds, &option_difficulty, OPTIONS_PLANNER, &option_trace,
            &option_edit, &option_json, &option_summary, &option_record, &option_tiles, NULL},
    .examples = "  hounded sim first-scent --player auto\n"
                "  hounded sim first-scent --ticks 600 --algo astar --summary\n"
                "  hounded sim campaign --player-command 'python3 fox.py' --seeds 3\n"
                "  hounded sim first-scent --player idle --ticks 3 --edit '3:8,1=~' --trace\n"
                "  hounded gen | hounded sim - --seed 7 --json\n",
    .run = run,
};
