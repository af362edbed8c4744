/*
 * A bot that looks ahead searches for a line that takes the next prize and stays alive for a while
 * after it, plays that line as far as the prize, and searches again. The others only follow a goal
 * map, and take no notice of enemies.
 *
 * The one that plays as a person does searches briefly, in a picture of the game: a fork that is
 * run on from how things stood a moment ago, with a guess at the pack's ways. So its line can go
 * wrong, and it keeps looking to see whether it has.
 */
#include "solve/bot.h"

#include "base/number.h"
#include "game/meddle.h"
#include "game/snapshot.h"
#include "solve/goal_map.h"
#include "solve/lookahead.h"
#include "solve/puzzle.h"

#include <stdlib.h>

enum {
    WALKER_STREAM = 0xb07,
    LOOKER_STREAM = 0xa070,
    LEAST_BARRICADE_GAP = GAME_TICKS_PER_SECOND,
    BARRICADE_GAP_SPREAD = 3 * GAME_TICKS_PER_SECOND,
};

/* A person's failings. Times are in ticks. */
enum {
    DELAY = 8, /* before it sees what the enemies do: the first whole number to reach 250 ms */
    PATIENCE = 60 * GAME_TICKS_PER_SECOND,
    MISJUDGEMENT = 8,   /* per cent of the pack's speed, either way */
    WISHFULNESS = 90,   /* per cent off that speed, by the time that its patience ends */
    LATE_PERCENT = 8,   /* of its keys come a step late */
    NAIVE_PERCENT = 50, /* of its plans forget that a lurcher or a flanker cuts in */
    GLANCE = 45,        /* how far along its line it looks at each step */
    MOST_HEEDED = 8,    /* enemies that earn it a longer search */
};

static const struct skill {
    int foresight; /* ticks past the next prize that it makes sure of living; 0 not to look */
    int search_work;
} skills[] = {
    [BOT_AUTO] = {6 * GAME_TICKS_PER_SECOND, 200000},
    [BOT_RASH] = {GAME_TICKS_PER_SECOND * 6 / 10, 200000},
    [BOT_HUMAN] = {3 * GAME_TICKS_PER_SECOND, 4500},
};

struct bot {
    const struct game *game;
    enum bot_kind kind;
    struct random random;
    struct goal_map *goal_map;
    int destination;  /* while it roams */
    int barricade_in; /* ticks until the wanderer drops its next */

    struct lookahead *lookahead; /* NULL if it has no use for one, or the planner cannot serve */
    uint64_t meddled;            /* as the game was when the look-ahead was made */
    int64_t overspent;           /* work past the budget, which steps without a search pay off */
    struct script script;
    int played, to_play; /* of its commands; the rest are the getaway */
    int64_t next_tick;   /* the game's, if nobody else has played it meanwhile */
    int key_wait;

    /* BOT_HUMAN's last DELAY ticks, in rings by `age`: how the game stood, and what it pressed. */
    char *snapshots;
    enum game_command pressed[DELAY + 1];
    int age; /* of this life, in ticks */
    struct supposition guess;
    int prizes, ticks_since_prize;
};

static int barricade_gap(struct bot *bot)
{
    return LEAST_BARRICADE_GAP + random_below(&bot->random, BARRICADE_GAP_SPREAD);
}

struct bot *bot_new(const struct game *game, enum bot_kind kind, uint64_t seed)
{
    struct bot *bot = memory_new(1, sizeof *bot);
    bool looks = skills[kind].foresight;
    *bot = (struct bot){game, kind, random_start(seed, looks ? LOOKER_STREAM : WALKER_STREAM),
                        goal_map_new(game), .meddled = game->meddled};
    if (game->ruleset->is_exact && kind == BOT_AUTO) {
        struct puzzle_answer answer = puzzle_solve(game, PUZZLE_MAX_STATES);
        bot->script = (struct script){answer.commands, .length = answer.command_count};
    } else if (looks) {
        bot->lookahead = lookahead_new(game, false);
    } else {
        bot->barricade_in = barricade_gap(bot);
    }
    if (kind == BOT_HUMAN)
        bot->snapshots = memory_new(DELAY + 1, game_snapshot_size(game));
    return bot;
}

void bot_free(struct bot *bot)
{
    if (!bot)
        return;
    lookahead_free(bot->lookahead);
    goal_map_free(bot->goal_map);
    free(bot->script.commands);
    free(bot->snapshots);
    free(bot);
}

int64_t bot_work(const struct bot *bot)
{
    return bot->game->work + (bot->lookahead ? lookahead_work(bot->lookahead) : 0);
}

static bool is_ready_to_step(const struct game *game)
{
    return game->state.fox.debt <= 0 && !game->state.fox.carried;
}

/* Leaves the goal map with the distances to the destination. */
static int distance_to(struct bot *bot, int destination)
{
    const struct game_state *state = &bot->game->state;
    goal_map_update(bot->goal_map, bot->game, destination);
    return goal_map_distance(bot->goal_map, state->fox.cell, state->gates_swapped);
}

/* Keeps to its destination, or else makes for a prize if it wants one, or else roams. */
static void choose_destination(struct bot *bot, bool wants_prize)
{
    if (bot->destination != GRID_NO_CELL && distance_to(bot, bot->destination) > 0)
        return;
    bot->destination = GRID_NO_CELL;
    if (wants_prize && distance_to(bot, GRID_NO_CELL) != GOAL_MAP_UNKNOWN)
        return;
    bot->destination = goal_map_pick(bot->goal_map, bot->game, &bot->random);
    distance_to(bot, bot->destination);
}

static enum game_command walk(struct bot *bot)
{
    bot->barricade_in -= bot->barricade_in > 0;
    if (!is_ready_to_step(bot->game)) {
        if (bot->kind != BOT_WANDER || bot->barricade_in)
            return COMMAND_NONE;
        bot->barricade_in = barricade_gap(bot);
        return COMMAND_BARRICADE;
    }
    if (bot->kind == BOT_WANDER)
        choose_destination(bot, false);
    else if (bot->kind == BOT_GREEDY)
        distance_to(bot, GRID_NO_CELL);
    enum game_command command =
        bot->kind == BOT_IDLE ? COMMAND_WAIT : goal_map_steer(bot->goal_map, bot->game);
    return game_needs_key(bot->game, command) ? command : COMMAND_NONE;
}

static char *snapshot_at(const struct bot *bot, int age)
{
    return bot->snapshots + (size_t)(age % (DELAY + 1)) * game_snapshot_size(bot->game);
}

/* The present as a person supposes it. Had an enemy caught the fox meanwhile, they would know. */
static struct game *picture_now(struct bot *bot)
{
    struct game *picture = lookahead_game(bot->lookahead);
    int seen = larger(0, bot->age - DELAY);
    game_restore(picture, snapshot_at(bot, seen));
    game_suppose(picture, bot->guess, bot->age - seen);
    for (; seen < bot->age; seen++)
        game_tick(picture, bot->pressed[seen % (DELAY + 1)]);
    return picture;
}

static bool line_looks_safe(struct bot *bot)
{
    struct game *picture = picture_now(bot);
    int end = smaller(bot->script.length, bot->played + GLANCE);
    for (int tick = bot->played; tick < end; tick++)
        game_tick(picture, bot->script.commands[tick]);
    return picture->state.lives_lost == bot->game->state.lives_lost;
}

/* The longer it goes without a prize, the more it will risk for one. */
static void guess_afresh(struct bot *bot, struct lookahead_goal *goal)
{
    int waited = smaller(bot->ticks_since_prize, PATIENCE);
    goal->horizon -= skills[BOT_HUMAN].foresight * waited / PATIENCE;
    goal->attempt = 1 + random_below(&bot->random, PATIENCE); /* no two games are alike */
    int percent = 100 - MISJUDGEMENT + random_below(&bot->random, 2 * MISJUDGEMENT + 1) -
                  WISHFULNESS * waited / PATIENCE * waited / PATIENCE;
    bot->guess.enemy_pace = bot->game->rules.enemy_pace * percent / 100;
    bot->guess.all_are_hounds = random_below(&bot->random, 100) < NAIVE_PERCENT;
}

static void think(struct bot *bot)
{
    const struct game *game = bot->game;
    if (bot->meddled != game->meddled) {
        lookahead_free(bot->lookahead);
        bot->lookahead = lookahead_new(game, false);
        bot->meddled = game->meddled;
    }
    choose_destination(bot, game->state.gems_left || !game->options.sandbox);
    bot->played = bot->to_play = 0;
    struct skill skill = skills[bot->kind];
    if (bot->kind == BOT_HUMAN) /* so that it tries about as many moves against any pack */
        skill.search_work *= 1 + smaller(game->enemy_count, MOST_HEEDED);
    bot->overspent -= bot->overspent > 0 ? skill.search_work : 0;
    if (!bot->lookahead || bot->overspent > 0)
        return;

    int64_t limit = lookahead_work(bot->lookahead) + skill.search_work;
    struct lookahead_goal goal = {
        .destination = bot->destination,
        .horizon = skill.foresight + 1,
        .key_wait = game->state.phase == PHASE_READY ? 0 : bot->key_wait,
    };
    if (bot->kind == BOT_HUMAN)
        guess_afresh(bot, &goal);
    lookahead_begin(bot->lookahead, bot->kind == BOT_HUMAN ? picture_now(bot) : game, goal);
    bool found = lookahead_search(bot->lookahead, limit) == LOOKAHEAD_FOUND;
    bot->overspent = lookahead_work(bot->lookahead) - limit;
    free(bot->script.commands);
    bot->script = lookahead_script(bot->lookahead);
    /* A line that only lives longest may end badly, so its second half is left to a new search. */
    bot->to_play = found ? bot->script.gain : (bot->script.length + 1) / 2;
    if (!found && game->options.sandbox)
        bot->destination = GRID_NO_CELL;
}

static enum game_command look_and_play(struct bot *bot)
{
    const struct game *game = bot->game;
    if (bot->played >= bot->to_play) {
        if (!is_ready_to_step(game))
            return COMMAND_NONE;
        think(bot);
    }
    if (bot->played < bot->to_play)
        return bot->script.commands[bot->played++];
    /* With no line, it may as well make for its goal. */
    enum game_command command = goal_map_steer(bot->goal_map, game);
    return game_needs_key(game, command) && !bot->key_wait ? command : COMMAND_NONE;
}

static enum game_command play_as_a_person(struct bot *bot)
{
    const struct game *game = bot->game;
    bot->age = game->state.phase == PHASE_READY ? 0 : bot->age + 1;
    game_save(game, snapshot_at(bot, bot->age));
    int prizes = goal_map_prizes_taken(game);
    bot->ticks_since_prize = prizes > bot->prizes ? 0 : bot->ticks_since_prize + 1;
    bot->prizes = larger(bot->prizes, prizes);

    bool glances = game->state.fox.running || bot->age % MOVE_KEY_GAP == 0;
    if (bot->played < bot->to_play && is_ready_to_step(game) && glances && !line_looks_safe(bot))
        bot->to_play = 0;
    enum game_command command = look_and_play(bot);
    if (command != COMMAND_NONE && bot->age && random_below(&bot->random, 100) < LATE_PERCENT) {
        command = COMMAND_NONE;
        bot->to_play = 0;
        bot->key_wait = MOVE_KEY_GAP;
    }
    bot->pressed[bot->age % (DELAY + 1)] = command;
    return command;
}

enum game_command bot_command(struct bot *bot)
{
    const struct game *game = bot->game;
    if (game->ruleset->is_exact)
        return bot->played < bot->script.length ? bot->script.commands[bot->played++]
                                                : COMMAND_WAIT;
    if (game->state.tick != bot->next_tick || game->meddled != bot->meddled ||
        game->state.phase != PHASE_PLAYING)
        bot->to_play = 0;
    bot->next_tick = game->state.tick + 1;
    bot->key_wait -= bot->key_wait > 0;
    if (game->state.phase != PHASE_READY && game->state.phase != PHASE_PLAYING)
        return COMMAND_NONE;
    if (!skills[bot->kind].foresight)
        return walk(bot);

    enum game_command command = bot->kind == BOT_HUMAN ? play_as_a_person(bot) : look_and_play(bot);
    if (command != COMMAND_NONE)
        bot->key_wait = MOVE_KEY_GAP;
    return command;
}

/* Returns the work. */
static int64_t play_game(struct win_rate *rate, const struct level *level,
                         struct game_options options, int64_t most_work)
{
    struct error error;
    struct game *game = memory_require(game_new(level, options, &error));
    game_plan_lazily(game, game->enemy_count < PLANNER_CROWD_SIZE);
    struct bot *bot = bot_new(game, BOT_HUMAN, options.seed);
    int64_t work = 0;
    while (!game_is_over(game) && bot->ticks_since_prize < PATIENCE && work < most_work) {
        game_tick(game, bot_command(bot));
        work = bot_work(bot);
        struct point place = grid_point(game->grid, game->state.fox.cell);
        if (game_happened(game, GAME_EVENT_CAUGHT))
            int_list_add(&rate->catches, place.y * level->width + place.x);
    }
    bool won = game->state.phase == PHASE_WON;
    rate->games++;
    rate->wins += won;
    rate->clean_wins += won && !game->state.lives_lost;
    rate->given_up += bot->ticks_since_prize >= PATIENCE;
    bot_free(bot);
    game_free(game);
    return work;
}

struct win_rate bot_win_rate(const struct level *level, struct game_options options, int games,
                             int64_t most_work)
{
    struct win_rate rate = {};
    options.turn_based = options.sandbox = false;
    for (int64_t work = 0; rate.games < games && work < most_work; options.seed++)
        work += play_game(&rate, level, options, most_work);
    return rate;
}
