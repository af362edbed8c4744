/* Turns real time into ticks or expansions of a hunt, at the chosen speed. */
#ifndef UI_WATCH_CLOCK_H
#define UI_WATCH_CLOCK_H

#include "ui/watch/watched.h"

enum watch_pace {
    PACE_PAUSED,
    PACE_RUNNING,
    PACE_REPLAYING, /* this tick's search, slowly, then a pause */
    PACE_SEEKING,   /* flat out, until a repair or a restart */
};

/* Times are by clock_now(). */
struct watch_clock {
    struct watched *watched;
    enum watch_pace pace;
    int speed;            /* in the table of speeds */
    int64_t played_until; /* the time that the hunt has caught up to */
    int64_t due;          /* the time of the next frame; 0 while paused */
    int64_t seek_end;     /* the tick at which seeking gives up */
    bool strained;        /* the last moment took so long to plan that keys had to wait */
    bool held_up;         /* a learner's program is slow to answer */
    bool stepping;        /* though paused, it has a step to finish once the fox has answered */
};

void watch_clock_start(struct watch_clock *clock, struct watched *watched, enum watch_pace pace);
void watch_clock_set_pace(struct watch_clock *clock, enum watch_pace pace);
void watch_clock_change_speed(struct watch_clock *clock, int change);

/* Pauses, then moves one tick or one expansion; `direction` is 1 or -1. */
void watch_clock_step(struct watch_clock *clock, int direction, bool by_expansion);

/* Gives the viewer's command to the fox at once. While paused, time passes for one step only. */
void watch_clock_steer(struct watch_clock *clock, enum game_command command);

/* After a key or a click: a strained hunt stands still for a little, in case more follow. */
void watch_clock_wait_for_input(struct watch_clock *clock);

/* Does what is due, in a frame's time at most. Returns whether anything may look different. */
bool watch_clock_advance(struct watch_clock *clock);

/* Such as "paused" or "30 cells/s". */
const char *watch_clock_pace_name(const struct watch_clock *clock);

#endif
