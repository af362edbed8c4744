/* A table says how each event of the game is answered. In a flourish, distances are in tiles from
 * the middle of its place, and angles are in turns. */
#include "ui/map/feedback.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"

#include <math.h>
#include <stdio.h>

constexpr int64_t FRAME_TIME = 55 * CLOCK_MILLISECOND;
constexpr int64_t FLASH_TIME = 400 * CLOCK_MILLISECOND;
constexpr double FULL_TURN = 6.283185307179586;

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
        if (enemy->trap.cut_off &&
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
        *feedback = (struct feedback){};
    if (feedback->words && tick >= feedback->words_until) {
        feedback->words = nullptr;
        changed = true;
    }
    if (game->ruleset->waits && !feedback->flourish.kind)
        memset(feedback->sparks, 0, sizeof feedback->sparks);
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
        if (reaction->spark != NO_SPARK && game->ruleset->waits &&
            feedback->flourish.kind <= FLOURISH_FLASH)
            feedback->flourish = (struct flourish){FLOURISH_FLASH, .frame = FLOURISH_FRAMES - 1,
                                                   .due = clock_now() + FLASH_TIME};
        if (reaction->flourish)
            feedback->flourish = (struct flourish){
                reaction->flourish, grid_point(game->grid, game->event_cells[reaction->event]),
                .due = clock_now() + FRAME_TIME};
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
                cell->style = style;
            if (cell->shade == lit)
                cell->shade = style;
        }
}

struct stage {
    const struct maze_view *view;
    struct canvas *canvas;
    struct point corner; /* of the place, in pixels */
    int side;            /* of a tile, in pixels */
    double age;          /* rises to 1 at the last frame */
};

struct offset {
    double x, y;
};

/* Where pixels cannot be drawn, or `lettered` says so, it is a glyph. */
struct mote {
    enum style style;
    wchar_t fancy;
    char plain;
    bool lettered;
};

static struct offset toward(double angle, double distance)
{
    return (struct offset){distance * cos(angle * FULL_TURN), distance * sin(angle * FULL_TURN)};
}

static bool is_backdrop(enum style style)
{
    return style == STYLE_PLAIN || style == STYLE_WALL || style == STYLE_FLOOR ||
           style == STYLE_MUD || style == STYLE_WATER ||
           (style >= STYLE_GROUND && style <= STYLE_LAST_SCENERY);
}

static void plot(const struct stage *stage, struct offset offset, struct mote mote)
{
    struct canvas *canvas = stage->canvas;
    int x = stage->corner.x + (int)floor((offset.x + 0.5) * stage->side);
    int y = stage->corner.y + (int)floor((offset.y + 0.5) * stage->side);
    struct canvas_cell *cell = canvas_cell_at(canvas, x, y / 2);
    if (y < 0 || !cell || !rect_contains(stage->view->area, (struct point){x, y / 2}))
        return;
    bool pixel = canvas_has_pixels(canvas) && !mote.lettered;
    if (cell->finish == FINISH_BLOCKS && pixel) {
        if (is_backdrop(canvas_pixel_at(canvas, x, y)))
            canvas_pixel(canvas, x, y, mote.style);
        return;
    }
    bool blank = cell->glyph == L' ' && cell->finish == FINISH_INK;
    if (!is_backdrop(cell->shade) || !(blank || is_backdrop(cell->style)))
        return;
    if (pixel)
        canvas_pixel(canvas, x, y, mote.style);
    else
        *cell = (struct canvas_cell){canvas_glyph(canvas, mote.fancy, mote.plain),
                                     .style = mote.style, .shade = cell->shade};
}

/* On the larger tiles one pixel would be lost, so it is four. */
static void plot_grain(const struct stage *stage, struct offset at, struct mote mote)
{
    for (int i = 0; i < (stage->side >= 6 ? 4 : 1); i++)
        plot(stage,
             (struct offset){at.x + (double)(i & 1) / stage->side,
                             at.y + (double)(i >> 1) / stage->side},
             mote);
}

/* Throws grains out from the place, the same way every time, to fall `drop` by the end. */
static void scatter(const struct stage *stage, const struct mote *motes, int kinds, int count,
                    double reach, double drop)
{
    struct random random = random_start(1, 0);
    double flown = 1 - (1 - stage->age) * (1 - stage->age);
    for (int i = 0; i < count; i++) {
        double speed = 0.3 + 0.007 * random_below(&random, 100);
        struct offset at = toward((double)i / count, reach * speed * flown);
        at.y += drop * (stage->age * stage->age - flown / 2);
        /* They go out one by one, the slowest first. */
        if (stage->age < 0.45 + 0.7 * speed)
            plot_grain(stage, at, motes[i % kinds]);
    }
}

/* A ring of sound spreads, with notes riding ahead of it. */
static void draw_horn(const struct stage *stage)
{
    const int notes = 8;
    double radius = 0.5 + 5 * stage->age;
    int count = (int)(radius * stage->side * (stage->age < 0.6 ? 8 : 2));
    for (int i = 0; i < count; i++)
        plot(stage, toward((double)i / count, radius),
             (struct mote){STYLE_YELLOW, L'·', ':', false});
    for (int i = 0; i < notes; i++)
        plot(stage, toward((i + stage->age) / notes, radius + 1),
             (struct mote){STYLE_STRONG, i % 2 ? L'♪' : L'♫', '~', true});
}

/* A fence closes in on the enemy, and flashes once it is shut. */
static void draw_pen(const struct stage *stage)
{
    double open = fmax(1 - 2 * stage->age, 0), half = 0.5 + 0.5 / stage->side + 3 * open * open;
    bool flashes = stage->age > 0.5 && stage->age < 0.8 && canvas_has_pixels(stage->canvas);
    struct mote rail = {flashes ? STYLE_WHITE : STYLE_YELLOW, L'╫', '+', false};
    int count = (int)ceil(4 * half * stage->side);
    for (int i = 0; i <= count; i++) {
        double along = half * (2.0 * i / count - 1);
        for (int end = -1; end <= 1; end += 2) {
            plot(stage, (struct offset){along, end * half}, rail);
            plot(stage, (struct offset){end * half, along}, rail);
        }
    }
}

/* A crack of light, and fur flies. */
static void draw_catch(const struct stage *stage)
{
    const int rays = 8;
    static const struct mote fur[] = {{STYLE_FOX, L'\'', '\'', false},
                                      {STYLE_WHITE, L'`', '`', false},
                                      {STYLE_FOX, L'"', '"', false}};
    for (int ray = 0; stage->age < 0.45 && ray < rays; ray++) {
        struct mote light = {STYLE_TARGET, L"─╲│╱"[ray % 4], "-\\|/"[ray % 4], false};
        for (int i = 0; i <= stage->side; i++)
            plot(stage, toward((double)ray / rays, 0.5 + 4 * stage->age + (double)i / stage->side),
                 light);
    }
    scatter(stage, fur, (int)COUNT_OF(fur), 15, 3, 1.5);
}

/* Confetti bursts from the exit, and rains down. */
static void draw_win(const struct stage *stage)
{
    static const struct mote confetti[] = {{STYLE_YELLOW, L'✦', '+', false},
                                           {STYLE_GEM, L'•', 'o', false},
                                           {STYLE_FOX, L'✧', 'x', false},
                                           {STYLE_EXIT_OPEN, L'•', '\'', false},
                                           {STYLE_KEY_C, L'✦', '+', false}};
    scatter(stage, confetti, (int)COUNT_OF(confetti), 45, 7, 4);
}

bool flourish_advance(struct flourish *flourish, int64_t now)
{
    if (!flourish->kind || now < flourish->due)
        return false;
    int64_t frames = 1 + (now - flourish->due) / FRAME_TIME;
    if (flourish->frame + frames >= FLOURISH_FRAMES) {
        *flourish = (struct flourish){};
    } else {
        flourish->frame += (int)frames;
        flourish->due += frames * FRAME_TIME;
    }
    return true;
}

static void draw_flourish(const struct flourish *flourish, const struct maze_view *view,
                          struct canvas *canvas)
{
    static void (*const scenes[])(const struct stage *stage) = {[FLOURISH_HORN] = draw_horn,
                                                                [FLOURISH_PEN] = draw_pen,
                                                                [FLOURISH_CATCH] = draw_catch,
                                                                [FLOURISH_WIN] = draw_win};
    /* Small tiles are too coarse to gain from every frame, and half of them is half the output. */
    int frame = view->tile ? flourish->frame : flourish->frame / 2 * 2;
    if (scenes[flourish->kind])
        scenes[flourish->kind](
            &(struct stage){view, canvas, maze_view_corner(view, flourish->place),
                            maze_view_side(view), (frame + 1) / (double)FLOURISH_FRAMES});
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
    bool has_sparks = !game_is_over(game) && (!game->ruleset->waits || feedback->flourish.kind);
    for (size_t i = 0; i < FEEDBACK_MAX_SPARKS && has_sparks; i++) {
        const struct spark *spark = &feedback->sparks[i];
        if (spark->until <= game->state.tick)
            continue;
        struct point place = grid_point(game->grid, spark->cell);
        if (spark->burst)
            light_walls(view, canvas, place, spark->style);
        else if (!view->tile || (spark->cell != fox->cell && spark->cell != fox->previous))
            maze_view_hint(view, canvas, place, canvas_glyph(canvas, L'✧', '\''), spark->style);
    }
    draw_flourish(&feedback->flourish, view, canvas);
}
