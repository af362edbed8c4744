/*
 * Films a replay for the README, with the play screen's own drawing.
 *
 *     film REPLAY >film.svg
 */
#include "base/number.h"
#include "replay/playback.h"
#include "ui/play/game_view.h"
#include "ui/term/screenshot.h"

#include <err.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 168,
    HEIGHT = 42,
    MOST_TICKS = 20 * GAME_TICKS_PER_SECOND,
    HELD_TICKS = GAME_TICKS_PER_SECOND
};

int main(int argc, char **argv)
{
    struct error error = {.message = "usage: film REPLAY >film.svg"};
    struct recording *recording = argc == 2 ? recording_load(argv[1], &error) : nullptr;
    struct playback *playback = recording ? playback_new(recording, &error) : nullptr;
    if (!playback)
        errx(2, "%s", error.message);
    const char *name = playback->game->level->texts[LEVEL_NAME];
    struct game_view view = game_view_open(playback->game, name ? name : "", OVERLAY_OFF);
    struct canvas canvas = {.unicode = true, .colours = PALETTE_SIZE};
    struct screenshot *film = screenshot_new(WIDTH, HEIGHT, THEME_DARK);
    int ticks = smaller(recording->tick_count, MOST_TICKS);
    for (int tick = 0; tick < ticks + HELD_TICKS; tick++) {
        canvas_reset(&canvas, WIDTH, HEIGHT);
        game_view_draw(&view, &canvas);
        screenshot_add_canvas(film, &canvas, (int)game_milliseconds(1));
        if (tick % 2)
            flourish_advance(&view.feedback.flourish, view.feedback.flourish.due);
        if (tick < ticks && playback_step(playback))
            game_view_note_tick(&view);
    }
    char *text = screenshot_finish(film, "Hounded");
    fputs(text, stdout);
    free(text);
    game_view_close(&view);
    canvas_free(&canvas);
    playback_free(playback);
    recording_free(recording);
    return 0;
}
