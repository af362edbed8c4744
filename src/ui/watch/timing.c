/* Turns real time into ticks or expansions of the hunt, at the chosen speed. */
#include "ui/watch/state.h"

#include "base/clock.h"
#include "base/number.h"

constexpr int64_t FRAME_TIME = CLOCK_ONE_SECOND / 60;
constexpr int64_t MOST_LAG = CLOCK_ONE_SECOND / 4; /* beyond it, lost time is not made up */
/* To see a route found slowly, or a branch dropped. */
constexpr int64_t ROUTE_PAUSE = CLOCK_ONE_SECOND * 3 / 4;
constexpr int64_t OVERLOAD_TIME = 2 * FRAME_TIME;
constexpr int64_t PATIENCE = 5 * FRAME_TIME; /* searches that take longer are shown as they come */
constexpr int64_t INPUT_WAIT = CLOCK_ONE_SECOND / 2;

enum {
    REPLAY_SECONDS = 5,
    LEAST_REPLAY_RATE = 6,
    SEEK_TICKS = 120 * GAME_TICKS_PER_SECOND,
    USUAL_SPEED = 9,
};

static const struct speed {
    const char *name;
    int64_t rate; /* a second */
    bool by_expansion;
} speeds[] = {
    {"1 cell/s", 1, true},          {"4 cells/s", 4, true},     {"15 cells/s", 15, true},
    {"60 cells/s", 60, true},       {"500 cells/s", 500, true}, {"5000 cells/s", 5000, true},
    {"50000 cells/s", 50000, true}, {"speed 1/10", 3, false},   {"speed 1/5", 6, false},
    {"speed 1/2", 15, false},       {"speed 1", 30, false},     {"speed 2", 60, false},
    {"speed 5", 150, false},        {"speed 20", 600, false},   {"speed 100", 3000, false},
};

static struct speed speed_now(const struct watch *watch)
{
    if (watch->timing.pace == PACE_SEEKING)
        return (struct speed){"seeking a repair", speeds[COUNT_OF(speeds) - 1].rate, false};
    if (watch->timing.pace != PACE_REPLAYING)
        return speeds[watch->timing.speed];
    int64_t rate = hunt_steps(watch->hunt) / REPLAY_SECONDS;
    return (struct speed){"slow motion", rate > LEAST_REPLAY_RATE ? rate : LEAST_REPLAY_RATE, true};
}

const char *timing_pace_name(const struct watch *watch)
{
    return watch->timing.pace == PACE_PAUSED ? "paused" : speed_now(watch).name;
}

static int64_t period(struct speed speed)
{
    return CLOCK_ONE_SECOND / speed.rate;
}

void timing_set_pace(struct watch *watch, enum watch_pace pace)
{
    struct hunt *hunt = watch->hunt;
    /* Ticks on which nothing changed are not in the history: go back to the last one that is. */
    if (pace == PACE_REPLAYING || (pace != PACE_RUNNING && !hunt->unfinished))
        hunt_show(hunt, hunt->now, pace == PACE_REPLAYING ? 0 : hunt->step);
    watch->timing.pace = pace;
    watch->timing.owes_step = false;
    watch->timing.awaits_program = hunt_awaits_program(hunt);
    watch->timing.played_until = clock_now();
    if (pace == PACE_REPLAYING && tracer_dropped(watch_tracer(watch)))
        watch->timing.played_until += ROUTE_PAUSE;
    watch->timing.due =
        pace == PACE_PAUSED ? 0 : watch->timing.played_until + period(speed_now(watch));
    watch->timing.seek_end = hunt->game->state.tick + SEEK_TICKS;
}

void timing_start(struct watch *watch, enum watch_pace pace)
{
    hunt_set_patience(watch->hunt, PATIENCE);
    watch->timing = (struct timing){.speed = USUAL_SPEED};
    timing_set_pace(watch, pace);
}

void timing_change_speed(struct watch *watch, int change)
{
    watch->timing.speed = clamp(watch->timing.speed + change, 0, (int)COUNT_OF(speeds) - 1);
    if (watch->timing.pace == PACE_PAUSED)
        watch_notify(watch, "It will go on at %s.", speeds[watch->timing.speed].name);
    else
        timing_set_pace(watch, PACE_RUNNING);
}

/* A step is owed while a learner's fox is thinking about it. */
static void end_step(struct watch *watch)
{
    if (!watch->hunt->fox_thinks) {
        timing_set_pace(watch, PACE_PAUSED);
        return;
    }
    watch->timing.owes_step = watch->timing.awaits_program = true;
    watch->timing.due = clock_now();
}

/* Pauses, then moves on or back by one tick or one expansion. */
static void step(struct watch *watch, int direction, bool by_expansion)
{
    if (watch->timing.owes_step && direction > 0)
        return;
    timing_set_pace(watch, PACE_PAUSED);
    bool waits = watch->hunt->by_hand && hunt_is_puzzle(watch->hunt) &&
                 watch->hunt->step == TRACER_WHOLE &&
                 game_due_enemy(watch->hunt->game) == GAME_NO_ENEMY;
    if (direction > 0 && by_expansion)
        hunt_step_forward(watch->hunt, 1);
    else if (direction > 0 && waits)
        hunt_tick(watch->hunt, COMMAND_WAIT);
    else if (direction > 0)
        hunt_forward(watch->hunt);
    else if (!(by_expansion ? hunt_step_back(watch->hunt) : hunt_back(watch->hunt)))
        watch_notify(watch, "The history goes back no further.");
    end_step(watch);
}

void timing_step_tick(struct watch *watch, int direction)
{
    step(watch, direction, false);
}

void timing_step_expansion(struct watch *watch, int direction)
{
    step(watch, direction, true);
}

/* Gives the viewer's command to the fox at once. While paused, time passes for one step only. */
void timing_steer(struct watch *watch, int command)
{
    struct hunt *hunt = watch->hunt;
    int cell = hunt->game->state.fox.cell;
    bool steps =
        command >= COMMAND_UP && command <= COMMAND_LEFT &&
        game_step_toward(hunt->game, (enum direction)(command - COMMAND_UP)) != GRID_NO_CELL;
    hunt_tick(hunt, (enum game_command)command);
    if (watch->timing.pace != PACE_PAUSED || !steps || hunt_is_puzzle(hunt))
        return;
    for (int i = 0; i < GAME_TICKS_PER_SECOND && hunt->game->state.fox.cell == cell; i++)
        hunt_tick(hunt, COMMAND_NONE);
}

static void expand(struct watch *watch, int64_t count)
{
    const struct hunt *hunt = watch->hunt;
    bool replaying = watch->timing.pace == PACE_REPLAYING;
    if (!replaying || hunt->step != TRACER_WHOLE)
        hunt_step_forward(watch->hunt, count);
    if (hunt->step != TRACER_WHOLE || hunt_awaits_program(watch->hunt))
        return;
    if (replaying)
        timing_set_pace(watch, PACE_PAUSED);
    else
        watch->timing.played_until =
            clock_now() + (hunt_steps(hunt) ? ROUTE_PAUSE : ROUTE_PAUSE / 4);
}

/* The first tracer that repaired or restarted a search that is shown; -1 for none. */
static int find_repair(const struct hunt *hunt)
{
    for (int tracer = 0; tracer < hunt->settings.tracer_count; tracer++) {
        const struct round *round = hunt->tracers[tracer]->round;
        for (const struct answer *answer = round->answers; answer < round->answers + round->count;
             answer++)
            if ((hunt->hunter == ROUND_ALL || hunt->hunter == answer->plan.hunter) &&
                (answer->work == PLAN_REPAIRED || answer->work == PLAN_RESTARTED))
                return tracer;
    }
    return -1;
}

static void check_seeking(struct watch *watch)
{
    int tracer = find_repair(watch->hunt);
    if (tracer >= 0)
        watch->tracer = tracer;
    else if (watch->hunt->game->state.tick < watch->timing.seek_end)
        return;
    else
        watch_notify(watch,
                     "No repair or restart came in %d ticks. Only a planner that keeps its "
                     "search has them.",
                     SEEK_TICKS);
    timing_set_pace(watch, PACE_PAUSED);
}

static bool run_ticks(struct watch *watch, int64_t count, int64_t end)
{
    struct hunt *hunt = watch->hunt;
    bool changed = hunt->step != TRACER_WHOLE;
    if (changed)
        hunt_forward(hunt);
    do {
        bool was_won = hunt_is_won(hunt);
        bool moved = hunt_tick(hunt, COMMAND_NONE);
        changed |= moved;
        if (moved && watch->timing.pace == PACE_SEEKING)
            check_seeking(watch);
        if (game_is_over(hunt->game))
            timing_set_pace(watch, PACE_PAUSED);
        if (moved && hunt_is_won(hunt) && !hunt->by_hand && !was_won) {
            timing_set_pace(watch, PACE_PAUSED);
            watch_notify(watch,
                         "Your fox has finished; R starts again. It cannot lose here: to see "
                         "a real run, use hounded sim --record, then hounded replay.");
        }
    } while (--count > 0 && watch->timing.pace != PACE_PAUSED && !hunt_awaits_program(hunt) &&
             clock_now() < end);
    return changed;
}

/* After a key or a click: an overloaded hunt stands still for a little, in case more follow. */
void timing_wait_for_input(struct watch *watch)
{
    if (watch->timing.overloaded && watch->timing.pace != PACE_PAUSED && !watch->hunt->by_hand)
        watch->timing.due = clock_now() + INPUT_WAIT;
}

/* Plays the ticks or expansions that have fallen due, and sets the time of the next frame. */
static bool catch_up(struct watch *watch, int64_t now)
{
    struct timing *timing = &watch->timing;
    struct speed speed = speed_now(watch);
    if (now - timing->played_until > period(speed) + MOST_LAG)
        timing->played_until = now - period(speed);
    int64_t count = (now - timing->played_until) / period(speed);
    timing->played_until += count * period(speed);

    bool changed = true;
    if (speed.by_expansion)
        expand(watch, count);
    else
        changed = run_ticks(watch, count, now + FRAME_TIME * 2 / 3);

    int64_t spent = clock_now() - now, due = timing->played_until + period(speed);
    if (changed || spent > OVERLOAD_TIME)
        timing->overloaded = spent > OVERLOAD_TIME;
    if (timing->pace != PACE_PAUSED)
        timing->due = due > now + FRAME_TIME ? due : now + FRAME_TIME;
    return changed;
}

/* Does what is due, in a frame's time at most. Returns whether anything may look different. */
bool timing_advance(struct watch *watch)
{
    struct timing *timing = &watch->timing;
    bool changed = true, running = timing->pace != PACE_PAUSED;
    int64_t now = clock_now();
    if (watch->hunt->unfinished) {
        /* What a slow heuristic has been waited for stays long enough to be seen. */
        if (hunt_work(watch->hunt, PATIENCE) && timing->awaits_program && running)
            timing->due = clock_now() + INPUT_WAIT;
        if (timing->pace == PACE_SEEKING)
            check_seeking(watch);
    } else if (timing->owes_step) {
        hunt_forward(watch->hunt);
        end_step(watch);
    } else {
        changed = running && now >= timing->due && catch_up(watch, now);
    }
    changed |= timing->awaits_program != hunt_awaits_program(watch->hunt);
    timing->awaits_program = hunt_awaits_program(watch->hunt);
    return changed;
}
