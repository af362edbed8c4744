/* The row under the maze in play. Of all that could be said, it says what matters most. */
#include "ui/play/attempt.h"

#include "base/number.h"

#include <stdlib.h>

enum { HINT_TICKS = 6 * GAME_TICKS_PER_SECOND, NEAR_EXIT = 2, MOST_OPENING_ROWS = 3 };

/* What every message is drawn with. */
struct message_row {
    const struct attempt *attempt;
    const struct game *game;
    struct canvas *canvas;
    struct rect area;
};

/* An urgent message stands out as a bar. */
static void shout(const struct message_row *row, enum style style, const char *text)
{
    struct rect bar = canvas_middle(row->canvas, canvas_text_width(row->canvas, text) + 4, 1);
    bar.y = row->area.y;
    canvas_fill(row->canvas, bar, style, L' ');
    canvas_centre(row->canvas, bar.x, bar.y, bar.width, style, text);
    canvas_finish(row->canvas, bar, FINISH_CHIP);
}

/* A long message may take a second row, if the maze has left it free. */
static void say(const struct message_row *row, enum style style, const char *text)
{
    const struct maze_view *maze = &row->attempt->game_view.maze;
    int spare = maze->camera.y + maze->area.height > row->game->level->height;
    canvas_caption(row->canvas,
                   (struct rect){row->area.x, row->area.y - spare, row->area.width, 1 + spare},
                   style, text);
}

/* Takes the rows that the maze leaves free. The note is left out if there are too few. */
static void draw_hint_and_note(const struct message_row *row, const char *hint, const char *note)
{
    const struct game_view *view = &row->attempt->game_view;
    struct canvas *canvas = row->canvas;
    struct point last_row;
    struct rect area = view->maze.area;
    struct point foot = {maze_view_middle(&view->maze).x, view->game->level->height - 1};
    bool ends = !view->maze.tile && maze_view_to_screen(&view->maze, foot, &last_row);
    int below = game_view_keys_row(view);
    int room = below - (ends ? last_row.y + 1 : area.y + area.height);
    struct rect measure = {.width = view->frame.width};
    struct rect rows = {view->frame.x, below - MOST_OPENING_ROWS, measure.width, MOST_OPENING_ROWS};
    int hint_rows = canvas_wrap(canvas, measure, STYLE_PLAIN, hint);
    if (*note && hint_rows + canvas_wrap(canvas, measure, STYLE_PLAIN, note) <= room)
        rows.y = canvas_caption(canvas, rows, STYLE_DIM, note) - rows.height;
    if (hint_rows <= room)
        canvas_caption(canvas, rows, STYLE_PLAIN, hint);
    else
        say(row, STYLE_PLAIN, hint);
}

const char *attempt_goal(const struct game *game)
{
    static const char *const goals[2][2][2] = {
        /* by pen, gems and exit */
        {{"Keep away from the pack.", "Reach the exit."},
         {"Take every gem.", "Take every gem, then reach the exit."}},
        {{"Cut every enemy off from you.", "Cut every enemy off from you, then reach the exit."},
         {"Take every gem, and cut every enemy off from you.",
          "Take every gem, cut every enemy off from you, then reach the exit."}},
    };
    return goals[game->rules.must_pen][game->gem_count > 0][game->exit != GRID_NO_CELL];
}

/* The wave, or none where no enemy heeds it. */
static struct wave heeded_wave(const struct game *game)
{
    for (int i = 0; i < game->enemy_count; i++)
        if (!enemy_types[game->enemies[i].kind].guards)
            return game_wave(game);
    return (struct wave){};
}

static const char *warning_of(const struct game *game)
{
    struct wave wave = heeded_wave(game);
    if (game->state.horn_left > 0)
        return game->state.horn_left <= GAME_WARNING_TICKS ? "The horn is fading!" : nullptr;
    return wave.warning && wave.scatter ? "The chase is about to begin!" : nullptr;
}

/* A running fox is past the exit in a moment, so there it is told on the way. */
static bool is_at_shut_exit(const struct game *game)
{
    int cell = game->state.fox.cell;
    if (game->exit == GRID_NO_CELL || game_exit_is_open(game) || game->state.phase == PHASE_READY)
        return false;
    struct point fox = grid_point(game->grid, cell), exit = grid_point(game->grid, game->exit);
    return tile_kind_of(game_tile(game, cell)) == TILE_EXIT ||
           (!game->ruleset->waits && abs(fox.x - exit.x) + abs(fox.y - exit.y) <= NEAR_EXIT);
}

static struct phrase what_the_exit_awaits(const struct game *game)
{
    int gems = game->state.gems_left, loose = game->state.loose;
    if (gems)
        return phrase_format("The exit is shut: %d gem%s left.", gems, text_plural(gems));
    return phrase_format("The exit is shut: %d %s still loose.", loose,
                         loose == 1 ? "enemy is" : "enemies are");
}

/* What cannot wait: an ending, a warning or an event. Returns whether there is any such thing. */
static bool draw_news(const struct message_row *row)
{
    static const char *const endings[PHASE_COUNT] = {
        [PHASE_CAUGHT] = "Caught!", [PHASE_WON] = "You win!", [PHASE_LOST] = "Caught! Game over"};
    const struct game *game = row->game;
    const struct feedback *feedback = &row->attempt->game_view.feedback;
    enum game_phase phase = game->state.phase;
    if (endings[phase])
        shout(row, phase == PHASE_WON ? STYLE_GOOD : STYLE_ERROR, endings[phase]);
    else if (warning_of(game))
        shout(row, STYLE_WARNING, warning_of(game));
    else if (feedback->words)
        say(row, feedback->words_style, feedback->words);
    else if (is_at_shut_exit(game))
        say(row, STYLE_WARNING, what_the_exit_awaits(game).text);
    else if (heeded_wave(game).warning && !game->state.horn_left)
        say(row, STYLE_GOOD, "The pack is about to scatter.");
    else
        return false;
    return true;
}

/* In whole seconds, or in turns: steps on floor. */
static struct phrase time_left(const struct game *game, int ticks)
{
    enum { SECOND = 1000 * GAME_TICKS_PER_SECOND };
    bool turns = game->ruleset->waits;
    int count =
        (int)(((int64_t)ticks * (turns ? game->rules.fox_pace : 1000) + SECOND - 1) / SECOND);
    return turns ? phrase_format("%d turn%s", count, text_plural(count))
                 : phrase_format("%2ds", count);
}

/* For a quiet moment: the wave, the timers, and what a chain has paid. */
static void draw_timers(const struct message_row *row)
{
    int chain_points = row->attempt->chain_points;
    const struct game *game = row->game;
    const struct game_state *state = &game->state;
    struct wave wave = heeded_wave(game);
    struct phrase chain = phrase_format("Chain +%d, ends in", chain_points);
    bool counts_barricade = game->ruleset->waits && state->standing_count;
    const struct {
        const char *label;
        int ticks;
    } timers[] = {
        /* the most needed first */
        {"Gates swap in", game_gate_countdown(game)},
        {"Horn", state->horn_left},
        {"Safe", state->safety_left},
        {"Barricade", counts_barricade ? state->standing[0].ticks_left : 0},
        {chain_points > 0 ? chain.text : "Chain ends in", state->chain_left},
        {wave.scatter ? "Scatter" : "Chase", wave.ticks_left},
    };
    struct phrase parts[COUNT_OF(timers) + 1], line = {""};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(timers); i++)
        if (timers[i].ticks > 0)
            parts[count++] =
                phrase_format("%s %s", timers[i].label, time_left(game, timers[i].ticks).text);
    if (game->rules.par)
        parts[count++] = phrase_format(
            "Par %s", wording_clock(game, game_milliseconds(game->rules.par), false).text);
    for (size_t i = 0; i < count; i++) {
        struct phrase longer = phrase_format("%s%s%s", line.text, i ? "    " : "", parts[i].text);
        if (i && canvas_text_width(row->canvas, longer.text) >
                     smaller(row->area.width, (int)sizeof line.text - 2))
            break;
        line = longer;
    }
    say(row, STYLE_PLAIN, line.text);
}

static struct phrase key_for(const struct message_row *row, int action)
{
    return bindings_first_key(play_bindings, &row->attempt->request->career->ui->settings, action);
}

/* One line that goes with the level's hint: the caller's, or else what is new on the screen. */
static struct phrase own_note(const struct message_row *row, bool foreseen)
{
    const struct game *game = row->game;
    const char *challenge = challenge_text(game->level);
    if (row->attempt->request->show_routes && game->enemy_count && !game->ruleset->counts_moves)
        return phrase_format("Each enemy's route to you is drawn. %s hides or shows the routes.",
                             key_for(row, PLAY_OVERLAY).text);
    if (foreseen && game->enemy_count && (game->ruleset->counts_moves || !challenge))
        return phrase_format(
            "%s",
            canvas_pick(
                row->canvas,
                "► an enemy's next step   ►↑ only if you go up   ►• only if you wait   × fatal",
                "o an enemy's next step   o^ only if you go up   o. only if you wait   X fatal"));
    return challenge ? phrase_format("Challenge: %s", challenge) : (struct phrase){""};
}

static void draw_opening(const struct message_row *row, bool foreseen)
{
    const char *hint = attempt_caption(row->attempt), *note = row->attempt->request->note;
    struct phrase own = own_note(row, foreseen);
    if (hint || !note)
        draw_hint_and_note(row, hint ? hint : attempt_goal(row->game), note ? note : own.text);
    else
        draw_hint_and_note(row, note, attempt_goal(row->game));
}

static void draw_choices(const struct message_row *row, const char *replies)
{
    const struct forecast *forecast = &row->attempt->forecast;
    const struct game_state *state = &row->game->state;
    bool may_block = state->barricades && state->standing_count < GAME_MAX_BARRICADES &&
                     !game_barricade_at(row->game, state->fox.cell);
    if (!forecast_count(forecast, false) && may_block)
        say(row, STYLE_WARNING,
            phrase_format("With no barricade here, no move is safe. %s drops one; %s undoes.",
                          key_for(row, PLAY_BARRICADE).text, key_for(row, PLAY_UNDO).text)
                .text);
    else if (!forecast_count(forecast, false))
        say(row, STYLE_WARNING,
            phrase_format("Every move is fatal. Press %s to undo.", key_for(row, PLAY_UNDO).text)
                .text);
    else
        say(row, STYLE_PLAIN, replies);
}

/* Whether a puzzle's warden has the fox in sight, while its mark is still on an older aim. */
static bool has_yet_to_look(const struct game *game)
{
    int fox = game->state.fox.cell;
    for (int i = 0; !game->ruleset->has_minds && i < game->enemy_count; i++) {
        int aim = game_aim(game, i);
        if (game_watches(game, i, fox) && aim != fox && aim != game->enemies[i].cell)
            return true;
    }
    return false;
}

/* Where the player is stuck, and the way out. Returns whether that is so. */
static bool draw_trouble(const struct message_row *row)
{
    const struct attempt *attempt = row->attempt;
    const struct game *game = attempt->game;
    struct phrase trouble;
    bool is_caught = attempt_holds_catch(attempt);
    if (is_caught)
        trouble = forecast_tell_catch(attempt->taken, game);
    else if (attempt->sealed && game->state.phase == PHASE_PLAYING)
        trouble = phrase_format("Sealed in: no win remains%s.",
                                game->state.lives > 1 ? " in this life" : "");
    else
        return false;
    if (is_caught && game->ruleset->has_lives)
        trouble = phrase_format("%s Press %s to undo, or Enter to %s.", trouble.text,
                                key_for(row, PLAY_UNDO).text,
                                game->state.lives ? "go on" : "end the game");
    else if (game->ruleset->waits)
        trouble = phrase_format("%s Press %s to undo.", trouble.text, key_for(row, PLAY_UNDO).text);
    else if (!attempt->request->mode->is_series)
        trouble = phrase_format("%s Press %s to start again.", trouble.text,
                                key_for(row, PLAY_RESTART).text);
    shout(row, STYLE_ERROR, trouble.text);
    return true;
}

/* What answers the last key. Returns whether there is any such thing. */
static bool draw_answer(const struct message_row *row, bool paused)
{
    enum hint_kind hint = row->attempt->hint.kind;
    if (paused)
        shout(row, STYLE_KEY_NAME,
              phrase_format("Paused: press %s to go on", key_for(row, ACTION_PAUSE).text).text);
    else if (hint == HINT_CAPTION)
        draw_hint_and_note(row, hint_caption(row->game->level), "");
    else if (hint)
        say(row, hint == HINT_POSITION || hint == HINT_MOVE ? STYLE_GOOD : STYLE_WARNING,
            hint_words(&row->attempt->hint).text);
    else if (row->attempt->held_back)
        say(row, STYLE_WARNING, "A held key stops here: the next move that way is fatal.");
    else
        return false;
    return true;
}

void attempt_draw_message(const struct attempt *attempt, struct canvas *canvas, bool foreseen,
                          bool paused)
{
    const struct game_view *view = &attempt->game_view;
    const struct game *game = attempt->game;
    const struct message_row *row = &(struct message_row){
        attempt, game, canvas, {view->frame.x, game_view_keys_row(view) - 1, view->frame.width, 1}};
    const char *hint = attempt_caption(attempt);
    bool ready = game->state.phase == PHASE_READY;
    bool in_danger = foreseen && forecast_count(&attempt->forecast, true);
    struct phrase replies =
        foreseen ? forecast_tell_replies(&attempt->forecast, game, canvas) : (struct phrase){""};
    /* Good news can wait, where one wrong move ends the game. */
    bool warns_first = in_danger && !game->ruleset->has_lives && view->feedback.words &&
                       view->feedback.words_style != STYLE_WARNING;
    if (draw_answer(row, paused) || draw_trouble(row))
        return;
    if (attempt->remark)
        say(row, STYLE_STRONG, attempt->remark);
    else if (ready && game->state.lives_lost > 0)
        say(row, STYLE_WARNING,
            phrase_format("Caught! %d %s left. Move when you are ready.", game->state.lives,
                          game->state.lives == 1 ? "life" : "lives")
                .text);
    else if (foreseen && attempt->shading.is_on)
        shading_draw_key(&attempt->shading, game, canvas, row->area.y);
    else if (!warns_first && draw_news(row))
        return;
    else if (ready)
        draw_opening(row, foreseen);
    else if (foreseen && forecast_count(&attempt->forecast, false) && has_yet_to_look(game))
        draw_hint_and_note(row, *replies.text ? replies.text : "Every move is safe.",
                           "The warden has not seen you here yet: it looks once you have moved.");
    else if (*replies.text)
        draw_choices(row, replies.text);
    else if (game->ruleset->counts_moves)
        say(row, STYLE_DIM, hint ? hint : foreseen ? "Every move is safe." : "");
    else if (hint && game->state.clock < HINT_TICKS && !game->rules.gate_timer &&
             !game->state.chain && !(game->ruleset->waits && game->state.standing_count))
        say(row, STYLE_PLAIN, hint);
    else
        draw_timers(row);
}
