/* A queue of commands, and the time of the tick that will take the first. */
#include "input/pace.h"

#include "base/clock.h"

#include <string.h>

constexpr int64_t LONGEST_CATCH_UP = 100 * CLOCK_MILLISECOND;

struct pace pace_start(int percent, int64_t now)
{
    return (struct pace){.period = CLOCK_ONE_SECOND * 100 / GAME_TICKS_PER_SECOND / percent,
                         .due = now};
}

void pace_push(struct pace *pace, enum game_command command)
{
    if (pace->waiting_count > 0 && pace->waiting[pace->waiting_count - 1] == command)
        return;
    if (pace->waiting_count == PACE_MAX_WAITING)
        pace->waiting_count--;
    pace->waiting[pace->waiting_count++] = command;
}

int64_t pace_deadline(const struct pace *pace)
{
    return pace->waiting_count > 0 ? pace->due - pace->period
                                   : pace->due + pace->sleep_ticks * pace->period;
}

bool pace_take(struct pace *pace, int64_t now, enum game_command *command)
{
    if (now < pace->due - (pace->waiting_count > 0 ? pace->period : 0))
        return false;
    int64_t longest = LONGEST_CATCH_UP + pace->sleep_ticks * pace->period;
    if (now - pace->due > longest)
        pace->due = now - longest;
    pace->sleep_ticks -= pace->sleep_ticks > 0;
    pace->due += pace->period;
    *command = COMMAND_NONE;
    if (pace->waiting_count > 0) {
        *command = pace->waiting[0];
        memmove(pace->waiting, pace->waiting + 1, --pace->waiting_count * sizeof *pace->waiting);
    }
    return true;
}
