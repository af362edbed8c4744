/*
 * A puzzle is found by annealing: change the map a little, solve it, strip its spare pieces, and
 * keep the change unless it scores much worse. The best sound map is then drawn: its enemies
 * matter, it is no plain lap, and it does not hang on ties.
 *
 * The daily puzzle comes from here, so any change to what a seed gives changes it for players.
 * No expression draws two random numbers, since C leaves their order open.
 */
#include "solve/puzzle_generate.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/random.h"
#include "base/text.h"
#include "level/format/write.h"
#include "solve/puzzle.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CELLS = 9 * 8,
    MOST_STATES = 1200, /* a map with more is passed over: it is slow to judge, and seldom neat */
    EFFORT_FOR_A_MAP = 12, /* in positions, for setting a game up */
    ROUND_EFFORT = 160000,
    SKETCH_EFFORT = 20000, /* of a round's, spent on random maps to start from */
    MOST_ROUNDS = 5,
    MOST_FALLBACK_ROUNDS = 2,

    FOR_A_PIECE = 40,
    AGAINST_IDLE_HOUNDS = 21, /* and a third as much for each move that they fall short by */
    AGAINST_A_LAP = 40,
    FIRST_TOLERANCE = 8,
    NO_SCORE = -1000000,
};

/* None is a hound alone: its puzzles are laps, or else hang on ties. */
static const struct grade {
    int width, height, steps;
    enum level_goal goal;
    const char *pieces; /* the most that it has, beside the fox and the exit */
    int moves;          /* to aim for */
    int fallback;       /* the difficulty to try instead, if the best falls far short */
} grades[GENERATE_MAX_DIFFICULTY] = {
    {7, 7, 1, LEVEL_GOAL_EXIT, "H,", 10, 1},    {9, 7, 1, LEVEL_GOAL_EXIT, "H$", 12, 1},
    {9, 7, 1, LEVEL_GOAL_EXIT, "H/=*", 14, 2},  {9, 7, 1, LEVEL_GOAL_EXIT, "H^=*", 16, 3},
    {9, 7, 1, LEVEL_GOAL_EXIT, "HW*", 18, 1},   {9, 7, 1, LEVEL_GOAL_EXIT, "HL/=", 20, 5},
    {9, 7, 1, LEVEL_GOAL_EXIT, "HW^=*", 22, 5}, {9, 7, 1, LEVEL_GOAL_PEN, "HW/__", 24, 7},
    {9, 8, 1, LEVEL_GOAL_EXIT, "HW$,*", 27, 7}, {9, 8, 1, LEVEL_GOAL_EXIT, "HLW**", 30, 9},
};

static const char *const owners[] = {"Vixen's",  "Poacher's", "Drover's", "Badger's",
                                     "Miller's", "Tinker's",  "Magpie's", "Huntsman's"};
static const char *const tricks[] = {"Ruse",  "Riddle", "Gambit", "Dodge",
                                     "Feint", "Knot",   "Wager",  "Bluff"};

struct puzzle_candidate {
    char tiles[MOST_CELLS + 1]; /* a string */
    int moves, score;
    int spare_cell; /* of one spare piece, or 0 */
    bool is_sound;
};

struct workshop {
    const struct grade *grade;
    struct level *level; /* the header and the size that all drafts share */
    int cells;
    struct random random;
    int effort; /* spent */
};

/* What makes a puzzle worth playing, as a number to climb on. */
enum {
    FOR_A_MOVE = 12,
    FOR_A_TURNABOUT = 12,
    FOR_A_CHANGE = 3,
    FOR_TWICE_THE_STATES = 6,
    AGAINST_A_REPEAT = 8,
    AGAINST_A_WAIT = 8,
    AGAINST_A_DULL_MOVE = 9,
    AGAINST_TWICE_THE_WAYS = 4,
    AGAINST_A_CELL = 1,
    AGAINST_A_STUB = 7,
    AGAINST_A_PINCH = 2,

    PATIENCE = 5, /* moves in a row in which nothing need happen */
    CHANGES = 1 << GAME_EVENT_PUSHED | 1 << GAME_EVENT_GATES | 1 << GAME_EVENT_GEM,
};

struct story {
    int turnabouts, changes, repeats, waits, dull_moves;
};

/* Whether an enemy is now nearer to where it stood two moves ago than it was one move ago. */
static bool turns_about(const struct game *game, int enemy, int track[2])
{
    int cell = game->enemies[enemy].cell, last = track[0], older = track[1];
    if (cell == last)
        return false;
    track[0] = cell;
    track[1] = last;
    return grid_cells_apart(game->grid, older, cell) < grid_cells_apart(game->grid, older, last);
}

static struct story play_through(struct game *game, const struct puzzle_answer *win)
{
    struct story story = {};
    int (*tracks)[2] = memory_new(game->enemy_count + 1, sizeof *tracks);
    for (int enemy = 0; enemy < game->enemy_count; enemy++)
        tracks[enemy][0] = tracks[enemy][1] = game->enemies[enemy].cell;
    int (*uses)[COMMAND_COUNT] = memory_new(game->grid->cell_count, sizeof *uses);

    for (int i = 0, quiet = 0; i < win->command_count; i++) {
        enum game_command command = win->commands[i];
        story.repeats += uses[game->state.fox.cell][command]++;
        story.waits += command == COMMAND_WAIT;
        game_tick(game, command);
        bool changes = game->events & CHANGES, turns = false;
        for (int enemy = 0; enemy < game->enemy_count; enemy++)
            turns |= turns_about(game, enemy, tracks[enemy]);
        story.changes += changes;
        story.turnabouts += turns;
        /* A quiet walk is twice as dull with nobody in pursuit. */
        int dullness = game_happened(game, GAME_EVENT_ENEMY_MOVED) ? 1 : 2;
        quiet = changes || turns ? 0 : quiet + dullness;
        story.dull_moves += quiet > PATIENCE ? dullness : 0;
    }
    free(uses);
    free(tracks);
    return story;
}

static bool is_open(const struct level *level, int x, int y)
{
    return !tile_has(tile_kind_of(level_tile(level, x, y)), TILE_IS_SOLID);
}

/* A stub is an empty dead end. A pinch, where cells touch at a corner, only looks like a way. */
static int clutter(const struct level *level)
{
    int total = 0;
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            bool here = is_open(level, x, y), right = is_open(level, x + 1, y);
            bool pinched = here != right && here == is_open(level, x + 1, y + 1) &&
                           right == is_open(level, x, y + 1);
            bool stub =
                level_tile(level, x, y) == '.' && level_ways_out(level, (struct point){x, y}) < 2;
            total += AGAINST_A_CELL * here + AGAINST_A_PINCH * pinched + AGAINST_A_STUB * stub;
        }
    }
    return total;
}

static int doublings(int count)
{
    return 31 - __builtin_clz((unsigned)count);
}

/*
 * Scores a map with a shortest win of it. It rewards length up to `wanted_moves`, hounds that are
 * made to turn back, changes to the map and many positions to go astray in. It punishes laps,
 * waits, walks on which nothing happens, many ways to win, and floor.
 */
static int merit(const struct level *level, const struct puzzle_answer *win, int wanted_moves)
{
    struct error error;
    struct game *game = game_new(level, (struct game_options){}, &error);
    game_plan_lazily(game, true);
    struct story story = play_through(game, win);
    game_free(game);
    return FOR_A_MOVE * (wanted_moves - abs(win->moves - wanted_moves)) +
           FOR_A_TURNABOUT * smaller(story.turnabouts, 1 + win->moves / 7) +
           FOR_A_CHANGE * smaller(story.changes, win->moves / 3) +
           FOR_TWICE_THE_STATES * doublings(win->states) - AGAINST_A_REPEAT * story.repeats -
           AGAINST_A_WAIT * larger(0, story.waits - 1) - AGAINST_A_DULL_MOVE * story.dull_moves -
           AGAINST_TWICE_THE_WAYS * doublings(win->ways) - clutter(level);
}

static bool is_piece(char symbol)
{
    return symbol != '#' && symbol != '.' && symbol != '@' && symbol != '>';
}

static int count_pieces(const struct puzzle_candidate *draft)
{
    int count = 0;
    for (const char *tile = draft->tiles; *tile; tile++)
        count += is_piece(*tile);
    return count;
}

static struct puzzle_answer solve(struct workshop *shop, const struct puzzle_candidate *draft,
                                  int most_states)
{
    memcpy(shop->level->tiles, draft->tiles, (size_t)shop->cells);
    struct puzzle_answer answer = puzzle_solve_level(shop->level, most_states);
    shop->effort += EFFORT_FOR_A_MAP + answer.states;
    return answer;
}

/* As puzzle_fewest_moves(). */
static int fewest_moves(struct workshop *shop, const struct puzzle_candidate *draft)
{
    struct puzzle_answer answer = solve(shop, draft, 2 * MOST_STATES);
    free(answer.commands);
    return answer.verdict == PUZZLE_TOO_BIG ? PUZZLE_UNKNOWN : answer.moves;
}

static bool seems_tie_free(struct workshop *shop, const struct puzzle_candidate *draft)
{
    memcpy(shop->level->tiles, draft->tiles, (size_t)shop->cells);
    /* A half turn reverses every preference, so this one search finds most ties. */
    struct level *turned = level_in_form(shop->level, FORM_HALF_TURNED);
    struct puzzle_answer answer = puzzle_solve_level(turned, 2 * MOST_STATES);
    level_free(turned);
    free(answer.commands);
    shop->effort += EFFORT_FOR_A_MAP + answer.states;
    return answer.moves == draft->moves;
}

static bool is_tie_free(struct workshop *shop, const struct puzzle_candidate *draft)
{
    memcpy(shop->level->tiles, draft->tiles, (size_t)shop->cells);
    struct puzzle_tie tie = puzzle_find_tie(shop->level, (struct game_options){}, 2 * MOST_STATES);
    free(tie.commands);
    shop->effort += FORM_COUNT * EFFORT_FOR_A_MAP + tie.states;
    return tie.verdict == TIE_FREE;
}

/* The enemies that must earn their place against a plain hound too. */
static bool is_cunning(char piece)
{
    return piece == 'L' || piece == 'W';
}

/* The plain tile that would do as well as a piece, or 0 if the piece is not spare. */
static char plain_stand_in(struct workshop *shop, struct puzzle_candidate draft, int cell)
{
    char piece = draft.tiles[cell];
    for (const char *plain = is_cunning(piece) ? ".H" : puzzle_stand_ins(piece); *plain; plain++) {
        draft.tiles[cell] = *plain;
        int moves = fewest_moves(shop, &draft);
        if (moves == PUZZLE_UNKNOWN || moves == draft.moves)
            return *plain;
    }
    return '\0';
}

/* The moves by which the hounds fall short of doubling the fewest. */
static int shortfall(struct workshop *shop, const struct puzzle_candidate *draft)
{
    struct puzzle_candidate empty = *draft;
    for (int cell = 0; cell < shop->cells; cell++)
        if (tile_is_enemy(tile_kind_of(empty.tiles[cell])))
            empty.tiles[cell] = '.';
    int moves = fewest_moves(shop, &empty);
    return moves == PUZZLE_UNKNOWN ? draft->moves : larger(0, 2 * moves - draft->moves);
}

/* Scores a draft. False as soon as it is seen to have no win or to score too little. */
static bool judge(struct workshop *shop, struct puzzle_candidate *draft, int least_score)
{
    struct puzzle_answer answer = solve(shop, draft, MOST_STATES);
    if (answer.verdict != PUZZLE_WINNABLE)
        return false;
    draft->moves = answer.moves;
    draft->score = merit(shop->level, &answer, shop->grade->moves);
    shop->effort += EFFORT_FOR_A_MAP + answer.moves / 4;
    free(answer.commands);
    draft->score += FOR_A_PIECE * count_pieces(draft) - AGAINST_A_LAP * answer.is_lap;
    if (draft->score < least_score)
        return false;

    int lacking = shortfall(shop, draft);
    draft->score -= lacking ? AGAINST_IDLE_HOUNDS * (3 + lacking) / 3 : 0;
    /* A tie makes a win longer so cheaply that no mere penalty keeps the search away from it. */
    if (draft->score < least_score || !seems_tie_free(shop, draft))
        return false;
    draft->is_sound = !lacking && !answer.is_lap;
    draft->spare_cell = 0;
    for (int cell = 0; cell < shop->cells && draft->score >= least_score; cell++) {
        if (is_piece(draft->tiles[cell]) && plain_stand_in(shop, *draft, cell)) {
            draft->spare_cell = cell;
            draft->score -= FOR_A_PIECE;
        }
    }
    return draft->score >= least_score;
}

/* Any cell but the border's. */
static int random_cell(struct workshop *shop)
{
    int x = 1 + random_below(&shop->random, shop->level->width - 2);
    return x + shop->level->width * (1 + random_below(&shop->random, shop->level->height - 2));
}

/* A cell with one of these symbols, or -1. */
static int random_cell_of(struct workshop *shop, const struct puzzle_candidate *draft,
                          const char *symbols)
{
    int cells[MOST_CELLS], count = 0;
    for (int cell = 0; cell < shop->cells; cell++)
        if (strchr(symbols, draft->tiles[cell]))
            cells[count++] = cell;
    return count ? cells[random_below(&shop->random, count)] : -1;
}

static bool scatter(struct workshop *shop, struct puzzle_candidate *draft, const char *pieces)
{
    for (; *pieces; pieces++) {
        int cell = random_cell_of(shop, draft, ".");
        if (cell < 0)
            return false;
        draft->tiles[cell] = *pieces;
    }
    return true;
}

/* Pillars with some walls between them, since a fox needs loops. */
static bool sketch(struct workshop *shop, struct puzzle_candidate *draft)
{
    static const int wall_percents[] = {0, 20, 85};
    int width = shop->level->width, height = shop->level->height;
    memset(draft->tiles, '#', (size_t)shop->cells);
    for (int y = 1; y < height - 1; y++)
        for (int x = 1; x < width - 1; x++)
            if (random_below(&shop->random, 100) >= wall_percents[!(x % 2) + !(y % 2)])
                draft->tiles[y * width + x] = '.';
    return scatter(shop, draft, "@>") && scatter(shop, draft, shop->grade->pieces);
}

/* Builds or fells a wall, or moves a piece: a step, or anywhere. False if nothing came of it. */
static bool change(struct workshop *shop, struct puzzle_candidate *draft)
{
    const int width = shop->level->width, offsets[] = {-width, 1, width, -1};
    int choice = random_below(&shop->random, 10);
    if (choice < 4) {
        char *tile = &draft->tiles[random_cell(shop)];
        if (!strchr("#.", *tile))
            return false;
        *tile = *tile == '#' ? '.' : '#';
        return true;
    }
    int from = draft->spare_cell && choice > 7 ? draft->spare_cell
                                               : random_cell_of(shop, draft, "@>HLW*$^/_=,");
    int to = choice < 6 ? from + offsets[random_below(&shop->random, COUNT_OF(offsets))]
                        : random_cell_of(shop, draft, ".");
    if (to < 0 || draft->tiles[to] == '#')
        return false;
    char piece = draft->tiles[from];
    draft->tiles[from] = draft->tiles[to];
    draft->tiles[to] = piece;
    return true;
}

/* Walls up the floor that is parted from the fox by walls. */
static void fill_pockets(const struct workshop *shop, struct puzzle_candidate *draft)
{
    const int width = shop->level->width, offsets[] = {-width, 1, width, -1};
    int queue[MOST_CELLS] = {(int)(strchr(draft->tiles, '@') - draft->tiles)};
    char reached[MOST_CELLS];
    memset(reached, '#', sizeof reached);
    reached[queue[0]] = '@';
    for (int next = 0, count = 1; next < count; next++) {
        for (size_t side = 0; side < COUNT_OF(offsets); side++) {
            int cell = queue[next] + offsets[side];
            if (reached[cell] != draft->tiles[cell]) {
                reached[cell] = draft->tiles[cell];
                queue[count++] = cell;
            }
        }
    }
    memcpy(draft->tiles, reached, (size_t)shop->cells);
}

/* Whether `hounded check` would have nothing to say. */
static bool is_faultless(struct workshop *shop, const struct puzzle_candidate *draft)
{
    memcpy(shop->level->tiles, draft->tiles, (size_t)shop->cells);
    struct findings findings = {};
    level_check(shop->level, LEVEL_NEED_REVIEW, &findings);
    bool faultless = !findings.count;
    findings_clear(&findings);
    return faultless;
}

static bool has_its_enemies(const struct workshop *shop, const struct puzzle_candidate *draft)
{
    for (const char *piece = shop->grade->pieces; *piece; piece++)
        if (is_cunning(*piece) && !strchr(draft->tiles, *piece))
            return false;
    return strpbrk(draft->tiles, "HLW");
}

/* Strips a judged draft of all that is spare, and makes it the best if it then is. */
static void offer(struct workshop *shop, struct puzzle_candidate draft,
                  struct puzzle_candidate *best)
{
    if (!draft.is_sound || draft.score <= best->score)
        return;
    while (draft.spare_cell) {
        draft.tiles[draft.spare_cell] = plain_stand_in(shop, draft, draft.spare_cell);
        if (!judge(shop, &draft, best->score + 1))
            return;
    }
    if (draft.is_sound && has_its_enemies(shop, &draft) && is_faultless(shop, &draft) &&
        is_tie_free(shop, &draft))
        *best = draft;
}

static void anneal(struct workshop *shop, struct puzzle_candidate *best)
{
    struct puzzle_candidate now = {.score = NO_SCORE};
    for (shop->effort = 0; shop->effort < ROUND_EFFORT; shop->effort++) {
        struct puzzle_candidate next = now;
        int tolerance = 0;
        if (now.score == NO_SCORE || shop->effort < SKETCH_EFFORT) {
            if (!sketch(shop, &next))
                continue;
        } else {
            if (!change(shop, &next))
                continue;
            while (!random_below(&shop->random, 3))
                change(shop, &next);
            /* Each further loss of this much is half as likely to be borne. */
            int unit = 1 + FIRST_TOLERANCE * (ROUND_EFFORT - shop->effort) / ROUND_EFFORT;
            tolerance = random_below(&shop->random, unit);
            while (random_below(&shop->random, 2))
                tolerance += unit;
        }
        if (judge(shop, &next, now.score - tolerance)) {
            now = next;
            offer(shop, now, best);
        }
    }
}

/* Walls up each cell of floor that the puzzle is no worse without. */
static void trim(struct workshop *shop, struct puzzle_candidate *best)
{
    for (int before = NO_SCORE; best->score > before;) {
        before = best->score;
        for (int cell = 0; cell < shop->cells; cell++) {
            struct puzzle_candidate next = *best;
            next.tiles[cell] = '#';
            if (best->tiles[cell] == '.' && judge(shop, &next, best->score + 1) && !next.spare_cell)
                offer(shop, next, best);
        }
    }
}

static bool is_beside_floor(const struct level *level, int x, int y)
{
    for (int i = 0; i < 9; i++)
        if (!tile_has(tile_kind_of(level_tile(level, x + i % 3 - 1, y + i / 3 - 1)), TILE_IS_SOLID))
            return true;
    return false;
}

/* The level's file, cut to the walls that border its floor. */
static char *draw(const struct level *level)
{
    struct point first = {level->width, level->height}, last = {0, 0};
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            if (is_beside_floor(level, x, y)) {
                first = (struct point){smaller(first.x, x), smaller(first.y, y)};
                last = (struct point){larger(last.x, x), y};
            }
        }
    }
    struct level cut = *level;
    char tiles[MOST_CELLS] = {};
    cut.tiles = tiles;
    cut.width = last.x - first.x + 1;
    cut.height = last.y - first.y + 1;
    for (int y = first.y; y <= last.y; y++) {
        char outside = '\0'; /* a file has void only past the end of a row */
        for (int x = last.x; x >= first.x; x--) {
            bool shows = is_beside_floor(level, x, y);
            outside = shows ? ' ' : outside;
            level_set(&cut, (struct point){x - first.x, y - first.y},
                      shows ? level_tile(level, x, y) : outside);
        }
    }
    return level_write(&cut);
}

static void set_up(struct workshop *shop, struct puzzle_recipe recipe, const struct grade *grade)
{
    int width = recipe.width ? smaller(recipe.width, grade->width) : grade->width;
    int height = recipe.height ? smaller(recipe.height, grade->height) : grade->height;
    level_free(shop->level);
    shop->grade = grade;
    shop->cells = width * height;
    shop->level = level_new(width, height);
    header_set_number(shop->level, LEVEL_MODE, LEVEL_MODE_PUZZLE);
    header_set_number(shop->level, LEVEL_GOAL, (int)grade->goal);
    header_set_number(shop->level, LEVEL_STEPS, grade->steps);
}

static bool makes_the_grade(const struct puzzle_candidate *draft, const struct grade *grade)
{
    return draft->moves >= grade->moves * 9 / 10 &&
           count_pieces(draft) == (int)strlen(grade->pieces);
}

char *puzzle_generate_text(struct puzzle_recipe recipe)
{
    struct workshop shop = {.random = random_start(recipe.seed, (uint64_t)recipe.difficulty)};
    const char *owner = owners[random_below(&shop.random, COUNT_OF(owners))];
    const char *trick = tricks[random_below(&shop.random, COUNT_OF(tricks))];

    struct puzzle_candidate best;
    set_up(&shop, recipe, &grades[recipe.difficulty - 1]);
    /* A map may be too small for its pieces, but the smallest has room for the first grade. */
    for (int rounds = MOST_ROUNDS;; rounds = MOST_FALLBACK_ROUNDS) {
        best = (struct puzzle_candidate){.score = NO_SCORE};
        for (int round = 0; round < rounds && !makes_the_grade(&best, shop.grade); round++)
            anneal(&shop, &best);
        if (best.moves >= (shop.grade == grades ? 1 : shop.grade->moves * 2 / 3))
            break;
        set_up(&shop, recipe, &grades[shop.grade->fallback - 1]);
    }
    trim(&shop, &best);
    fill_pockets(&shop, &best);

    memcpy(shop.level->tiles, best.tiles, (size_t)shop.cells);
    shop.level->texts[LEVEL_NAME] = text_format("The %s %s", owner, trick);
    header_set_number(shop.level, LEVEL_PAR, 1000 * best.moves);
    char *text = draw(shop.level);
    level_free(shop.level);
    return text;
}

struct level *puzzle_generate(struct puzzle_recipe recipe)
{
    char *text = puzzle_generate_text(recipe);
    struct level_file *file = level_read("puzzle", text, strlen(text), LEVEL_NEED_MAP);
    struct level *level = level_copy(file->level);
    level_file_free(file);
    free(text);
    return level;
}
