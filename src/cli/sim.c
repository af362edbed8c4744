/* hounded sim: the real game, played by a program, with no screen: one run told tick by tick, or a
 * table of many. */
#include "base/memory.h"
#include "cli/command.h"
#include "cli/common/plans.h"
#include "game/meddle.h"
#include "learner/player.h"
#include "replay/recording.h"
#include "solve/bot.h"
#include "trace/narrate.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    WANDER_TICKS = 60 * GAME_TICKS_PER_SECOND,
    PLAY_TICKS = 600 * GAME_TICKS_PER_SECOND,
    MOST_SHOWN = 8, /* plans in a line of text */
};

static const char *const player_names[] = {"wander", "auto", "idle", nullptr};
static const enum bot_kind player_kinds[] = {BOT_WANDER, BOT_AUTO, BOT_IDLE};

static const struct option_spec option_player = {
    "player", "NAME", "who plays the fox (default: wander, or auto to --trace a puzzle)",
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

static const struct table_column result_columns[] = {
    {"Seed", 0, 4, "seed"},   {"Result", 2, -7, "result"}, {"Time", 2, 11, nullptr},
    {"Gems", 2, 7, nullptr},  {"Caught", 2, 6, nullptr},   {"Score", 2, 6, "score"},
    {"Stars", 2, 5, "stars"}, {"Level", 2, 0, nullptr},
};

/* What the command line asks of every run. */
struct sim {
    const struct arguments *arguments;
    bool json, only_summary;
    struct game_options options;
    enum bot_kind bot;
    struct program *program; /* plays in place of the bot; or NULL */
    int64_t ticks;           /* the most to run */
};

struct run {
    struct game *game;
    struct bot *bot; /* one of these two is NULL */
    struct player *player;
    enum game_command command; /* of the last tick */
    int64_t turns_left;
    int64_t refused; /* commands that were no move in a puzzle, and so took no tick */
    int64_t plans, expanded, gave_up;

    /* For --trace. They are held until the tick ends, when it is known what work they were. */
    struct search_event *expansions;
    size_t expansion_count, expansion_capacity;
};

/* False, with the cause and nothing to release, if the level cannot be played so. */
static bool start_run(struct run *run, const struct sim *sim, const struct level *level,
                      struct error *error)
{
    *run = (struct run){game_new(level, sim->options, error), .turns_left = sim->ticks};
    if (run->game && sim->program)
        run->player = player_new(run->game, sim->program);
    else if (run->game)
        run->bot = bot_new(run->game, sim->bot, run->game->options.seed);
    return run->game != nullptr;
}

static void release_run(struct run *run)
{
    player_free(run->player);
    bot_free(run->bot);
    game_free(run->game);
    free(run->expansions);
}

/* Runs one tick. False if the game, the limit or a program's failure has ended the run. */
static bool advance(struct run *run)
{
    /* A refused command counts too, or a fox that walks into a wall would never stop. */
    for (; run->turns_left-- > 0 && !game_is_over(run->game); run->refused++) {
        if (run->bot)
            run->command = bot_command(run->bot);
        else if (player_command(run->player, PROGRAM_TO_THE_END, &run->command) != PROGRAM_ANSWERED)
            return false;
        if (game_tick(run->game, run->command))
            return true;
    }
    return false;
}

static const char *name_result(const struct game *game)
{
    return game_is_over(game) ? game_phase_names[game->state.phase] : "stopped";
}

static void note_expansion(void *context, const struct search_event *event)
{
    struct run *run = context;
    if (event->kind != SEARCH_EXPAND)
        return;
    run->expansions = memory_reserve(run->expansions, &run->expansion_capacity,
                                     run->expansion_count + 1, sizeof *event);
    run->expansions[run->expansion_count++] = *event;
}

static const char *name_work(enum plan_outcome outcome)
{
    static const char *const names[PLAN_GAVE_UP + 1] = {
        [PLAN_RESUMED] = "resume", [PLAN_REPAIRED] = "repair", [PLAN_RESTARTED] = "restart"};
    return names[outcome] ? names[outcome] : "search";
}

/* Prints and forgets the expansions held, which made these plans. */
static void print_expansions(struct run *run, const struct plan *plans, int count, bool json)
{
    const struct game *game = run->game;
    enum plan_outcome *outcomes = memory_new(game->enemy_count, sizeof *outcomes);
    for (int i = 0; i < count; i++)
        outcomes[plans[i].hunter] = plans[i].outcome;
    struct printer printer = plans_trace_printer(game->planner, game->grid, json, true);
    int64_t step = 0;
    for (size_t i = 0; i < run->expansion_count; i++) {
        const struct search_event *event = &run->expansions[i];
        step = i && event->hunter == event[-1].hunter ? step + 1 : 1;
        printer_open(&printer, nullptr, '{');
        printer_integer(&printer, "tick", game->state.tick);
        printer_integer(&printer, "enemy", event->hunter);
        printer_column(&printer, "%c%d", tile_types[game->enemies[event->hunter].kind].first,
                       event->hunter);
        printer_text(&printer, "work", name_work(outcomes[event->hunter]));
        plans_print_expansion(&printer, game->planner, event, step);
        printer_close(&printer);
    }
    free(outcomes);
    run->expansion_count = 0;
}

/* One step of a puzzle's enemy, with its search. The last step is followed by the tick's plans. */
static void trace_step(struct run *run, bool json)
{
    struct plan plan = game_step_enemy(run->game);
    size_t own = (size_t)plan.expanded, later = run->expansion_count - own;
    if (!own)
        return;
    run->expansion_count = own;
    print_expansions(run, &plan, 1, json);
    memmove(run->expansions, run->expansions + own, later * sizeof *run->expansions);
    run->expansion_count = later;
}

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

/* Counts and prints a tick's plans. `revision` is the map's before the tick and its edits. */
static void tell_tick(const struct sim *sim, struct run *run, uint64_t revision)
{
    const struct game *game = run->game;
    run->plans += game->plan_count;
    for (int i = 0; i < game->plan_count; i++) {
        run->expanded += game->plans[i].expanded;
        run->gave_up += game->plans[i].outcome == PLAN_GAVE_UP;
    }
    if (run->expansion_count)
        print_expansions(run, game->plans, game->plan_count, sim->json);
    if (sim->json)
        plans_print_tick(stdout, game->state.tick, game->grid, game->state.fox.cell, revision,
                         game->plans, game->plan_count);
    else if (!sim->only_summary)
        print_tick(game);
}

static void print_summary(const struct run *run)
{
    const struct game *game = run->game;
    const struct game_state *state = &game->state;
    printf("%s after %" PRId64 " tick%s: ", name_result(game), state->tick,
           text_plural(state->tick));
    if (game->ruleset->counts_moves)
        printf("moves %" PRId64, state->clock);
    else
        printf("time %.2f s", (double)game_milliseconds(state->clock) / 1000);
    printf(", score %d, gems %d of %d, lives lost %d\n", state->score,
           game->gem_count - state->gems_left, game->gem_count, state->lives_lost);
    printf("%s: %" PRId64 " plans, %" PRId64 " cells expanded in all, %.2f a plan; %s\n",
           algorithm_names[game->options.planner.algorithm], run->plans, run->expanded,
           run->plans ? (double)run->expanded / (double)run->plans : 0.0,
           planner_is_exact(game->planner) ? "every route is a cheapest one"
                                           : "routes may not be the cheapest");
}

static void print_closing(const struct run *run, bool json)
{
    if (!json)
        print_summary(run);
    if (run->gave_up)
        report("'%s' met its bound on work in %" PRId64 " plans, which are shown with no route",
               algorithm_names[run->game->options.planner.algorithm], run->gave_up);
    if (run->refused)
        report("note: %" PRId64 " of the answers could not be played, so they were no move",
               run->refused);
    if (run->player && player_blocked_steps(run->player))
        report("note: %" PRId64 " of the answers were steps not in 'ways', so the fox waited",
               player_blocked_steps(run->player));
}

/* False after a complaint. */
static bool play(const struct sim *sim, struct run *run, struct recording *recording)
{
    struct game *game = run->game;
    if (arguments_has(sim->arguments, &option_trace)) {
        planner_observe(game->planner, note_expansion, run);
        game_play_stepwise(game);
    }
    struct edit_list edits;
    struct error error;
    bool edited =
        edit_list_read(&edits, arguments_text(sim->arguments, &option_edit), game->grid, &error);
    if (edit_list_is_due(&edits, game)) {
        game_plan(game); /* so that the enemies have a search to repair */
        tell_tick(sim, run, game->grid->revision);
    }
    while (edited && !ferror(stdout)) {
        uint64_t revision = game->grid->revision;
        edited = edit_list_apply(&edits, game, &error);
        if (!edited || !advance(run))
            break;
        while (game_due_enemy(game) != GAME_NO_ENEMY)
            trace_step(run, sim->json);
        if (recording)
            recording_add(recording, game, run->command);
        tell_tick(sim, run, revision);
    }
    if (!edited)
        report("%s", error.message);
    else if (edit_list_last_tick(&edits) > game->state.tick)
        report("note: --edit names tick %" PRId64 ", but the run ended at %" PRId64,
               edit_list_last_tick(&edits), game->state.tick);
    free(edits.items);
    return edited;
}

static enum status play_and_record(const struct sim *sim, struct run *run)
{
    struct error error;
    const char *path = arguments_text(sim->arguments, &option_record);
    if (path && !recording_is_allowed(run->game, &error))
        return report("%s", error.message);
    struct recording *recording = path ? recording_new(run->game) : nullptr;
    enum status status = play(sim, run, recording) ? STATUS_SUCCESS : STATUS_UNUSABLE;
    if (status == STATUS_SUCCESS && !(sim->program && program_failure(sim->program)))
        print_closing(run, sim->json);
    status = status_worse(status, report_program(sim->program, nullptr));

    /* A run that a program's failure cut short is kept too, to show what led up to it. */
    bool worth_keeping = path && (status == STATUS_SUCCESS || recording->tick_count);
    if (worth_keeping && !recording_save(recording, path, &error))
        status = report("%s", error.message);
    else if (worth_keeping && recording_is_outrun(recording, run->game))
        report("%s holds only the first %d ticks: the limit for a replay is %d hours", path,
               recording->tick_count, RECORDING_MAX_HOURS);
    recording_free(recording);
    return status;
}

static enum status tell_run(struct sim sim, const struct level *level)
{
    /* A wanderer makes a chase of a puzzle, whose trace would then not be what `watch` shows. */
    if (sim.options.sandbox && level_is_puzzle(level) &&
        arguments_has(sim.arguments, &option_trace) &&
        !arguments_has(sim.arguments, &option_player)) {
        sim.options.sandbox = false;
        sim.bot = BOT_AUTO;
    }
    struct run run;
    struct error error;
    if (!start_run(&run, &sim, level, &error))
        return report("%s", error.message);
    enum status status = play_and_record(&sim, &run);
    release_run(&run);
    return status;
}

static void print_result(struct printer *printer, const struct game *game, const char *level,
                         const char *failure)
{
    const struct game_state *state = &game->state;
    int gems = game->gem_count - state->gems_left;
    printer_open(printer, nullptr, '{');
    printer_text(printer, "level", level);
    printer_integer(printer, "seed", (int64_t)game->options.seed);
    printer_text(printer, "result", failure ? "failed" : name_result(game));
    printer_truth(printer, "won", state->phase == PHASE_WON);
    printer_integer(printer, "ticks", state->tick);
    if (game->ruleset->counts_moves)
        printer_integer(printer, "moves", state->clock);
    else
        printer_format(printer, "seconds", "%.3f", (double)game_milliseconds(state->clock) / 1000);
    printer_column(printer, "%s", ruleset_time(game->ruleset, state->clock).text);
    printer_column(printer, "%d/%d", gems, game->gem_count);
    printer_column(printer, "%d", state->lives_lost);
    printer_integer(printer, "score", state->score);
    printer_integer(printer, "stars", game_stars(game));
    printer_integer(printer, "gems", gems);
    printer_integer(printer, "gems_left", state->gems_left);
    printer_integer(printer, "lives_lost", state->lives_lost);
    if (failure)
        printer_text(printer, "error", failure);
    printer_column(printer, "%s", level);
    printer_close(printer);
}

/* The results of many runs, to grade a fox by. */
struct grades {
    struct printer printer;
    int64_t runs, wins, failures, score, stars;
};

/* False if there is no point in going on. A program's failure is no such case. */
static bool grade_run(const struct sim *sim, const struct pack_level *level, struct grades *grades)
{
    struct run run;
    struct error error;
    if (!start_run(&run, sim, level->file->level, &error)) {
        report("%s: %s", level->name, error.message);
        return false;
    }
    while (advance(&run))
        continue;
    const char *failure = sim->program ? program_failure(sim->program) : nullptr;
    if (!sim->only_summary)
        print_result(&grades->printer, run.game, level->name, failure);
    bool is_written = fflush(stdout) == 0;
    grades->runs++;
    grades->wins += run.game->state.phase == PHASE_WON;
    grades->failures += failure != nullptr;
    grades->score += run.game->state.score;
    grades->stars += game_stars(run.game);
    if (failure)
        report_program(sim->program,
                       phrase_format("%.60s, seed %" PRIu64, level->name, sim->options.seed).text);
    release_run(&run);
    return is_written;
}

static enum status grade_packs(struct sim sim, struct pack *const *packs)
{
    struct grades grades = {.printer = {stdout, .columns = result_columns,
                                        .column_count = sim.json ? 0 : COUNT_OF(result_columns)}};
    uint64_t first_seed = sim.options.seed;
    int64_t seeds = arguments_number(sim.arguments, &option_seeds, 1);
    for (int pack = 0; pack < sim.arguments->operand_count; pack++)
        for (int64_t i = 0; i < packs[pack]->count * seeds; i++) {
            /* A replay's seed, like --seed, has 63 bits. */
            sim.options.seed = (first_seed + (uint64_t)(i % seeds)) & INT64_MAX;
            if (!grade_run(&sim, &packs[pack]->levels[i / seeds], &grades))
                return STATUS_UNUSABLE;
        }
    if (!sim.json)
        printf("Won %" PRId64 " of %" PRId64 " run%s, with %" PRId64
               " star%s and a score of %" PRId64 ".\n",
               grades.wins, grades.runs, text_plural(grades.runs), grades.stars,
               text_plural(grades.stars), grades.score);
    fflush(stdout);
    if (grades.failures)
        return report("the program failed in %" PRId64 " of %" PRId64 " runs", grades.failures,
                      grades.runs);
    return report_program(sim.program, nullptr);
}

static enum status run_packs(const struct sim *sim, struct pack *const *packs)
{
    const struct arguments *arguments = sim->arguments;
    if (arguments->operand_count == 1 && packs[0]->count == 1 &&
        !arguments_has(arguments, &option_seeds))
        return tell_run(*sim, packs[0]->levels[0].file->level);
    const char *single =
        arguments_any(arguments, OPTION_LIST(&option_record, &option_trace, &option_edit));
    if (single)
        return report("--%s is for a single run; give one level, such as PACK/1, and no --seeds",
                      single);
    if (sim->options.sandbox)
        return report("a pack, several levels or --seeds give a table of results, but a wanderer "
                      "cannot win or lose; add --player-command, or --player auto or idle");
    return grade_packs(*sim, packs);
}

static enum status run(const struct arguments *arguments)
{
    struct sim sim = {arguments, arguments_has(arguments, &option_json),
                      arguments_has(arguments, &option_summary),
                      options_game(arguments, &option_difficulty),
                      .bot = player_kinds[arguments_number(arguments, &option_player, 0)]};
    bool has_program = arguments_has(arguments, &option_player_command);
    bool wanders = sim.bot == BOT_WANDER && !has_program;
    bool records = arguments_has(arguments, &option_record);
    if (has_program && arguments_has(arguments, &option_player))
        return report("there is one fox; leave out --player or --player-command");
    if (wanders && records)
        return report("a wanderer cannot be caught or win, so its run is no replay; "
                      "use --record with --player auto or idle");
    if (records && arguments_has(arguments, &option_edit))
        return report("a replay holds only keys; leave out --edit or --record");
    if (sim.json && sim.only_summary)
        return report("the summary is text only; leave out --json or --summary");

    sim.options.sandbox = wanders;
    sim.program = options_program(arguments, &option_player_command);
    sim.ticks = arguments_number(arguments, &option_ticks, wanders ? WANDER_TICKS : PLAY_TICKS);
    struct pack **packs = memory_new(arguments->operand_count, sizeof(struct pack *));
    bool are_sound = true;
    for (int i = 0; i < arguments->operand_count && are_sound; i++) {
        packs[i] = load_sound_pack(arguments, arguments->operands[i],
                                   wanders ? LEVEL_NEED_PLAYER : LEVEL_NEED_PLAYABLE);
        are_sound = packs[i] != nullptr;
    }
    enum status status = are_sound ? run_packs(&sim, packs) : STATUS_UNUSABLE;
    for (int i = 0; i < arguments->operand_count; i++)
        pack_free(packs[i]);
    free(packs);
    program_free(sim.program);
    return status;
}

const struct command command_sim = {
    .name = "sim",
    .operands = "LEVEL...",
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
        OPTION_LIST(&option_player, &option_player_command, &option_answer_time, &option_ticks,
                    &option_seed, &option_seeds, &option_difficulty, OPTIONS_PLANNER, &option_trace,
                    &option_edit, &option_json, &option_summary, &option_record, &option_tiles),
    .examples = "  hounded sim first-scent --player auto\n"
                "  hounded sim first-scent --ticks 600 --algo astar --summary\n"
                "  hounded sim campaign --player-command 'python3 fox.py' --seeds 3\n"
                "  hounded sim first-scent --player idle --ticks 3 --edit '3:8,1=~' --trace\n"
                "  hounded gen | hounded sim - --seed 7 --json\n",
    .run = run,
};
