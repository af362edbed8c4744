#include "ui/modes/introduction.h"

#include "base/clock.h"
#include "base/number.h"
#include "input/pace.h"
#include "store/folders.h"
#include "ui/map/overlay.h"
#include "ui/modes/vignettes.h"
#include "ui/play/game_view.h"
#include "ui/widget/banner.h"
#include "ui/widget/dialog.h"

enum { BOX_WIDTH = 56, TEXT_ROWS = 3, LARGEST_TILE = 8, SPEED = 65, HOLD_TICKS = 15 };

static bool has_played(const struct career *career)
{
    struct folder_listing replays = folder_list(FOLDER_REPLAYS);
    bool played = career->scores.count > 0 || replays.count > 0;
    folder_listing_free(&replays);
    return played;
}

static void draw_welcome(void *state, struct canvas *canvas)
{
    enum { QUESTION_ROWS = 8 };
    (void)state;
    banner_draw(canvas, canvas_middle(canvas, 0, QUESTION_ROWS).y);
    canvas_centre(canvas, 0, canvas_middle(canvas, 0, QUESTION_ROWS).y + QUESTION_ROWS - 1,
                  canvas->width, STYLE_DIM, "Enter: choose   Esc: back");
}

bool introduction_ask_pace(struct career *career, const struct screen *behind)
{
    static const struct menu_item items[] = {
        {"Real time", .detail = "the pack runs while you think     "},
        {"Turns", .detail = "it moves when you do; you can undo"},
    };
    struct settings *settings = &career->ui->settings;
    if (settings->pace_chosen || settings->turn_based || has_played(career))
        return true;
    int choice = dialog_choose(career->ui, behind ? behind : &(struct screen){.draw = draw_welcome},
                               "Real time or turns?", "You can change this later, in Settings.",
                               &(struct menu){items, .count = 2});
    if (choice < 0)
        return false;
    settings->turn_based = choice == 1;
    settings->pace_chosen = true;
    career_keep_settings(career);
    return true;
}

struct showing {
    const struct vignette *vignette;
    const struct level *coming; /* the scene looks as this will */
    const char *footer;
    struct game *game;
    struct overlay *overlay;
    int held; /* ticks for which the first or the last frame has stood */
};

static void stop(struct showing *showing)
{
    if (showing->overlay)
        overlay_free(showing->overlay);
    game_free(showing->game);
}

static void start(struct showing *showing)
{
    stop(showing);
    showing->game = vignette_start(showing->vignette);
    showing->game->level->numbers[LEVEL_PALETTE] = showing->coming->numbers[LEVEL_PALETTE];
    showing->overlay = overlay_new(showing->game, OVERLAY_ROUTES);
    showing->held = 0;
}

/* Returns whether the screen would now look different. */
static bool advance(struct showing *showing)
{
    if (showing->held >= HOLD_TICKS && vignette_tick(showing->vignette, showing->game)) {
        overlay_update(showing->overlay);
        return true;
    }
    if (++showing->held < 2 * HOLD_TICKS)
        return false;
    start(showing);
    return true;
}

static void draw(void *state, struct canvas *canvas)
{
    struct showing *showing = state;
    const struct level *level = showing->game->level;
    struct maze_view view = {{0, 0, smaller(canvas->width - 4, LARGEST_TILE * level->width),
                              canvas->height - TEXT_ROWS - 6},
                             level,
                             showing->game,
                             .textured = true,
                             .shows_intentions = true};
    if (!game_view_has_pictures(showing->coming, canvas) || !maze_view_enlarge(&view, canvas))
        view.area = (struct rect){.width = 2 * level->width, .height = level->height};
    struct rect box = canvas_middle(canvas, larger(BOX_WIDTH, view.area.width + 4),
                                    view.area.height + TEXT_ROWS + 6);
    struct rect inside =
        canvas_box(canvas, box, phrase_format("New: %s", showing->vignette->title).text);
    int text_row = inside.y + inside.height - TEXT_ROWS - 2;
    view.area.x = inside.x + (inside.width - view.area.width) / 2;
    view.area.y = inside.y + (text_row - inside.y - view.area.height) / 2;
    overlay_decorate(showing->overlay, &view, canvas);
    maze_view_draw(&view, canvas);
    struct rect text = canvas_middle(canvas, smaller(BOX_WIDTH - 4, inside.width), 0);
    canvas_wrap(canvas, (struct rect){text.x, text_row, text.width, TEXT_ROWS + 1}, STYLE_PLAIN,
                showing->vignette->text);
    canvas_centre(canvas, inside.x, inside.y + inside.height - 1, inside.width, STYLE_DIM,
                  showing->footer);
}

/* Returns the key that ended it. */
static int show(struct ui *ui, const struct vignette *vignette, const struct level *coming,
                const char *footer)
{
    struct showing showing = {vignette, coming, .footer = footer};
    start(&showing);
    struct pace pace = pace_start(SPEED, clock_now());
    struct screen screen = {.draw = draw, .state = &showing};
    for (;;) {
        screen.deadline = pace_deadline(&pace);
        struct event event = screen_next(ui, &screen);
        enum game_command unused;
        if (event.kind == EVENT_TIME)
            screen.unchanged = !pace_take(&pace, clock_now(), &unused) || !advance(&showing);
        if (event.kind == EVENT_KEYBOARD || event.kind == EVENT_QUIT) {
            stop(&showing);
            return event.key;
        }
    }
}

static const struct vignette *next_new(const struct career *career, const struct level *level,
                                       const struct vignette *from)
{
    while (from->name && (seen_has(&career->seen, from->name) || !vignette_is_about(from, level)))
        from++;
    return from;
}

void introduction_show_new(struct career *career, const struct level *level)
{
    struct ui *ui = career->ui;
    int key = KEYCODE_NONE;
    for (const struct vignette *now = next_new(career, level, vignettes), *next; now->name;
         now = next) {
        next = next_new(career, level, now + 1);
        if (key != KEYCODE_ESCAPE)
            key = show(ui, now, level,
                       next->name ? "Any key: next   Esc: skip them all" : "Press any key");
        if (ui_is_quitting(ui))
            return;
        struct error error;
        if (!seen_add(&career->seen, now->name, &error) && !*ui->notice.message)
            ui->notice = error;
    }
}
