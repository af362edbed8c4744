/* The box that ends a try: how it went, and what to do next. */
#ifndef UI_PLAY_RESULTS_H
#define UI_PLAY_RESULTS_H

#include "ui/play/attempt.h"
#include "ui/widget/menu.h"

enum results_choice {
    RESULTS_NOTHING,
    RESULTS_NEXT,
    RESULTS_UNDO,
    RESULTS_AGAIN,
    RESULTS_SLOWER,
    RESULTS_REPLAY,
    RESULTS_HELP,
    RESULTS_LEAVE,
    RESULTS_CHOICE_COUNT,
};

/* It points into itself, so it is set up in place and never copied. */
struct results {
    const struct attempt *attempt;
    const struct ui *ui;
    struct menu menu;
    struct menu_item items[RESULTS_CHOICE_COUNT];
    enum results_choice choices[RESULTS_CHOICE_COUNT];
    int slower_speed; /* what RESULTS_SLOWER offers */
    struct phrase slower_label;
};

/* For a try that is over and has been kept. A player who is `struggling` may slow the game. */
void results_open(struct results *results, const struct attempt *attempt, bool struggling);
void results_draw(struct results *results, struct canvas *canvas);
enum results_choice results_handle(struct results *results, const struct event *event);

#endif
