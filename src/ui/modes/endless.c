/* An endless run: its perks, what it carries on, the choice between two mazes, and its loop. */
#include "ui/modes/endless.h"

#include "base/clock.h"
#include "base/number.h"
#include "base/random.h"
#include "base/text.h"
#include "game/rules.h"
#include "level/generate/generate.h"
#include "ui/map/sprites.h"
#include "ui/modes/introduction.h"
#include "ui/modes/winnable.h"
#include "ui/play/play.h"
#include "ui/widget/dialog.h"

#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { ABOUT_BARRICADES = 1, ABOUT_WAVES, ABOUT_GROUND };
enum { SECOND = 1000, ALL = -3600 * SECOND };

const struct perk perk_types[PERK_COUNT] = {
    {"Hedger", "Carry two more barricades.", false, 3, ABOUT_BARRICADES, LEVEL_BARRICADES,
     .change = 2},
    {"Stout Timber", "Barricades stand for % longer.", false, 2, ABOUT_BARRICADES,
     .number = LEVEL_BARRICADE_TIME, .change = 5 * SECOND},
    {"Hunting Horns", "Each maze has two more horns.", .most = 2, .tile = TILE_HORN,
     .tile_count = 2},
    {"Long Echo", "The pack flees from a horn for % longer.", .most = 2, .number = LEVEL_HORN_TIME,
     .change = 4 * SECOND},
    {"Harvest", "Five walls become bales, to push into the pack's way.", .most = 2,
     .tile = TILE_BALE, .tile_count = 5},
    {"Burrows", "Each maze has another pair of portals. The pack uses them too.", .most = 2,
     .tile = TILE_PORTAL, .tile_count = 1},
    {"Head Start", "Enemies wake % further apart.", .most = 2, .number = LEVEL_RELEASE,
     .change = 3 * SECOND},
    {"Cold Scent", "The pack gives up each chase % sooner.", false, 2, ABOUT_WAVES, LEVEL_CHASE,
     .change = -6 * SECOND},
    {"Poacher", "Each trap pays 200 more.", .most = 3, .number = LEVEL_BOUNTY, .change = 200},
    {"Drought", "All water dries to mud.", false, 1, ABOUT_GROUND, .from = '~', .to = ','},

    {"Fresh Hound", "Another hound joins the pack.", true, 2, .tile = TILE_HOUND, .tile_count = 1},
    {"Gamekeeper", "Another warden guards the gems.", true, 2, .tile = TILE_WARDEN,
     .tile_count = 1},
    {"Full Cry", "The pack never scatters.", true, 1, ABOUT_WAVES, LEVEL_SCATTER, .change = ALL},
    {"Corner Cutters", "Enemies step diagonally.", true, 1, .number = LEVEL_MOVES, .change = 4},
    {"Flood", "All mud turns to water.", true, 1, ABOUT_GROUND, .from = ',', .to = '~'},
    {"Bare Paws", "You carry no barricades.", true, 1, ABOUT_BARRICADES, LEVEL_BARRICADES,
     .change = ALL},
};

static bool is_open(const struct endless *run, int index)
{
    for (int i = 0; i < PERK_COUNT; i++)
        if (run->taken[i] && perk_types[i].subject &&
            perk_types[i].subject == perk_types[index].subject &&
            perk_types[i].burden != perk_types[index].burden)
            return false;
    return run->taken[index] < perk_types[index].most;
}

int endless_offer(const struct endless *run, uint64_t seed, int offers[PERK_OFFERS])
{
    struct random random = random_start(seed, 0);
    bool offered[PERK_COUNT] = {false};
    for (int count = 0; count < PERK_OFFERS; count++) {
        bool wants_burden = count == PERK_OFFERS - 1;
        int best = -1;
        for (int i = 0; i < PERK_COUNT; i++) {
            /* One of the wanted sort outbids any of the other. */
            int bid = random_below(&random, 1000) + 1000 * (perk_types[i].burden == wants_burden);
            if (!offered[i] && is_open(run, i) && bid > best) {
                best = bid;
                offers[count] = i;
            }
        }
        if (best < 0)
            return count;
        offered[offers[count]] = true;
    }
    return PERK_OFFERS;
}

static void apply_perks(const struct endless *run, struct level *level, uint64_t seed)
{
    for (int i = 0; i < PERK_COUNT; i++) {
        const struct perk *perk = &perk_types[i];
        int times = run->taken[i];
        if (!times)
            continue;
        level->numbers[perk->number] =
            larger(level->numbers[perk->number] + times * perk->change, 0);
        level->numbers[LEVEL_BOUNTY] += perk->burden ? times * PERK_BURDEN_BOUNTY : 0;
        level_generate_extras(level, seed, perk->tile, times * perk->tile_count);
        for (int cell = 0; perk->from && cell < level->width * level->height; cell++)
            if (level->tiles[cell] == perk->from)
                level->tiles[cell] = perk->to;
    }
}

char *endless_describe_perks(const struct endless *run)
{
    struct buffer buffer;
    FILE *stream = buffer_open(&buffer);
    for (int i = 0, listed = 0; i < PERK_COUNT; i++) {
        if (run->taken[i])
            fprintf(stream, "%s%s", listed++ ? ", " : "", perk_types[i].name);
        if (run->taken[i] > 1)
            fprintf(stream, " x%d", run->taken[i]);
    }
    buffer_close(&buffer);
    return buffer.bytes;
}

enum { MAZES_FOR_A_LIFE = 3, FIRST_DIFFICULTY = 3, MAZES_TO_THE_HARDEST = 9 };

int endless_difficulty(const struct endless *run)
{
    int rise = GENERATE_MAX_DIFFICULTY - FIRST_DIFFICULTY;
    return FIRST_DIFFICULTY +
           rise * smaller(run->mazes, MAZES_TO_THE_HARDEST) / MAZES_TO_THE_HARDEST;
}

void endless_carry_lives(const struct endless *run, struct level *level, enum difficulty difficulty)
{
    if (run->mazes == 0)
        return;
    int extra = rules_for(level, difficulty).lives - level->numbers[LEVEL_LIVES];
    level->numbers[LEVEL_LIVES] = clamp(run->lives - extra, 1, INT_MAX);
}

/* Whether winning the next maze gives a life. */
static bool gives_life(const struct endless *run)
{
    return (run->mazes + 1) % MAZES_FOR_A_LIFE == 0;
}

void endless_note_win(struct endless *run, int points, int lives)
{
    run->lives = clamp(lives + gives_life(run), 1, ENDLESS_MOST_LIVES);
    run->points += points;
    run->mazes++;
}

void endless_take(struct endless *run, int perk)
{
    run->taken[perk]++;
    run->lives = smaller(run->lives + perk_types[perk].burden, ENDLESS_MOST_LIVES);
}

void endless_furnish(const struct endless *run, struct level *level, struct recipe recipe)
{
    level_generate_traps(level, recipe);
    apply_perks(run, level, recipe.seed);
}

enum { BOX_WIDTH = 72, BOX_HEIGHT = 19, CARD_ROWS = 4, TAKEN_ROWS = 3 };
enum { EMBLEM_SIDE = 6, EMBLEM_WIDTH = EMBLEM_SIDE + 2 };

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
                 (struct pose){});
}

static struct phrase tell_effect(const struct perk *perk, bool in_turns)
{
    enum { TURNS_IN_A_SECOND = 6 }; /* no generated maze changes the fox's speed */
    const char *time = strchr(perk->effect, '%');
    if (!time)
        return phrase_format("%s", perk->effect);
    return phrase_format("%.*s%d %s%s", (int)(time - perk->effect), perk->effect,
                         abs(perk->change) / SECOND * (in_turns ? TURNS_IN_A_SECOND : 1),
                         in_turns ? "turns" : "seconds", time + 1);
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
    canvas_text(canvas, row.x + 4, row.y + 1, row.width - 4, STYLE_PLAIN,
                tell_effect(perk, choice->settings->turn_based).text);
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
    char *taken = endless_describe_perks(run);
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

/* Gives the run the perk that the player picks, if any are left. False if the player leaves. */
static bool choose_perk(struct ui *ui, struct endless *run, bool is_stored)
{
    struct choice choice = {run, .settings = &ui->settings};
    choice.menu = (struct menu){
        choice.items, endless_offer(run, (uint64_t)run->seed, choice.offers),
        .help = {"Endless",
                 "Your choice changes every maze until the run ends. A boon helps you. "
                 "A burden helps the pack, but pays.",
                 .legend = &legend_in_glyphs}};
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
        int action = menu_handle(&choice.menu, ui, &event);
        if (action == ACTION_ACCEPT) {
            endless_take(run, choice.offers[choice.menu.current]);
            break;
        }
        if (action == ACTION_BACK &&
            (is_stored || dialog_confirm(ui, &screen, PLAY_QUIT_QUESTION) || ui_is_quitting(ui)))
            return false;
    }
    return true;
}

static void alter(const void *run, struct level *level, struct recipe recipe)
{
    endless_furnish(run, level, recipe);
}

enum { CARRIED_MAZES, CARRIED_POINTS, CARRIED_LIVES, CARRIED_SEED, CARRIED_PERKS };
enum { SEED_LIMIT = 1 << 30 };

/* A run is stored as it stood before the maze that its place has the recording of. */
static void write_run(const struct endless *run, struct int_list *carried)
{
    carried->count = 0;
    int_list_add(carried, run->mazes);
    int_list_add(carried, run->points < INT_MAX ? (int)run->points : INT_MAX);
    int_list_add(carried, run->lives);
    int_list_add(carried, run->seed);
    for (int i = 0; i < PERK_COUNT; i++)
        int_list_add(carried, run->taken[i]);
}

static struct endless read_run(const struct int_list *carried)
{
    int numbers[CARRIED_PERKS + PERK_COUNT] = {};
    for (size_t i = 0; i < carried->count && i < COUNT_OF(numbers); i++)
        numbers[i] = carried->items[i];
    struct endless run = {numbers[CARRIED_MAZES] % SEED_LIMIT, numbers[CARRIED_POINTS],
                          smaller(numbers[CARRIED_LIVES], ENDLESS_MOST_LIVES),
                          .seed = numbers[CARRIED_SEED] % SEED_LIMIT};
    for (int i = 0; i < PERK_COUNT; i++)
        run.taken[i] = smaller(numbers[CARRIED_PERKS + i], perk_types[i].most);
    return run;
}

static struct endless start_run(void)
{
    return (struct endless){.seed = (int)(clock_now() % SEED_LIMIT)};
}

/* Asks whether to take up the run that was found, and deals with the answer. False to go back. */
static bool offer_found_run(struct career *career, struct place *place, struct endless *run)
{
    static const struct menu_item items[] = {{.label = "Go on with it"},
                                             {.label = "Give it up, and start a new run"}};
    struct endless left = read_run(&place->carried);
    int mazes = left.mazes + (place->found->end.phase == PHASE_WON);
    struct phrase text = phrase_format("You left a run in maze %d, with %" PRId64 " points.",
                                       mazes + 1, left.points + place->found->end.score);
    int choice =
        dialog_choose(career->ui, nullptr, "Endless", text.text, &(struct menu){items, .count = 2});
    if (choice == 0) {
        *run = left;
        career_begin_series(career, SCORE_ENDLESS);
    } else if (choice == 1) {
        place_discard(place);
        recording_free(place->found);
        place->found = nullptr;
    }
    return choice >= 0;
}

/* NULL if the player leaves. */
static struct level *make_maze(struct career *career, const struct endless *run, bool is_stored)
{
    struct phrase name = phrase_format("Endless %d", run->mazes + 1);
    struct level *level = winnable_generate(
        career,
        (struct winnable_request){name.text, (uint64_t)run->seed, endless_difficulty(run),
                                  run->mazes > 0 && !is_stored, alter, run, .must_threaten = true});
    if (!level)
        return nullptr;
    introduction_show_new(career, level);
    endless_carry_lives(run, level, career_options(career).difficulty);
    return level;
}

static struct play_outcome play_maze(struct career *career, const struct endless *run,
                                     struct place *place)
{
    struct level *level =
        place->found ? level_copy(place->found->level) : make_maze(career, run, place->is_stored);
    if (!level)
        return (struct play_outcome){};
    if (!place->found)
        place->undone.count = 0;
    write_run(run, &place->carried);
    struct phrase reward =
        phrase_format("That makes %d mazes, which earns a life%s.", run->mazes + 1,
                      run->lives < ENDLESS_MOST_LIVES ? "" : ", up to seven");
    char *perks = endless_describe_perks(run), *note = text_format("This run: %s", perks);
    struct play_outcome outcome = play_run(&(struct play_request){
        &modes[SCORE_ENDLESS], career, level, "endless", .next = "Next maze",
        .win_note = gives_life(run) ? reward.text : nullptr, .note = *perks ? note : nullptr,
        .earlier_mazes = run->mazes, .earlier_points = run->points, .place = place});
    free(note);
    free(perks);
    level_free(level);
    return outcome;
}

void endless_run(struct career *career)
{
    if (!introduction_ask_pace(career, nullptr))
        return;
    struct place place = place_open(nullptr, career_options(career));
    struct endless run = start_run();
    for (bool goes_on = !place.found || offer_found_run(career, &place, &run); goes_on;) {
        struct play_outcome outcome = play_maze(career, &run, &place);
        goes_on = outcome.wants_next;
        if (goes_on && outcome.lost) {
            run = start_run();
        } else if (goes_on) {
            endless_note_win(&run, outcome.points, outcome.lives);
            goes_on = choose_perk(career->ui, &run, place.is_stored);
            run.seed++;
        }
    }
    place_close(&place);
}

struct phrase endless_progress(const struct career *career)
{
    const struct score *best = career_best(career, SCORE_ENDLESS, 0);
    return best && best->mazes > 0 ? phrase_format("best %d", best->mazes) : (struct phrase){""};
}
