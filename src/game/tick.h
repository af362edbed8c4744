/* The parts of a tick, which call one another. Nothing outside game/ needs them. */
#ifndef GAME_TICK_H
#define GAME_TICK_H

#include "game/board.h"

/* game.c: the tick of a sandbox, of real time or of turns, and a puzzle's move. */
void tick_chase(struct game *game, enum game_command command);
void tick_puzzle(struct game *game, enum game_command command);

/* The fox's part of a tick: it takes a direction or a wait, and steps if it is time to. */
void fox_tick(struct game *game, enum game_command command);

/* A puzzle's step, in a direction that is open, and on through any portal there. */
void fox_move_once(struct game *game, enum direction direction);

/* Drops a barricade where the fox stands, if it can. */
bool fox_drop_barricade(struct game *game);

/* Tells of a walk into a blocked cell, if that cell is a locked door. */
void fox_bump(struct game *game, enum direction direction);

/* Stands the fox on a cell, at rest. */
void fox_place(struct game *game, int cell);

/* Wins a level whose goal is to pen, if it is won. Call it after traps_survey(). */
void fox_check_pen(struct game *game);

/* Puts every enemy at home, to be released in turn. */
void enemies_reset(struct game *game);

/* The enemies' part of a tick. The grid must be settled. */
void enemies_tick(struct game *game);

/* In a puzzle, the enemy that is due plans and takes one step. Returns its plan. */
struct plan enemies_take_step(struct game *game);

/* The horn. */
void enemies_frighten(struct game *game);

/* Settles matters between the fox and any enemy on its cell. */
void enemies_meet_fox(struct game *game);

/* Stands an enemy on a cell. */
void enemies_place(struct game *game, struct enemy *enemy, int cell);

/* Notes who is cut off as a life begins, for no pay. The grid must be settled. */
void traps_begin(struct game *game);

/* Pays for each enemy that has been cut off since the last survey. The grid must be settled. */
void traps_survey(struct game *game);

/* Pays if an enemy that is about to step finds its way much longer, after a change of the map. */
void traps_note_plan(struct game *game, struct enemy *enemy, const struct plan *plan);

/* A gem has been taken, so every enemy can pay again. */
void traps_renew(struct game *game);

/* Adds to the score, which stops at a billion. */
void awards_add(struct game *game, int points);

/* The same for one more of a series: doubled for each earlier one, up to three times. */
int awards_add_doubled(struct game *game, int points, int earlier);

/* Adds the points for winning now. */
void awards_add_win(struct game *game);

/* Follows the level's challenge. Call it at the end of each tick. */
void awards_note_tick(struct game *game);

#endif
