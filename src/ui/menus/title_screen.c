/* The title menu: a table of entries, in a panel over a chase. */
#include "ui/menus/menus.h"

#include "base/clock.h"
#include "base/memory.h"
#include "input/pace.h"
#include "level/generate/generate.h"
#include "solve/bot.h"
#include "ui/editor/editor.h"
#include "ui/map/maze_view.h"
#include "ui/map/sprites.h"
#include "ui/modes/daily.h"
#include "ui/modes/endless.h"
#include "ui/watch/watch.h"
#include "ui/widget/dialog.h"

#include <string.h>

enum { LOGO_ROWS = 4, HEADING_ROWS = LOGO_ROWS + 2, PANEL_WIDTH = 45, MENU_WIDTH = 33 };
enum { BACKDROP_MARGIN = 4, CHASE_WIDEST = 79, CHASE_TALLEST = 41 };
enum { CHASE_DIFFICULTY = 6, CHASE_SPEED = 100, CHASE_ENEMY_SPEED = 70 };

static const char *const logos[2][LOGO_ROWS] = {
    {
        " _  _  ___  _   _ _  _ ___  ___ ___  ",
        "| || |/ _ \\| | | | \\| |   \\| __|   \\ ",
        "| __ | (_) | |_| | .` | |) | _|| |) |",
        "|_||_|\\___/ \\___/|_|\\_|___/|___|___/ ",
    },
    {
        "▄   ▄  ▄▄▄  ▄   ▄ ▄   ▄ ▄▄▄▄  ▄▄▄▄ ▄▄▄▄ ",
        "█   █ █   █ █   █ ██  █ █   █ █    █   █",
        "█▀▀▀█ █   █ █   █ █ █▄█ █   █ █▀▀  █   █",
        "█   █ ▀▄▄▄▀ ▀▄▄▄▀ █  ▀█ █▄▄▄▀ █▄▄▄ █▄▄▄▀",
    },
};

static void open_journey(struct career *career)
{
    struct pack *pack = pack_shipped("journey", LEVEL_NEED_PLAYER);
    level_select_run(career, "Journey", pack, true);
    pack_free(pack);
}

/* From the scores alone: reading the journey's levels would double the time to start. */
static struct phrase journey_progress(const struct career *career)
{
    const struct scores *scores = &career->scores;
    struct score_key chase = {.kind = SCORE_LEVEL}, puzzle = {.kind = SCORE_PUZZLE};
    int won = 0;
    for (const struct shipped_level *shipped = shipped_levels; shipped->name; shipped++)
        won += scores_standing(scores, chase, shipped->name).any_win ||
               scores_standing(scores, puzzle, shipped->name).any_win;
    return won ? phrase_format("%d won", won) : (struct phrase){""};
}

static void open_editor(struct career *career)
{
    editor_choose_and_run(career->ui);
}

static void open_watch(struct career *career)
{
    watch_show(career->ui, nullptr, nullptr);
}

static const struct help help = {
    "Hounded",
    "You are the fox. Take every gem, then reach the exit. The pack always "
    "knows a cheapest route to what it aims at, so read it and change the maze.",
    play_bindings, .legend = &legend_in_glyphs};

struct entry {
    const char *label;
    void (*run)(struct career *career);
    struct phrase (*progress)(const struct career *career); /* to show beside it, or NULL */
    const struct entry *pair; /* in place of `run`: two entries to choose between */
};

static const struct entry dailies[] = {
    {"Daily puzzle", daily_puzzle_run, .progress = daily_puzzle_progress},
    {"Daily maze", daily_maze_run, .progress = daily_maze_progress},
};

static const struct entry studies[] = {
    {"Watch the search", .run = open_watch},
    {"How pathfinding works", .run = lessons_run},
};

static const struct entry entries[] = {
    {"Play", open_journey, .progress = journey_progress},
    {"Daily", .progress = daily_puzzle_progress, .pair = dailies},
    {"Endless", endless_run, .progress = endless_progress},
    {"Learn", .pair = studies},
    {"Create", .run = open_editor},
    {"Replays", .run = replay_list_run},
    {"Settings", .run = settings_screen_run},
};

/* The chase behind the menu: a real game on a generated maze that fills the screen. */
struct backdrop {
    struct game *game;
    struct bot *autopilot;
    struct pace pace;
    struct ground_cache ground;
    struct rect panel; /* that the maze was made for */
};

static void backdrop_clear(struct backdrop *backdrop)
{
    bot_free(backdrop->autopilot);
    game_free(backdrop->game);
    ground_cache_free(&backdrop->ground);
    *backdrop = (struct backdrop){};
}

static int odd_side(int room, int most)
{
    return room < GENERATE_MIN_SIDE ? GENERATE_MIN_SIDE : room > most ? most : (room - 1) | 1;
}

/* Blanks the tiles of `hole`, and runs a path round them that joins whatever they cut. */
static void cut_hole(struct level *level, struct rect hole)
{
    struct rect ring = {hole.x - 1, hole.y - 1, hole.width + 2, hole.height + 2};
    if (ring.x < 1 || ring.y < 1 || ring.x + ring.width >= level->width ||
        ring.y + ring.height >= level->height)
        return;
    for (int y = ring.y; y < ring.y + ring.height; y++)
        for (int x = ring.x; x < ring.x + ring.width; x++) {
            char *tile = &level->tiles[y * level->width + x];
            if (rect_contains(hole, (struct point){x, y}))
                *tile = '\0';
            else if (*tile == '#')
                *tile = '.';
        }
}

/* Leaves only walls, gems and floor, then stands the fox and a pack in the corners. */
static void place_chase(struct level *level)
{
    struct rect inside = {1, 1, level->width - 2, level->height - 2};
    for (int i = 0; i < level->width * level->height; i++)
        if (!rect_contains(inside, (struct point){i % level->width, i / level->width}))
            level->tiles[i] = '#';
        else if (!strchr("#*", level->tiles[i]))
            level->tiles[i] = '.';
    for (int corner = 0; corner < 4; corner++) {
        int x = corner & 1 ? level->width - 2 : 1, y = corner & 2 ? level->height - 2 : 1;
        level->tiles[y * level->width + x] = "@LHF"[corner];
    }
    level->numbers[LEVEL_RELEASE] = level->numbers[LEVEL_SCATTER] = 0;
    level->numbers[LEVEL_ENEMY_SPEED] = CHASE_ENEMY_SPEED;
}

static struct maze_view view_of(const struct level *level, struct rect area)
{
    area.x += (area.width / 2 - level->width) % 2;
    struct maze_view view = {area, .level = level};
    maze_view_centre(&view, (struct point){level->width / 2, level->height / 2});
    return view;
}

static void backdrop_start(struct backdrop *backdrop, struct recipe recipe, struct rect area,
                           struct rect panel)
{
    backdrop_clear(backdrop);
    struct level *level = level_generate(recipe);
    struct maze_view view = view_of(level, area);
    struct point first, last;
    maze_view_to_place(&view, (struct point){panel.x, panel.y}, &first);
    maze_view_to_place(&view, (struct point){panel.x + panel.width - 1, panel.y + panel.height - 1},
                       &last);
    cut_hole(level, (struct rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});
    place_chase(level);
    struct error error;
    backdrop->game = game_new(level, (struct game_options){.sandbox = true}, &error);
    backdrop->panel = panel;
    backdrop->pace = pace_start(CHASE_SPEED, clock_now());
    backdrop->pace.due += backdrop->pace.period;
    level_free(level);
}

/* Starts a new chase if there is none for this size. The maze keeps clear of `panel` if it can. */
static void backdrop_draw(struct backdrop *backdrop, struct canvas *canvas, struct rect area,
                          struct rect panel)
{
    struct recipe recipe = {GENERATE_BRAID, odd_side(area.width / 2, CHASE_WIDEST),
                            odd_side(area.height, CHASE_TALLEST), (uint64_t)clock_now(),
                            CHASE_DIFFICULTY};
    /* The outer wall may lie off the screen, to leave room for a path round the panel. */
    if (recipe.height < panel.height + 4 && area.height >= panel.height + 2)
        recipe.height = (panel.height + 4) | 1;
    const struct game *game = backdrop->game;
    if (!game || game->level->width != recipe.width || game->level->height != recipe.height ||
        memcmp(&panel, &backdrop->panel, sizeof panel) != 0)
        backdrop_start(backdrop, recipe, area, panel);
    struct maze_view view = view_of(backdrop->game->level, area);
    view.game = backdrop->game;
    view.ground = &backdrop->ground;
    maze_view_draw(&view, canvas);

    /* The walls are dimmed and the floor is bare, so that the menu stands out. */
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct canvas_cell *cell = &canvas->cells[i];
        if (cell->finish == FINISH_BLOCKS) {
            *cell = (struct canvas_cell){L' ', .shade = STYLE_GROUND};
            continue;
        }
        if (cell->style == STYLE_WALL || cell->style >= STYLE_SCENERY)
            cell->style = STYLE_FLOOR;
        cell->shade = STYLE_PLAIN;
    }
}

/* Runs the ticks that are due. Returns whether the screen would now look different. */
static bool backdrop_advance(struct backdrop *backdrop)
{
    enum game_command unused;
    if (!backdrop->game || !pace_take(&backdrop->pace, clock_now(), &unused))
        return !backdrop->game;
    if (!backdrop->autopilot)
        backdrop->autopilot = bot_new(backdrop->game, BOT_RASH, 0);
    game_tick(backdrop->game, bot_command(backdrop->autopilot));
    if (game_happened(backdrop->game, GAME_EVENT_GEM) && backdrop->game->state.gems_left == 0)
        backdrop->panel = (struct rect){}; /* so the next frame starts afresh */
    return backdrop->game->events != 0;
}

struct title {
    struct career *career;
    struct backdrop backdrop;
    struct menu menu;
    struct menu_item items[COUNT_OF(entries)];
    struct phrase details[COUNT_OF(entries)];
    bool is_covered; /* by a pair of entries, so the menu is not drawn */
    int day;         /* that the details are of */
};

static struct menu_item item_of(const struct entry *entry, const struct career *career,
                                struct phrase *detail)
{
    *detail = entry->progress ? entry->progress(career) : (struct phrase){""};
    return (struct menu_item){entry->label, .detail = detail->text};
}

static void describe(struct title *title)
{
    title->day = days_today();
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        title->items[i] = item_of(&entries[i], title->career, &title->details[i]);
}

static void open_entry(struct career *career, const struct entry *entry,
                       const struct screen *behind)
{
    if (entry->pair) {
        struct phrase details[2];
        struct menu_item items[] = {item_of(&entry->pair[0], career, &details[0]),
                                    item_of(&entry->pair[1], career, &details[1])};
        int choice = dialog_choose(career->ui, behind, entry->label, nullptr,
                                   &(struct menu){items, COUNT_OF(items), .help = help});
        entry = choice < 0 ? nullptr : &entry->pair[choice];
    }
    if (entry)
        entry->run(career);
}

/* The menu, then the logo, then the banner, as there is room. */
static struct rect panel_in(const struct canvas *canvas, struct rect room)
{
    int rows = (int)COUNT_OF(entries) + 2;
    bool has_logo = room.height >= rows + HEADING_ROWS && room.width >= PANEL_WIDTH;
    rows += has_logo ? HEADING_ROWS : 0;
    if (has_logo && banner_fits(canvas, room.height - rows - BACKDROP_MARGIN - 1))
        rows += BANNER_ROWS + 1;
    struct rect panel = canvas_middle(canvas, has_logo ? PANEL_WIDTH : MENU_WIDTH + 4, 0);
    panel.height = rows < room.height ? rows : room.height;
    panel.y = (room.height - panel.height) / 2;
    return panel;
}

static void draw_panel(struct title *title, struct canvas *canvas, struct rect panel)
{
    bool has_logo = panel.width == PANEL_WIDTH;
    struct rect inside = canvas_box(canvas, panel, has_logo ? nullptr : "Hounded");
    if (inside.height > title->menu.count + HEADING_ROWS) {
        inside.y += BANNER_ROWS + 1;
        banner_draw(canvas, inside.y);
    }
    if (has_logo) {
        for (int row = 0; row < LOGO_ROWS; row++)
            canvas_centre(canvas, inside.x, inside.y + row, inside.width, STYLE_TITLE,
                          logos[canvas->unicode][row]);
        canvas_centre(canvas, inside.x, inside.y + LOGO_ROWS, inside.width, STYLE_DIM,
                      "They always know the way.");
        /* The logo is a picture, which a screen reader cannot say. */
        const char *name = " Hounded " PACKAGE_VERSION " ";
        canvas_text(canvas, inside.x + inside.width - (int)strlen(name), panel.y + panel.height - 1,
                    inside.width, STYLE_DIM, name);
        inside = (struct rect){inside.x + (inside.width - MENU_WIDTH) / 2, inside.y + HEADING_ROWS,
                               MENU_WIDTH, title->menu.count};
    }
    if (!title->is_covered)
        menu_draw(&title->menu, canvas, inside);
}

static void draw(void *state, struct canvas *canvas)
{
    struct title *title = state;
    const struct ui *ui = title->career->ui;
    struct rect room = {0, 0, canvas->width, canvas->height - 1};
    struct rect panel = panel_in(canvas, room);
    backdrop_draw(&title->backdrop, canvas, room, panel);
    draw_panel(title, canvas, panel);
    help_draw_hints(canvas, room.height, menu_bindings, &ui->settings);

    canvas_caption(canvas, (struct rect){0, room.height - 2, room.width, 2}, STYLE_WARNING,
                   ui->notice.message);
}

void title_screen_run(struct career *career)
{
    struct title title = {career, .menu = {title.items, COUNT_OF(entries), .help = help}};
    struct screen screen = {.draw = draw, .state = &title, .wants_mouse = true};
    describe(&title);
    for (;;) {
        screen.deadline = title.backdrop.game ? pace_deadline(&title.backdrop.pace) : clock_now();
        struct event event = screen_next(career->ui, &screen);
        if (event.kind == EVENT_TIME)
            screen.unchanged = !backdrop_advance(&title.backdrop);
        int action = menu_handle(&title.menu, career->ui, &event);
        /* Esc does not quit, so that one too many on the way back here does no harm. */
        if (action == ACTION_BACK && event.key != KEYCODE_ESCAPE)
            break;
        if (action == ACTION_ACCEPT) {
            title.is_covered = entries[title.menu.current].pair;
            open_entry(career, &entries[title.menu.current], &screen);
            title.is_covered = false;
        }
        if (action == ACTION_ACCEPT || title.day != days_today()) {
            describe(&title);
            screen.unchanged = false;
        }
    }
    backdrop_clear(&title.backdrop);
}
