/* Turns the clock into ticks or expansions, at the chosen speed. */
#include "ui/watch/state.h"

#include "base/clock.h"
#include "base/memory.h"

#define FRAME_TIME (CLOCK_SECOND / 60)
#define MOST_LAG (CLOCK_SECOND / 4)        /* beyond it, lost time is not made up */
#define ROUTE_PAUSE (CLOCK_SECOND * 3 / 4) /* to see a route found slowly, or a branch dropped */
#define STRAIN_TIME (2 * FRAME_TIME)
#define PATIENCE (5 * FRAME_TIME) /* searches that take longer are shown as they come */
#define WAY_TIME (CLOCK_SECOND / 2)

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
    if (watch->time.pace == PACE_SEEKING)
        return (struct speed){"seeking a repair", speeds[COUNT_OF(speeds) - 1].rate, false};
    if (watch->time.pace != PACE_REPLAYING)
        return speeds[watch->time.speed];
    int64_t rate = history_steps(watch->hunt->history) / REPLAY_SECONDS;
    return (struct speed){"slow motion", rate > LEAST_REPLAY_RATE ? rate : LEAST_REPLAY_RATE, true};
}

const char *watch_pace_name(const struct watch *watch)
{
    return watch->time.pace == PACE_PAUSED ? "paused" : speed_now(watch).name;
}

static int64_t period(struct speed speed)
{
    return CLOCK_SECOND / speed.rate;
}

void watch_set_pace(struct watch *watch, enum watch_pace pace)
{
    struct hunt *hunt = watch->hunt;
    struct watch_time *time = &watch->time;
    /* The game may be a few still ticks past the moment shown, which no step could come back to. */
    if (pace == PACE_REPLAYING || (pace != PACE_RUNNING && !hunt->history->queries))
        hunt_show(hunt, hunt->history->now, pace == PACE_REPLAYING ? 0 : hunt->history->step);
    time->pace = pace;
    time->paid = clock_now();
    if (pace == PACE_REPLAYING && tracer_dropped(watch_tracer(watch)))
        time->paid += ROUTE_PAUSE;
    time->due = pace == PACE_PAUSED ? 0 : time->paid + period(speed_now(watch));
    time->seek_end = hunt->game->state.tick + SEEK_TICKS;
}

/* A lesson about a fox that stands still is a lesson about one search. */
void watch_time_start(struct watch *watch)
{
    bool still = watch_lesson_pages(watch) > 0 && watch->hunt->settings.fox == FOX_IDLE;
    watch->hunt->patience = PATIENCE;
    watch->time = (struct watch_time){.speed = USUAL_SPEED};
    watch_set_pace(watch, still ? PACE_REPLAYING : PACE_RUNNING);
}

void watch_change_speed(struct watch *watch, int change)
{
    int speed = watch->time.speed + change;
    if (speed >= 0 && speed < (int)COUNT_OF(speeds))
        watch->time.speed = speed;
    if (watch->time.pace == PACE_PAUSED)
        watch_notify(watch, "It will go on at %s.", speeds[watch->time.speed].name);
    else
        watch_set_pace(watch, PACE_RUNNING);
}

void watch_step(struct watch *watch, int direction, bool by_expansion)
{
    watch_set_pace(watch, PACE_PAUSED);
    if (direction > 0 && by_expansion)
        hunt_step_forward(watch->hunt, 1);
    else if (direction > 0)
        hunt_forward(watch->hunt);
    else if (!(by_expansion ? hunt_step_back(watch->hunt) : hunt_back(watch->hunt)))
        watch_notify(watch, "The history goes back no further.");
    watch_set_pace(watch, PACE_PAUSED);
}

void watch_steer(struct watch *watch, enum game_command command)
{
    struct hunt *hunt = watch->hunt;
    int cell = hunt->game->state.fox.cell;
    bool steps =
        command >= COMMAND_UP && command <= COMMAND_LEFT &&
        game_step_toward(hunt->game, (enum direction)(command - COMMAND_UP)) != GRID_NO_CELL;
    hunt_tick(hunt, command);
    if (watch->time.pace != PACE_PAUSED || !steps)
        return;
    for (int i = 0; i < GAME_TICKS_PER_SECOND && hunt->game->state.fox.cell == cell; i++)
        hunt_tick(hunt, COMMAND_NONE);
}

static void expand(struct watch *watch, int64_t count)
{
    const struct history *history = watch->hunt->history;
    bool replaying = watch->time.pace == PACE_REPLAYING;
    if (!replaying || history->step != TRACER_WHOLE)
        hunt_step_forward(watch->hunt, count);
    if (history->step != TRACER_WHOLE)
        return;
    if (replaying)
        watch_set_pace(watch, PACE_PAUSED);
    else
        watch->time.paid = clock_now() + (history_steps(history) ? ROUTE_PAUSE : ROUTE_PAUSE / 4);
}

/* The first tracer that repaired or restarted a search that is shown; -1 for none. */
static int find_repair(const struct history *history)
{
    for (int tracer = 0; tracer < history->tracer_count; tracer++) {
        const struct round *round = history->tracers[tracer]->round;
        for (const struct answer *answer = round->answers; answer < round->answers + round->count;
             answer++)
            if ((history->hunter == ROUND_ALL || history->hunter == answer->plan.hunter) &&
                (answer->work == PLAN_REPAIRED || answer->work == PLAN_RESTARTED))
                return tracer;
    }
    return -1;
}

static void check_seeking(struct watch *watch)
{
    int tracer = find_repair(watch->hunt->history);
    if (tracer >= 0)
        watch->tracer = tracer;
    else if (watch->hunt->game->state.tick < watch->time.seek_end)
        return;
    else
        watch_notify(watch,
                     "No repair or restart came in %d ticks. Only a planner that keeps its "
                     "search has them.",
                     SEEK_TICKS);
    watch_set_pace(watch, PACE_PAUSED);
}

static bool run_ticks(struct watch *watch, int64_t count, int64_t end)
{
    struct hunt *hunt = watch->hunt;
    bool changed = hunt->history->step != TRACER_WHOLE;
    if (changed)
        hunt_forward(hunt);
    do {
        bool moved = hunt_tick(hunt, COMMAND_NONE);
        changed |= moved;
        if (moved && watch->time.pace == PACE_SEEKING)
            check_seeking(watch);
    } while (--count > 0 && watch->time.pace != PACE_PAUSED && clock_now() < end);
    return changed;
}

void watch_give_way(struct watch *watch)
{
    struct watch_time *time = &watch->time;
    if (time->strained && time->pace != PACE_PAUSED && !watch->hunt->by_hand)
        time->due = clock_now() + WAY_TIME;
}

bool watch_pass_time(struct watch *watch)
{
    struct watch_time *time = &watch->time;
    struct history *history = watch->hunt->history;
    if (history->queries) {
        history_work(history, PATIENCE);
        if (time->pace == PACE_SEEKING)
            check_seeking(watch);
        return true;
    }
    int64_t now = clock_now();
    if (time->pace == PACE_PAUSED || now < time->due)
        return false;

    struct speed speed = speed_now(watch);
    if (now - time->paid > period(speed) + MOST_LAG)
        time->paid = now - period(speed);
    int64_t count = (now - time->paid) / period(speed);
    time->paid += count * period(speed);

    bool changed = true;
    if (speed.by_expansion)
        expand(watch, count);
    else
        changed = run_ticks(watch, count, now + FRAME_TIME * 2 / 3);

    int64_t spent = clock_now() - now;
    if (changed || spent > STRAIN_TIME)
        time->strained = spent > STRAIN_TIME;

    int64_t due = time->paid + period(speed);
    if (time->pace != PACE_PAUSED)
        time->due = due > now + FRAME_TIME ? due : now + FRAME_TIME;
    return changed;
}
