#include "ui/modes/perk_screen.h"

#include "ui/map/sprites.h"
#include "ui/play/play.h"
#include "ui/widget/dialog.h"
#include "ui/widget/help.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    BOX_WIDTH = 72,
    BOX_HEIGHT = 19,
    CARD_ROWS = 4,
    TAKEN_ROWS = 3,
    EMBLEM_SIDE = 6,
    EMBLEM_WIDTH = EMBLEM_SIDE + 2
};

struct choice {
    const struct endless *run;
    const struct settings *settings;
    int offers[PERK_OFFERS];
    struct phrase labels[PERK_OFFERS];
    struct menu_item items[PERK_OFFERS];
    struct menu menu;
    struct rect cards; /* as last drawn, with the rows of each */
    int card_rows;
    bool has_emblems;
};

/* A picture of what a perk changes. */
static void draw_emblem(const struct perk *perk, struct canvas *canvas, struct point at)
{
    static const int by_number[LEVEL_NUMBER_COUNT] = {
        [LEVEL_BARRICADES] = SPRITE_BARRICADE, [LEVEL_BARRICADE_TIME] = SPRITE_BARRICADE,
        [LEVEL_HORN_TIME] = TILE_HORN,         [LEVEL_BOUNTY] = TILE_GEM,
        [LEVEL_RELEASE] = TILE_PLAYER,         [LEVEL_MOVES] = TILE_LURCHER};
    int sprite = perk->tile                ? (int)perk->tile
                 : perk->to                ? TILE_PLAYER
                 : by_number[perk->number] ? by_number[perk->number]
                                           : TILE_HOUND;
    canvas_shade(canvas, (struct rect){at.x, at.y, EMBLEM_WIDTH, EMBLEM_SIDE / 2},
                 perk->to ? style_of_tile(tile_kind_of(perk->to)) : STYLE_GROUND);
    sprites_draw(canvas, (struct point){at.x + 1, 2 * at.y}, EMBLEM_SIDE, sprite,
                 sprite == SPRITE_BARRICADE ? STYLE_BARRICADE
                                            : style_of_tile((enum tile_kind)sprite),
                 (struct pose){0});
}

static void draw_card(const struct choice *choice, int index, struct canvas *canvas)
{
    const struct perk *perk = &perk_types[choice->offers[index]];
    struct rect row = {choice->cards.x, choice->cards.y + index * choice->card_rows,
                       choice->cards.width, 1};
    if (choice->has_emblems) {
        draw_emblem(perk, canvas, (struct point){row.x, row.y});
        row.x += EMBLEM_WIDTH;
        row.width -= EMBLEM_WIDTH;
    }
    menu_draw_item(&choice->items[index], index == choice->menu.current, canvas, row);
    canvas_text(canvas, row.x + 4, row.y + 1, row.width - 4, STYLE_PLAIN, perk->effect);
    if (perk->burden && choice->card_rows > 2)
        canvas_print(canvas, row.x + 4, row.y + 2, row.width - 4, STYLE_GOOD,
                     "In return, %straps pay %d more.",
                     choice->run->lives < ENDLESS_MOST_LIVES ? "you gain a life and " : "",
                     PERK_BURDEN_BOUNTY);
}

static void draw(void *state, struct canvas *canvas)
{
    struct choice *choice = state;
    const struct endless *run = choice->run;
    choice->has_emblems = sprites_side(canvas, EMBLEM_SIDE) && canvas->height > BOX_HEIGHT &&
                          canvas->width >= BOX_WIDTH + EMBLEM_WIDTH;
    struct rect box =
        canvas_middle(canvas, BOX_WIDTH + choice->has_emblems * EMBLEM_WIDTH, BOX_HEIGHT + 1);
    box.height--;
    struct rect inside = canvas_box(canvas, box, "Choose one for the rest of the run");
    canvas_centre(canvas, inside.x, inside.y, inside.width, STYLE_DIM,
                  phrase_format("Mazes %d   Score %" PRId64 "   Lives %d", run->mazes, run->points,
                                run->lives)
                      .text);
    choice->card_rows = box.height == BOX_HEIGHT ? CARD_ROWS : 2;
    choice->cards =
        (struct rect){inside.x, inside.y + 2, inside.width, choice->card_rows * choice->menu.count};
    for (int i = 0; i < choice->menu.count; i++)
        draw_card(choice, i, canvas);
    char *taken = perks_describe(&run->perks);
    struct rect below = {inside.x, inside.y + inside.height - TAKEN_ROWS, inside.width, TAKEN_ROWS};
    if (*taken && box.height == BOX_HEIGHT) {
        int used = canvas_text(canvas, below.x, below.y, below.width, STYLE_KEY_NAME, "So far: ");
        below.x += used;
        below.width -= used;
        canvas_wrap(canvas, below, STYLE_DIM, taken);
    }
    free(taken);
    help_draw_hints(canvas, box.y + box.height, menu_bindings, choice->settings);
}

bool perk_screen_run(struct ui *ui, struct endless *run, uint64_t seed)
{
    struct choice choice = {run, .settings = &ui->settings};
    choice.menu =
        (struct menu){choice.items, .count = perks_offer(&run->perks, seed, choice.offers)};
    for (int i = 0; i < choice.menu.count; i++) {
        const struct perk *perk = &perk_types[choice.offers[i]];
        choice.labels[i] = phrase_format("%d %s", i + 1, perk->name);
        choice.items[i] =
            (struct menu_item){choice.labels[i].text, perk->burden ? "burden" : "boon", '1' + i,
                               .detail_style = perk->burden ? STYLE_WARNING : STYLE_GOOD};
    }
    struct screen screen = {.draw = draw, .state = &choice, .wants_mouse = true};
    while (choice.menu.count > 0) {
        struct event event = screen_next(ui, &screen);
        /* The menu takes each card for one row. */
        choice.menu.area = (struct rect){choice.cards.x, 0, choice.cards.width, PERK_OFFERS};
        event.mouse.at.y = rect_contains(choice.cards, event.mouse.at)
                               ? (event.mouse.at.y - choice.cards.y) / choice.card_rows
                               : -1;
        enum menu_result result = menu_handle(&choice.menu, ui, &event);
        if (result == MENU_CHOSEN) {
            endless_take(run, choice.offers[choice.menu.current]);
            break;
        }
        if (result == MENU_CANCELLED &&
            (dialog_confirm(ui, &screen, PLAY_QUIT_QUESTION) || ui_is_quitting(ui)))
            return false;
        if (result == MENU_HELP)
            help_show(ui, &(struct help){"Endless",
                                         "Your choice changes every maze until the run ends. A "
                                         "boon helps you. A burden helps the pack, but pays.",
                                         menu_bindings, true});
    }
    return true;
}
