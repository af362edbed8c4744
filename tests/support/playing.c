#include "support/playing.h"

#include "base/text.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <string.h>

const char *playing_everything(void)
{
    static char *text;
    if (!text)
        text = text_format("%s", text_of_file(source_path("tests/game/everything.maze")));
    return text;
}

const struct level *playing_level(const char *text)
{
    const struct level_file *file = levels_read(text, LEVEL_NEED_PLAYER);
    struct error error;
    if (!level_file_usable(file, &error))
        fail_msg("%s", error.message);
    return file->level;
}

struct game *playing_start_with(const char *text, struct game_options options)
{
    static struct game *game;
    struct error error;
    game_free(game);
    game = game_new(playing_level(text), options, &error);
    assert_non_null(game);
    return game;
}

struct game *playing_start(const char *text)
{
    return playing_start_with(text, (struct game_options){});
}

enum game_command playing_command(char letter)
{
    static const char letters[] = ".urdlbw";
    const char *found = strchr(letters, letter);
    return found ? (enum game_command)(found - letters) : COMMAND_NONE;
}

uint32_t playing_keys(struct game *game, const char *letters)
{
    uint32_t events = 0;
    for (; *letters; letters++) {
        game_tick(game, playing_command(*letters));
        events |= game->events;
    }
    return events;
}

uint32_t playing_wait(struct game *game, int ticks)
{
    uint32_t events = 0;
    while (ticks-- > 0)
        events |= playing_keys(game, ".");
    return events;
}

uint32_t playing_steps(struct game *game, const char *letters)
{
    const struct game_state *state = &game->state;
    uint32_t events = 0;
    for (; *letters; letters++) {
        events |= playing_keys(game, (char[]){*letters, '\0'});
        while (state->phase == PHASE_PLAYING && (state->fox.debt > 0 || state->fox.carried))
            events |= playing_keys(game, ".");
    }
    return events;
}

int playing_until(struct game *game, enum game_event event)
{
    int ticks = 1;
    while (!HAS(playing_keys(game, "."), event))
        assert_in_range(ticks++, 0, 60 * GAME_TICKS_PER_SECOND);
    return ticks;
}

int playing_target(const struct game *game, int enemy)
{
    for (int i = 0; i < game->plan_count; i++)
        if (game->plans[i].hunter == enemy)
            return game->plans[i].to;
    fail_msg("enemy %d made no plan", enemy);
    return GRID_NO_CELL;
}
