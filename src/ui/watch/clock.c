#include "ui/watch/clock.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"

#define FRAME_TIME (CLOCK_SECOND / 60)
#define MOST_LAG (CLOCK_SECOND / 4)        /* beyond it, lost time is not made up */
#define ROUTE_PAUSE (CLOCK_SECOND * 3 / 4) /* to see a route found slowly, or a branch dropped */
#define STRAIN_TIME (2 * FRAME_TIME)
#define PATIENCE (5 * FRAME_TIME) /* searches that take longer are shown as they come */
#define INPUT_WAIT (CLOCK_SECOND / 2)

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

static struct speed speed_now(const struct watch_clock *clock)
{
    if (clock->pace == PACE_SEEKING)
        return (struct speed){"seeking a repair", speeds[COUNT_OF(speeds) - 1].rate, false};
    if (clock->pace != PACE_REPLAYING)
        return speeds[clock->speed];
    int64_t rate = hunt_steps(clock->watched->hunt) / REPLAY_SECONDS;
    return (struct speed){"slow motion", rate > LEAST_REPLAY_RATE ? rate : LEAST_REPLAY_RATE, true};
}

const char *watch_clock_pace_name(const struct watch_clock *clock)
{
    return clock->pace == PACE_PAUSED ? "paused" : speed_now(clock).name;
}

static int64_t period(struct speed speed)
{
    return CLOCK_SECOND / speed.rate;
}

void watch_clock_set_pace(struct watch_clock *clock, enum watch_pace pace)
{
    struct hunt *hunt = clock->watched->hunt;
    /* Ticks on which nothing changed are not in the history: go back to the last one that is. */
    if (pace == PACE_REPLAYING || (pace != PACE_RUNNING && !hunt->unfinished))
        hunt_show(hunt, hunt->now, pace == PACE_REPLAYING ? 0 : hunt->step);
    clock->pace = pace;
    clock->stepping = false;
    clock->held_up = hunt_awaits_program(hunt);
    clock->played_until = clock_now();
    if (pace == PACE_REPLAYING && tracer_dropped(watched_tracer(clock->watched)))
        clock->played_until += ROUTE_PAUSE;
    clock->due = pace == PACE_PAUSED ? 0 : clock->played_until + period(speed_now(clock));
    clock->seek_end = hunt->game->state.tick + SEEK_TICKS;
}

void watch_clock_start(struct watch_clock *clock, struct watched *watched, enum watch_pace pace)
{
    hunt_set_patience(watched->hunt, PATIENCE);
    *clock = (struct watch_clock){watched, .speed = USUAL_SPEED};
    watch_clock_set_pace(clock, pace);
}

void watch_clock_change_speed(struct watch_clock *clock, int change)
{
    clock->speed = clamp(clock->speed + change, 0, (int)COUNT_OF(speeds) - 1);
    if (clock->pace == PACE_PAUSED)
        watched_notify(clock->watched, "It will go on at %s.", speeds[clock->speed].name);
    else
        watch_clock_set_pace(clock, PACE_RUNNING);
}

static void end_step(struct watch_clock *clock)
{
    if (!clock->watched->hunt->fox_thinks) {
        watch_clock_set_pace(clock, PACE_PAUSED);
        return;
    }
    clock->stepping = clock->held_up = true;
    clock->due = clock_now();
}

void watch_clock_step(struct watch_clock *clock, int direction, bool by_expansion)
{
    if (clock->stepping && direction > 0)
        return;
    watch_clock_set_pace(clock, PACE_PAUSED);
    if (direction > 0 && by_expansion)
        hunt_step_forward(clock->watched->hunt, 1);
    else if (direction > 0)
        hunt_forward(clock->watched->hunt);
    else if (!(by_expansion ? hunt_step_back(clock->watched->hunt)
                            : hunt_back(clock->watched->hunt)))
        watched_notify(clock->watched, "The history goes back no further.");
    end_step(clock);
}

void watch_clock_steer(struct watch_clock *clock, enum game_command command)
{
    struct hunt *hunt = clock->watched->hunt;
    int cell = hunt->game->state.fox.cell;
    bool steps =
        command >= COMMAND_UP && command <= COMMAND_LEFT &&
        game_step_toward(hunt->game, (enum direction)(command - COMMAND_UP)) != GRID_NO_CELL;
    hunt_tick(hunt, command);
    if (clock->pace != PACE_PAUSED || !steps)
        return;
    for (int i = 0; i < GAME_TICKS_PER_SECOND && hunt->game->state.fox.cell == cell; i++)
        hunt_tick(hunt, COMMAND_NONE);
}

static void expand(struct watch_clock *clock, int64_t count)
{
    const struct hunt *hunt = clock->watched->hunt;
    bool replaying = clock->pace == PACE_REPLAYING;
    if (!replaying || hunt->step != TRACER_WHOLE)
        hunt_step_forward(clock->watched->hunt, count);
    if (hunt->step != TRACER_WHOLE || hunt_awaits_program(clock->watched->hunt))
        return;
    if (replaying)
        watch_clock_set_pace(clock, PACE_PAUSED);
    else
        clock->played_until = clock_now() + (hunt_steps(hunt) ? ROUTE_PAUSE : ROUTE_PAUSE / 4);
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

static void check_seeking(struct watch_clock *clock)
{
    int tracer = find_repair(clock->watched->hunt);
    if (tracer >= 0)
        clock->watched->tracer = tracer;
    else if (clock->watched->hunt->game->state.tick < clock->seek_end)
        return;
    else
        watched_notify(clock->watched,
                       "No repair or restart came in %d ticks. Only a planner that keeps its "
                       "search has them.",
                       SEEK_TICKS);
    watch_clock_set_pace(clock, PACE_PAUSED);
}

static void announce_win(struct watch_clock *clock)
{
    watch_clock_set_pace(clock, PACE_PAUSED);
    watched_notify(clock->watched,
                   "Your fox has finished; R starts again. It cannot lose here: to see a real run, "
                   "use hounded sim --record, then hounded replay.");
}

static bool run_ticks(struct watch_clock *clock, int64_t count, int64_t end)
{
    struct hunt *hunt = clock->watched->hunt;
    bool changed = hunt->step != TRACER_WHOLE;
    if (changed)
        hunt_forward(hunt);
    do {
        bool was_won = hunt_is_won(hunt);
        bool moved = hunt_tick(hunt, COMMAND_NONE);
        changed |= moved;
        if (moved && clock->pace == PACE_SEEKING)
            check_seeking(clock);
        if (moved && hunt_is_won(hunt) && !hunt->by_hand && !was_won)
            announce_win(clock);
    } while (--count > 0 && clock->pace != PACE_PAUSED && !hunt_awaits_program(hunt) &&
             clock_now() < end);
    return changed;
}

void watch_clock_wait_for_input(struct watch_clock *clock)
{
    if (clock->strained && clock->pace != PACE_PAUSED && !clock->watched->hunt->by_hand)
        clock->due = clock_now() + INPUT_WAIT;
}

static bool advance(struct watch_clock *clock)
{
    struct hunt *hunt = clock->watched->hunt;
    if (hunt->unfinished) {
        /* What a slow heuristic has been waited for stays long enough to be seen. */
        if (hunt_work(hunt, PATIENCE) && clock->held_up && clock->pace != PACE_PAUSED)
            clock->due = clock_now() + INPUT_WAIT;
        if (clock->pace == PACE_SEEKING)
            check_seeking(clock);
        return true;
    }
    if (clock->stepping) {
        hunt_forward(clock->watched->hunt);
        end_step(clock);
        return true;
    }
    int64_t now = clock_now();
    if (clock->pace == PACE_PAUSED || now < clock->due)
        return false;

    struct speed speed = speed_now(clock);
    if (now - clock->played_until > period(speed) + MOST_LAG)
        clock->played_until = now - period(speed);
    int64_t count = (now - clock->played_until) / period(speed);
    clock->played_until += count * period(speed);

    bool changed = true;
    if (speed.by_expansion)
        expand(clock, count);
    else
        changed = run_ticks(clock, count, now + FRAME_TIME * 2 / 3);

    int64_t spent = clock_now() - now;
    if (changed || spent > STRAIN_TIME)
        clock->strained = spent > STRAIN_TIME;

    int64_t due = clock->played_until + period(speed);
    if (clock->pace != PACE_PAUSED)
        clock->due = due > now + FRAME_TIME ? due : now + FRAME_TIME;
    return changed;
}

bool watch_clock_advance(struct watch_clock *clock)
{
    bool changed = advance(clock), was_held_up = clock->held_up;
    clock->held_up = hunt_awaits_program(clock->watched->hunt);
    return changed || clock->held_up != was_held_up;
}
