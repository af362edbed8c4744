#include "ui/modes/introduction.h"

#include "base/clock.h"
#include "input/pace.h"
#include "store/folders.h"
#include "ui/map/overlay.h"
#include "ui/modes/vignettes.h"
#include "ui/widget/dialog.h"

enum { BOX_WIDTH = 56, TEXT_ROWS = 3, SPEED = 65, HOLD_TICKS = 15 };

static bool has_played(const struct career *career)
{
    struct folder_listing replays = folder_list(FOLDER_REPLAYS);
    bool played = career->scores.count > 0 || replays.count > 0;
    folder_listing_free(&replays);
    return played;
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
    int choice =
        dialog_choose(career->ui, behind, "Real time or turns?",
                      "You can change this later, in Settings.", &(struct menu){items, .count = 2});
    if (choice < 0)
        return false;
    settings->turn_based = choice == 1;
    settings->pace_chosen = true;
    career_keep_settings(career);
    return true;
}

struct showing {
    const struct vignette *vignette;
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
    struct rect inside =
        canvas_box(canvas, canvas_middle(canvas, BOX_WIDTH, level->height + TEXT_ROWS + 6),
                   wording_format("New: %s", showing->vignette->title).text);
    struct maze_view view = {inside, .level = level, .game = showing->game};
    view.area.height -= TEXT_ROWS + 2;
    maze_view_pan(&view, 0, 0);
    overlay_decorate(showing->overlay, &view, canvas);
    maze_view_draw(&view, canvas);
    canvas_wrap(canvas,
                (struct rect){inside.x, inside.y + view.area.height, inside.width, TEXT_ROWS + 1},
                STYLE_PLAIN, showing->vignette->text);
    canvas_centre(canvas, inside.x, inside.y + inside.height - 1, inside.width, STYLE_DIM,
                  showing->footer);
}

/* Returns the key that ended it. */
static int show(struct ui *ui, const struct vignette *vignette, const char *footer)
{
    struct showing showing = {vignette, .footer = footer};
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
            key =
                show(ui, now, next->name ? "Any key: next   Esc: skip them all" : "Press any key");
        if (ui_is_quitting(ui))
            return;
        struct error error;
        if (!seen_add(&career->seen, now->name, &error) && !*ui->notice.message)
            ui->notice = error;
    }
}
