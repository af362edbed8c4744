#include "ui/map/feedback.h"

#include "base/memory.h"

enum { SPARK_TICKS = 12, FLASH_REACH = 2, WORDS_TICKS = 2 * GAME_TICKS_PER_SECOND };

/* Where a tick has several events, the words of the last one here win. */
static const struct reaction {
    enum game_event event;
    enum style style;
    enum { NO_SPARK, SPARK, BURST } spark;
    const char *words;
} reactions[] = {
    {GAME_EVENT_GEM, STYLE_STAR, SPARK, NULL},
    {GAME_EVENT_PORTAL, STYLE_PORTAL, BURST, NULL},
    {GAME_EVENT_LEVER, STYLE_GATE, BURST, "The gates swap."},
    {GAME_EVENT_TRIPPED, STYLE_GATE, BURST, "The tripwire! The gates swap."},
    {GAME_EVENT_NO_BARRICADE, STYLE_WARNING, NO_SPARK, "No barricade to drop."},
    {GAME_EVENT_KEY, STYLE_STAR, BURST, "A key: walk into the door of its letter."},
    {GAME_EVENT_DOOR, STYLE_GOOD, SPARK, "The door opens, for the pack too."},
    {GAME_EVENT_LOCKED, STYLE_WARNING, NO_SPARK, "Locked: find the key of its letter."},
    {GAME_EVENT_SPOTTED, STYLE_ERROR, BURST, "A warden has seen you!"},
    {GAME_EVENT_HORN, STYLE_HORN, BURST, "The horn! Touch them to send them home."},
    {GAME_EVENT_SENT_HOME, STYLE_GOOD, BURST, "Sent home!"},
    {GAME_EVENT_EXIT_OPENED, STYLE_GOOD, BURST, "The exit is open. Run!"},
    {GAME_EVENT_CAUGHT, STYLE_ERROR, BURST, NULL},
    {GAME_EVENT_WON, STYLE_STAR, BURST, NULL},
};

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
        if (reaction->words) {
            feedback->words = reaction->words;
            feedback->words_style = reaction->style;
            feedback->words_until = tick + WORDS_TICKS;
        }
    }
    return changed;
}

/* A spark hides nothing: it takes only an empty place. */
static void draw_spark(const struct maze_view *view, struct canvas *canvas, struct point place,
                       enum style style)
{
    struct point at;
    if (grid_contains(view->game->grid, place.x, place.y) &&
        maze_view_to_screen(view, place, &at) &&
        canvas->cells[at.y * canvas->width + at.x].glyph == L' ')
        look_draw(canvas, at.x, at.y,
                  (struct look){{canvas_glyph(canvas, L'✧', '\''), L' '}, .style = style});
}

/* The walls in `area` of the screen take another colour. */
static void recolour_walls(const struct maze_view *view, struct canvas *canvas, struct rect area,
                           enum style style)
{
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (rect_contains(view->area, (struct point){x, y}) &&
                canvas->cells[y * canvas->width + x].style == STYLE_WALL)
                canvas->cells[y * canvas->width + x].style = (uint8_t)style;
}

void feedback_draw(const struct feedback *feedback, const struct maze_view *view,
                   struct canvas *canvas)
{
    const struct game *game = view->game;
    for (size_t i = 0; i < FEEDBACK_MAX_SPARKS; i++) {
        const struct spark *spark = &feedback->sparks[i];
        if (spark->until <= game->state.tick)
            continue;
        struct point middle = grid_point(game->grid, spark->cell);
        int reach = spark->burst;
        for (int y = middle.y - reach; y <= middle.y + reach; y++)
            for (int x = middle.x - reach; x <= middle.x + reach; x++)
                draw_spark(view, canvas, (struct point){x, y}, spark->style);
    }
    enum game_phase phase = game->state.phase;
    struct point fox;
    maze_view_to_screen(view, grid_point(game->grid, game->state.fox.cell), &fox);
    struct rect near = {fox.x - 2 * FLASH_REACH, fox.y - FLASH_REACH, 4 * FLASH_REACH + 1,
                        2 * FLASH_REACH + 1};
    if (phase == PHASE_CAUGHT)
        recolour_walls(view, canvas, near, STYLE_ERROR);
    else if (game_is_over(game))
        recolour_walls(view, canvas, view->area, phase == PHASE_WON ? STYLE_GOOD : STYLE_ERROR);
}
