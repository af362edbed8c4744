#include "ui/map/feedback.h"

#include "base/clock.h"
#include "base/memory.h"

#include <stdio.h>

enum { SPARK_TICKS = 12, FLASH_REACH = 2, WORDS_TICKS = 2 * GAME_TICKS_PER_SECOND };

/* Where a tick has several events, the words and the flourish of the last one here win. */
static const struct reaction {
    enum game_event event;
    enum style style;
    enum { NO_SPARK, SPARK, BURST } spark;
    const char *words;
    enum flourish_kind flourish;
} reactions[] = {
    {GAME_EVENT_GEM, STYLE_STAR, .spark = SPARK},
    {GAME_EVENT_PORTAL, STYLE_PORTAL, .spark = BURST},
    {GAME_EVENT_LEVER, STYLE_GATE, BURST, .words = "The gates swap."},
    {GAME_EVENT_TRIPPED, STYLE_GATE, BURST, .words = "The tripwire! The gates swap."},
    {GAME_EVENT_NO_BARRICADE, STYLE_WARNING, .words = "No barricade to drop."},
    {GAME_EVENT_KEY, STYLE_STAR, BURST, .words = "A key: walk into the door of its letter."},
    {GAME_EVENT_DOOR, STYLE_GOOD, SPARK, .words = "The door opens, for the pack too."},
    {GAME_EVENT_LOCKED, STYLE_WARNING, .words = "Locked: find the key of its letter."},
    {GAME_EVENT_SPOTTED, STYLE_ERROR, BURST, .words = "A warden has seen you!"},
    {GAME_EVENT_HORN, STYLE_HORN, NO_SPARK, "The horn! Touch them to send them home.",
     FLOURISH_HORN},
    {GAME_EVENT_SENT_HOME, STYLE_GOOD, BURST, .words = "Sent home!"},
    {GAME_EVENT_DETOUR, STYLE_STAR, BURST, .words = "The long way round!"},
    {GAME_EVENT_CUT_OFF, STYLE_STAR, NO_SPARK, "Cut off!", FLOURISH_PEN},
    {GAME_EVENT_EXIT_OPENED, STYLE_GOOD, BURST, .words = "The exit is open!"},
    {GAME_EVENT_CAUGHT, .flourish = FLOURISH_CATCH},
    {GAME_EVENT_WON, .flourish = FLOURISH_WIN},
};

/* An enemy that is cut off walks on, and its fence goes with it. */
static void follow_penned(struct flourish *flourish, const struct game *game)
{
    for (int i = 0; flourish->kind == FLOURISH_PEN && i < game->enemy_count; i++) {
        const struct enemy *enemy = &game->enemies[i];
        if (enemy->marks.cut_off &&
            enemy->previous == grid_cell(game->grid, flourish->place.x, flourish->place.y)) {
            flourish->place = grid_point(game->grid, enemy->cell);
            return;
        }
    }
}

bool feedback_note(struct feedback *feedback, const struct game *game)
{
    int64_t tick = game->state.tick;
    bool changed = game->events != 0;
    if (game_happened(game, GAME_EVENT_NEW_LIFE))
        *feedback = (struct feedback){0};
    if (feedback->words && tick >= feedback->words_until) {
        feedback->words = NULL;
        changed = true;
    }
    for (size_t i = 0; i < FEEDBACK_MAX_SPARKS; i++)
        changed |= feedback->sparks[i].until == tick;
    for (size_t i = 0; game->events && i < COUNT_OF(reactions); i++) {
        const struct reaction *reaction = &reactions[i];
        if (!game_happened(game, reaction->event))
            continue;
        if (reaction->spark != NO_SPARK)
            feedback->sparks[feedback->spark_count++ % FEEDBACK_MAX_SPARKS] =
                (struct spark){game->event_cells[reaction->event], reaction->style,
                               reaction->spark == BURST, tick + SPARK_TICKS};
        if (reaction->flourish)
            feedback->flourish = flourish_start(
                reaction->flourish, grid_point(game->grid, game->event_cells[reaction->event]),
                clock_now());
        if (reaction->words) {
            feedback->words = reaction->words;
            feedback->words_style = reaction->style;
            feedback->words_until = tick + WORDS_TICKS;
        }
    }
    follow_penned(&feedback->flourish, game);
    if (game->trap_points && feedback->words && feedback->words != feedback->paid) {
        snprintf(feedback->paid, sizeof feedback->paid, "%s  +%d", feedback->words,
                 game->trap_points);
        feedback->words = feedback->paid;
    }
    return changed;
}

/* The walls near a place take another colour: the lit rim of a large tile, and the front of a small
 * one. */
static void light_walls(const struct maze_view *view, struct canvas *canvas, struct point place,
                        enum style style)
{
    int side = maze_view_side(view), palette = view->level->numbers[LEVEL_PALETTE];
    enum style lit =
        style_of_scenery(palette, canvas->unicode && !view->tile ? SCENERY_FACE : SCENERY_RIM);
    struct point first =
        maze_view_corner(view, (struct point){place.x - FLASH_REACH, place.y - FLASH_REACH});
    int width = (2 * FLASH_REACH + 1) * side;
    for (struct point at = {.y = first.y / 2}; at.y < (first.y + width) / 2; at.y++)
        for (at.x = first.x; at.x < first.x + width; at.x++) {
            struct canvas_cell *cell = canvas_cell_at(canvas, at.x, at.y);
            if (!cell || !rect_contains(view->area, at))
                continue;
            if (cell->style == lit || cell->style == STYLE_WALL)
                cell->style = (uint8_t)style;
            if (cell->shade == lit)
                cell->shade = (uint8_t)style;
        }
}

void feedback_draw(const struct feedback *feedback, const struct maze_view *view,
                   struct canvas *canvas)
{
    const struct game *game = view->game;
    const struct fox *fox =
        &game->state.fox; /* its picture may still be on the cell that it left */
    if (canvas->still)
        return;
    /* Sparks fade by the tick, so those of the last ticks would stay for ever. */
    for (size_t i = 0; i < FEEDBACK_MAX_SPARKS && !game_is_over(game); i++) {
        const struct spark *spark = &feedback->sparks[i];
        if (spark->until <= game->state.tick)
            continue;
        struct point place = grid_point(game->grid, spark->cell);
        if (spark->burst)
            light_walls(view, canvas, place, spark->style);
        else if (!view->tile || (spark->cell != fox->cell && spark->cell != fox->previous))
            maze_view_hint(view, canvas, place, canvas_glyph(canvas, L'✧', '\''), spark->style);
    }
    flourish_draw(&feedback->flourish, view, canvas);
}
