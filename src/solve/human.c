/*
 * It looks for a plan that takes a prize and gets clear afterwards, and keeps to that for as long
 * as it still looks safe. The search is best first, and short. Each visit to a cell makes the next
 * one dearer, so that when the direct way fails it tries loops, levers, bales and barricades.
 */
#include "solve/human.h"

#include "base/memory.h"
#include "base/number.h"
#include "game/rules.h"
#include "path/queue.h"
#include "solve/goal_map.h"
#include "solve/move.h"
#include "solve/scene.h"

#include <stdlib.h>
#include <string.h>

enum {
    HUMAN_STREAM = 0x4a11,
    MISJUDGEMENT = 8, /* per cent of the pack's speed, either way */
    WISHFULNESS = 90, /* per cent off that speed, by the time that its patience ends */
    LATE_PERCENT = 6, /* of its keys come a step late */
    PATIENCE = 60 * GAME_TICKS_PER_SECOND,
    GETAWAY = 18 * SCENE_STEP, /* how long it means to live after a prize */
    MOST_IDEAS = 1200,
    LONGEST_PLAN = 96,  /* moves */
    LONGEST_FLIGHT = 8, /* moves of a plan that takes no prize */
    VISIT_SLOTS = 4096,
};

/* What it dislikes, against SCENE_STEP for the time of a step. */
enum {
    DISTANCE_COST = 130, /* for each step from a prize */
    VISIT_COST = 350,
    BARRICADE_COST = 900,
    PUSH_COST = 200,
    LOOSE_COST = 500,    /* for each enemy with a route */
    CLOSENESS_COST = 60, /* for each move, and each step that an enemy is within CLOSE */
    CLOSE = 3,
    BARRICADE_RANGE = 12,
    WHIM = 300, /* the most that a cell costs for no reason, so that no two games are alike */
};

/* A move that it has thought of, and where that leads. */
struct idea {
    struct scene scene;
    int parent, moves;
    enum game_command command;
    int cost;
    int gain_time, gain_moves; /* when its line took a prize, or 0 */
};

struct human {
    const struct game *game;
    struct random random;
    struct stage *stage;
    struct goal_map *goal_map;
    int64_t work;

    struct glance glances[HUMAN_DELAY + 1]; /* a ring, by `ticks` */
    int ticks;                              /* of this life */
    int pause;                              /* ticks until its next choice */
    int speed_percent;                      /* its guess at the pack's */
    int prizes, ticks_since_prize;

    enum game_command plan[LONGEST_PLAN];
    int played, planned;
    int plan_end; /* the move after which it thinks again; the rest is the getaway */

    struct idea ideas[MOST_IDEAS];
    int idea_count;
    struct queue queue;
    uint8_t visits[VISIT_SLOTS];
    uint64_t whim;
};

struct human *human_new(const struct game *game, uint64_t seed)
{
    struct human *human = memory_new(1, sizeof *human);
    human->game = game;
    human->random = random_start(seed, HUMAN_STREAM);
    human->stage = stage_new(game);
    human->goal_map = goal_map_new(game);
    human->speed_percent = 100;
    return human;
}

void human_free(struct human *human)
{
    if (!human)
        return;
    stage_free(human->stage);
    goal_map_free(human->goal_map);
    queue_release(&human->queue);
    free(human);
}

/* The only place where it looks at the enemies. */
static struct glance take_glance(const struct game *game)
{
    struct glance glance = {0};
    int gaps[SCENE_MAX_HUNTERS];
    for (int i = 0; i < game->enemy_count; i++) {
        const struct enemy *enemy = &game->enemies[i];
        int gap = grid_cells_apart(game->grid, enemy->cell, game->state.fox.cell), slot = 0;
        if (glance.count < SCENE_MAX_HUNTERS) {
            slot = glance.count++;
        } else {
            for (int other = 1; other < SCENE_MAX_HUNTERS; other++)
                slot = gaps[other] > gaps[slot] ? other : slot;
            if (gap >= gaps[slot])
                continue;
        }
        gaps[slot] = gap;
        glance.sightings[slot] = (struct sighting){enemy->cell, enemy->state};
    }
    return glance;
}

static struct scene picture_now(struct human *human)
{
    int age = smaller(human->ticks, HUMAN_DELAY);
    const struct glance *glance = &human->glances[(human->ticks - age) % (HUMAN_DELAY + 1)];
    return scene_begin(human->stage, glance, age, human->speed_percent);
}

static bool plan_holds(struct human *human)
{
    struct scene scene = picture_now(human);
    for (int move = human->played; move < human->planned && !scene.won; move++)
        if (!scene_play(human->stage, &scene, human->plan[move]))
            return false;
    return human->played < human->plan_end;
}

static void consider(struct human *human, int parent, enum game_command command)
{
    if (human->idea_count == MOST_IDEAS)
        return;
    const struct idea *before = &human->ideas[parent];
    struct idea *idea = &human->ideas[human->idea_count];
    *idea = *before;
    struct scene *scene = &idea->scene;
    if (!scene_play(human->stage, scene, command))
        return;
    idea->parent = parent;
    idea->command = command;
    idea->moves++;
    idea->cost += CLOSENESS_COST * larger(0, CLOSE - scene->nearest) +
                  BARRICADE_COST * (command == COMMAND_BARRICADE) +
                  PUSH_COST * (scene->bale_to != before->scene.bale_to);
    if (scene->gained && !idea->gain_time) {
        idea->gain_time = scene->time;
        idea->gain_moves = idea->moves;
    }

    uint64_t spot = random_mix((uint64_t)scene->fox << 8 | (uint64_t)scene->barricades << 2 |
                               (uint64_t)scene->gained << 1 | scene->gates_swapped) +
                    (uint64_t)scene->bale_to;
    uint8_t *visits = &human->visits[spot % VISIT_SLOTS];
    int64_t priority = idea->cost + VISIT_COST * *visits + LOOSE_COST * scene->loose;
    *visits = (uint8_t)smaller(*visits + 1, UINT8_MAX);
    if (scene->gained) {
        priority += idea->gain_time;
    } else {
        int distance = goal_map_distance(human->goal_map, scene->fox, scene->gates_swapped);
        priority += scene->time +
                    DISTANCE_COST * (distance == GOAL_MAP_UNKNOWN ? LONGEST_PLAN : distance) +
                    (int64_t)(random_mix(spot ^ human->whim) % WHIM);
    }
    queue_push(&human->queue, priority, human->idea_count++);
}

/* A getaway keeps running, or the far end of a blind alley would pass for a safe place. */
static void consider_moves(struct human *human, int index)
{
    const struct idea *idea = &human->ideas[index];
    const struct scene *scene = &idea->scene;
    bool getting_away = scene->gained && idea->moves > idea->gain_moves, has_way_on = false;
    for (int turn = 0; turn < 4; turn++) {
        enum direction direction = (enum direction)((scene->heading + turn) % 4);
        if (turn != 2 && scene_is_open(human->stage, scene, direction)) {
            has_way_on = true;
            consider(human, index, game_command_toward(direction));
        }
    }
    if (!getting_away || !has_way_on)
        consider(human, index, game_command_toward((enum direction)(scene->heading ^ 2)));
    if (!getting_away || !scene->loose)
        consider(human, index, COMMAND_WAIT);
    if (scene->nearest <= BARRICADE_RANGE ||
        (human->game->rules.must_pen && !human->game->state.gems_left))
        consider(human, index, COMMAND_BARRICADE);
}

static void adopt(struct human *human, int index, int plan_end)
{
    human->played = 0;
    human->planned = human->ideas[index].moves;
    human->plan_end = plan_end;
    for (; index; index = human->ideas[index].parent)
        human->plan[human->ideas[index].moves - 1] = human->ideas[index].command;
}

static void think(struct human *human)
{
    human->work += goal_map_update(human->goal_map, human->game, GRID_NO_CELL) / 2;
    human->speed_percent = 100 - MISJUDGEMENT + random_below(&human->random, 2 * MISJUDGEMENT + 1);
    /* The longer it goes without a prize, the more it will risk for one. */
    int waited = smaller(human->ticks_since_prize, PATIENCE);
    int getaway = GETAWAY - GETAWAY * waited / PATIENCE;
    human->speed_percent -= WISHFULNESS * waited / PATIENCE * waited / PATIENCE;
    human->whim = (uint64_t)random_below(&human->random, INT32_MAX);
    memset(human->visits, 0, sizeof human->visits);
    queue_clear(&human->queue);
    human->ideas[0] = (struct idea){.scene = picture_now(human)};
    human->idea_count = 1;
    consider_moves(human, 0);

    int eldest = 0;
    while (queue_lowest(&human->queue) != COST_NO_ROUTE) {
        int index = queue_pop(&human->queue);
        const struct idea *idea = &human->ideas[index];
        if (idea->scene.won || (idea->gain_time && idea->scene.time >= idea->gain_time + getaway)) {
            adopt(human, index, idea->scene.won ? idea->moves : idea->gain_moves);
            return;
        }
        eldest = idea->scene.time > human->ideas[eldest].scene.time ? index : eldest;
        if (idea->moves < LONGEST_PLAN)
            consider_moves(human, index);
    }
    adopt(human, eldest, smaller(LONGEST_FLIGHT, (human->ideas[eldest].moves + 1) / 2));
}

static enum game_command choose(struct human *human)
{
    const struct game *game = human->game;
    if (!plan_holds(human))
        think(human);
    enum game_command command =
        human->played < human->planned ? human->plan[human->played++] : COMMAND_WAIT;
    int step_ticks = larger(1, STEP_DEBT / game->rules.fox_pace);
    human->pause = command == COMMAND_WAIT ? step_ticks - 1 : 0;
    if (!game_needs_key(game, command))
        return COMMAND_NONE;
    if (game->state.phase == PHASE_PLAYING && random_below(&human->random, 100) < LATE_PERCENT) {
        human->plan_end = human->planned = 0;
        human->pause = step_ticks - 1;
        return COMMAND_NONE;
    }
    human->pause = larger(human->pause, MOVE_KEY_GAP - 1);
    return command;
}

enum game_command human_command(struct human *human)
{
    const struct game *game = human->game;
    if (game->state.phase == PHASE_READY)
        human->ticks = human->pause = human->plan_end = human->planned = 0;
    else if (game->state.phase == PHASE_PLAYING)
        human->ticks++;
    else
        return COMMAND_NONE;
    human->glances[human->ticks % (HUMAN_DELAY + 1)] = take_glance(game);
    human->ticks_since_prize++;
    if (goal_map_prizes_taken(game) > human->prizes) {
        human->prizes = goal_map_prizes_taken(game);
        human->ticks_since_prize = 0;
    }
    if (human->pause) {
        human->pause--;
        return COMMAND_NONE;
    }
    return game->state.fox.debt > 0 || game->state.fox.carried ? COMMAND_NONE : choose(human);
}

bool human_gives_up(const struct human *human)
{
    return human->ticks_since_prize >= PATIENCE;
}

int64_t human_work(const struct human *human)
{
    return human->work + stage_work(human->stage);
}
