/* Distances here are in tiles from the middle of the flourish's place, and angles are in turns. */
#include "ui/map/flourish.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/random.h"

#include <math.h>

#define FRAME_TIME (55 * CLOCK_MILLISECOND)
#define FULL_TURN 6.283185307179586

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
                                     .style = (uint8_t)mote.style, .shade = cell->shade};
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

struct flourish flourish_start(enum flourish_kind kind, struct point place, int64_t now)
{
    return (struct flourish){kind, place, .due = now + FRAME_TIME};
}

bool flourish_advance(struct flourish *flourish, int64_t now)
{
    if (!flourish->kind || now < flourish->due)
        return false;
    int64_t frames = 1 + (now - flourish->due) / FRAME_TIME;
    if (flourish->frame + frames >= FLOURISH_FRAMES) {
        *flourish = (struct flourish){0};
    } else {
        flourish->frame += (int)frames;
        flourish->due += frames * FRAME_TIME;
    }
    return true;
}

void flourish_draw(const struct flourish *flourish, const struct maze_view *view,
                   struct canvas *canvas)
{
    static void (*const scenes[])(const struct stage *stage) = {[FLOURISH_HORN] = draw_horn,
                                                                [FLOURISH_PEN] = draw_pen,
                                                                [FLOURISH_CATCH] = draw_catch,
                                                                [FLOURISH_WIN] = draw_win};
    /* Small tiles are too coarse to gain from every frame, and half of them is half the output. */
    int frame = view->tile ? flourish->frame : flourish->frame / 2 * 2;
    if (flourish->kind)
        scenes[flourish->kind](
            &(struct stage){view, canvas, maze_view_corner(view, flourish->place),
                            maze_view_side(view), (frame + 1) / (double)FLOURISH_FRAMES});
}
