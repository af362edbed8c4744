#include "learner/player.h"

#include "base/memory.h"
#include "base/text.h"
#include "learner/question.h"
#include "solve/move.h"

#include <stdlib.h>

enum { LONGEST_ANSWER = 4096 };

/* A point in a game's course. */
struct occasion {
    int64_t tick;
    uint64_t meddled;
};

struct player {
    const struct game *game;
    struct program *program;
    struct told_map told;
    int64_t blocked_steps;
    bool asking;
    struct occasion asked;
    struct occasion drop; /* when the fox will have stopped to drop a barricade */
};

struct player *player_new(const struct game *game, struct program *program)
{
    struct player *player = memory_new(1, sizeof *player);
    *player = (struct player){game, program, .drop = {.tick = -1}};
    program_reset(program);
    return player;
}

void player_free(struct player *player)
{
    if (player)
        free(player->told.tiles);
    free(player);
}

int64_t player_blocked_steps(const struct player *player)
{
    return player->blocked_steps;
}

static bool is_now(const struct game *game, struct occasion occasion)
{
    return occasion.tick == game->state.tick && occasion.meddled == game->meddled;
}

static void ask(struct player *player)
{
    const struct game *game = player->game;
    struct buffer question;
    question_write_state(buffer_open(&question), game, &player->told);
    buffer_close(&question);
    program_ask(player->program, (struct span){question.bytes, question.size}, LONGEST_ANSWER);
    free(question.bytes);
    player->asking = true;
    player->drop.tick = -1;
    player->asked = (struct occasion){game->state.tick, game->meddled};
}

/* COMMAND_NONE for nonsense. The word may be in quotes, as a JSON library would write it. */
static enum game_command read_answer(struct span word)
{
    if (word.size > 2 && (*word.start == '"' || *word.start == '\'') &&
        word.start[word.size - 1] == *word.start)
        word = (struct span){word.start + 1, word.size - 2};
    for (int command = COMMAND_UP; command < COMMAND_COUNT; command++)
        if (span_is(word, game_command_names[command]))
            return (enum game_command)command;
    return COMMAND_NONE;
}

/* The key that makes the fox do as the program says, and no more. */
static enum game_command choose_key(struct player *player, enum game_command answer)
{
    const struct game *game = player->game;
    if (game->options.turn_based)
        return answer;
    if (answer == COMMAND_BARRICADE && game->state.fox.running) {
        player->drop = (struct occasion){game->state.tick + 1, game->meddled};
        return COMMAND_WAIT;
    }
    if (answer <= COMMAND_LEFT &&
        game_step_toward(game, (enum direction)(answer - COMMAND_UP)) == GRID_NO_CELL) {
        player->blocked_steps++;
        answer = COMMAND_WAIT;
    }
    return move_needs_key(game, answer) ? answer : COMMAND_NONE;
}

enum program_news player_command(struct player *player, int64_t patience,
                                 enum game_command *command)
{
    const struct game *game = player->game;
    const struct fox *fox = &game->state.fox;
    bool can_step = game->state.phase == PHASE_READY ||
                    (game->state.phase == PHASE_PLAYING && fox->debt <= 0 && !fox->carried);
    /* A turn is left over only if a gate shut on the very tick of its key. Waiting forgets it. */
    *command = is_now(game, player->drop) ? COMMAND_BARRICADE
               : fox->turn_count          ? COMMAND_WAIT
                                          : COMMAND_NONE;
    while (can_step && *command == COMMAND_NONE) {
        if (!player->asking)
            ask(player);
        struct span line;
        enum program_news news = program_listen(player->program, patience, &line);
        if (news != PROGRAM_ANSWERED)
            return news;
        player->asking = false;
        enum game_command answer = read_answer(line);
        if (answer == COMMAND_NONE) {
            program_reject(
                player->program,
                "It must answer up, right, down, left, barricade or wait" PROGRAM_DEBUG_HINT);
            return PROGRAM_FAILED;
        }
        /* Otherwise the viewer changed the game while it thought, so it is asked again. */
        if (is_now(game, player->asked)) {
            *command = choose_key(player, answer);
            break;
        }
    }
    return PROGRAM_ANSWERED;
}
