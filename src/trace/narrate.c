/* A sentence has a cause, from what changed, and an effect, from the planner's own outcome. */
#include "trace/narrate.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>

/* All that a sentence is made from. */
struct telling {
    FILE *out;
    const struct hunt *hunt;
    const struct showing *showing;
    const struct answer *answer;
    const struct plan *plan;
    struct phrase enemy;
    const char *target;
    bool named; /* the sentence has named the enemy */
};

struct phrase narrate_cost(int64_t cost)
{
    if (cost == COST_NO_ROUTE)
        return phrase_format("none");
    return phrase_format("%.*f", cost % COST_STEP ? 2 : 0, cost_in_steps(cost));
}

struct phrase narrate_key(int64_t f, int64_t g)
{
    return phrase_format("[%.13s; %.13s]", narrate_cost(f).text, narrate_cost(g).text);
}

struct phrase narrate_enemy(const struct game *game, int enemy)
{
    const char *kind = tile_types[game->enemies[enemy].kind].name;
    return game->enemy_count == 1 ? phrase_format("the %s", kind)
                                  : phrase_format("%s %d", kind, enemy + 1);
}

struct phrase narrate_planner(const struct planner *planner)
{
    struct planner_settings settings = planner_settings(planner);
    const struct algorithm_info *info = algorithm_info(settings.algorithm);
    struct phrase name = phrase_format("%s", algorithm_names[settings.algorithm]);
    if (info->uses_weight)
        name = phrase_format("%s %g", name.text, settings.weight / 1000.0);
    if (info->uses_heuristic)
        name = phrase_format("%s, %s%s", name.text, heuristic_names[settings.heuristic],
                             planner_adds_landmarks(planner) ? " + landmarks" : "");
    if (settings.ties != TIES_NEWEST)
        name = phrase_format("%s, ties %s", name.text, ties_names[settings.ties]);
    return name;
}

static struct phrase cells(int64_t count)
{
    return count ? phrase_format("%" PRId64 " cell%s", count, text_plural(count))
                 : phrase_format("nothing");
}

static void tell_what_is_next(FILE *out, const struct tracer *tracer)
{
    int dropped = tracer_dropped(tracer);
    int64_t left = tracer->total - tracer->shown;
    fputs("the search ", out);
    if (dropped)
        fprintf(out, "has dropped %s, and ", cells(dropped).text);
    fprintf(out, "is about to expand %s%s", cells(left).text, left > 1 ? ", one at a time" : "");
}

static void tell_inconsistency(FILE *out, struct reading reading, int64_t gap)
{
    struct g_and_rhs before = search_g_and_rhs(reading.g, gap);
    struct phrase g = narrate_cost(before.g), rhs = narrate_cost(before.rhs);
    fprintf(out, ", as no key was below its %s: it was ", narrate_key(reading.f, reading.g).text);
    if (gap > 0)
        fprintf(out, "over-consistent, so its g falls from %s to its rhs, %s",
                before.g == COST_NO_ROUTE ? "infinity" : g.text, rhs.text);
    else
        fprintf(out, "under-consistent (g %s, rhs %s), so its g is withdrawn", g.text,
                before.rhs == COST_NO_ROUTE ? "infinity" : rhs.text);
}

static void tell_why_first(FILE *out, struct planner_settings settings, struct reading reading)
{
    static const char *const among_equals[TIES_COUNT] = {
        [TIES_NEWEST] = "",
        [TIES_OLDEST] = ", and no equal was older",
        [TIES_LOW_H] = ", and no equal a lower h",
        [TIES_HIGH_H] = ", and no equal a higher h",
    };

    const struct algorithm_info *info = algorithm_info(settings.algorithm);
    if (info->counts_steps) {
        fprintf(out, ", at depth %s, as it was %s", narrate_cost(reading.g).text,
                info->order == ORDER_QUEUE ? "at the front of the queue" : "on top of the stack");
        return;
    }
    const char *order = !info->uses_heuristic ? "g" : info->ignores_cost ? "h" : "f";
    fprintf(out, "%s, as no open cell%s had a lower %s than its %s%s",
            reading.backward ? " from the target's end" : "", info->two_sided ? " on its side" : "",
            order, narrate_cost(reading.f).text, among_equals[settings.ties]);
}

static void tell_expansion(const struct telling *telling, const struct tracer *tracer)
{
    struct expansion expansion;
    if (!tracer_expansion(tracer, &expansion)) {
        tell_what_is_next(telling->out, tracer);
        return;
    }

    const struct answer *answer = round_answer(tracer->round, expansion.hunter);
    struct point place = grid_point(tracer->picture->grid, expansion.cell);
    fprintf(telling->out, "%s expanded %d,%d",
            narrate_enemy(telling->hunt->game, expansion.hunter).text, place.x, place.y);
    if (expansion.note.state == NOTE_UNSEEN)
        return; /* left out of the picture */

    struct reading reading = showing_read_note(telling->showing, answer, expansion.cell,
                                               expansion.backward, expansion.note);
    const struct algorithm_info *info = algorithm_info(planner_settings(tracer->planner).algorithm);
    if (info->depth_first) {
        fprintf(telling->out, ", depth first, as its f of %s is within this pass's bound",
                narrate_cost(reading.f).text);
        return;
    }
    if (planner_has_rhs(tracer->planner)) {
        tell_inconsistency(telling->out, reading, expansion.gap);
        return;
    }
    tell_why_first(telling->out, planner_settings(tracer->planner), reading);
    fprintf(telling->out, ": %s opened", cells(expansion.opened).text);
}

static void tell_tile(FILE *out, const struct game *game, int cell)
{
    static const char *const deeds[] = {[TILE_WALL] = "a wall went up",
                                        [TILE_FLOOR] = "the ground was cleared",
                                        [TILE_MUD] = "mud was laid",
                                        [TILE_WATER] = "water was poured"};
    struct point place = grid_point(game->grid, cell);
    fprintf(out, "%s at %d,%d", deeds[tile_kind_of(game_tile(game, cell))], place.x, place.y);
}

static const char *change_in_play(const struct moment *moment)
{
    static const struct {
        enum game_event event;
        const char *words;
    } changes[] = {
        {GAME_EVENT_GATES, "the gates swapped"},
        {GAME_EVENT_BARRICADE, "the fox dropped a barricade"},
        {GAME_EVENT_BARRICADE_FELL, "a barricade fell"},
        {GAME_EVENT_DOOR, "a door opened"},
    };

    for (size_t i = 0; i < COUNT_OF(changes); i++)
        if (moment->events >> changes[i].event & 1)
            return changes[i].words;
    return moment->cause == CAUSE_GATES ? "the gates swapped" : "the map changed";
}

static void tell_deed(struct telling *telling, const char *deed)
{
    fprintf(telling->out, "%s %s", telling->enemy.text, deed);
    telling->named = true;
}

static void tell_cause(struct telling *telling)
{
    const struct moment *moment = hunt_now(telling->hunt);
    const struct plan *before = &telling->answer->before, *plan = telling->plan;
    const struct game *game = telling->hunt->game;
    enum plan_outcome work = telling->answer->work;
    bool stepped = grid_step_cost(game->grid, 8, before->to, plan->to) != COST_NO_ROUTE;

    if (moment->cause == CAUSE_REWIND)
        fputs("the chase goes on from an earlier tick", telling->out);
    else if (before->from == GRID_NO_CELL)
        fputs("the chase begins", telling->out);
    else if (moment->changed != GRID_NO_CELL && moment->cause == CAUSE_TILE)
        tell_tile(telling->out, game, moment->changed);
    else if (moment->changed != GRID_NO_CELL)
        fputs(change_in_play(moment), telling->out);
    else if (moment->cause == CAUSE_SENT_BACK && before->from == before->to)
        tell_deed(telling, "went back to its start");
    else if (moment->cause == CAUSE_ENEMY_PLACED && before->from != plan->from)
        tell_deed(telling, "was moved");
    else if (before->to != plan->to)
        fprintf(telling->out, "%s %s%s", telling->target, stepped ? "stepped" : "jumped",
                work == PLAN_REROUTED ? " onto a cell already searched"
                : work == PLAN_RESUMED &&
                        !showing_note_map(telling->showing, telling->answer)->backward
                    ? " beyond the cells searched"
                    : "");
    else if (before->from != plan->from)
        tell_deed(telling, "moved");
    else
        fputs("neither end moved", telling->out);
}

static const char *change_of_route(const struct answer *answer)
{
    if (answer->plan.cost == answer->before.cost)
        return "redrawn";
    return answer->plan.cost > answer->before.cost ? "extended" : "shortened";
}

static void tell_effect(const struct telling *telling)
{
    static const char *const effects[] = {
        [PLAN_SEARCHED] = "search started from scratch",
        [PLAN_UNCHANGED] = "kept route still holds",
        [PLAN_REROUTED] = "route ",
        [PLAN_RESUMED] = "kept search went on",
        [PLAN_REPAIRED] = "route was repaired from the kept search",
        [PLAN_RESTARTED] = "kept search could not prove a cheapest route and restarted",
        [PLAN_SHARED] = "route was read from the pack's search",
        [PLAN_GAVE_UP] = "search met its bound on work and gave up",
    };

    const struct plan *plan = telling->plan;
    if (plan->outcome == PLAN_GAVE_UP && plan->expanded == 0) {
        fputs("this algorithm cannot serve a map with mud or water", telling->out);
        return;
    }
    if (plan->outcome == PLAN_UNREACHABLE) {
        fprintf(telling->out, "%s is cut off from %s, so nothing is searched",
                telling->named ? "it" : telling->enemy.text, telling->target);
        return;
    }
    if (telling->named)
        fputs("its ", telling->out);
    else if (telling->hunt->game->enemy_count > 1)
        fprintf(telling->out, "%s's ", telling->enemy.text);
    else if (plan->outcome != PLAN_REROUTED)
        fputs("the ", telling->out);
    fputs(effects[plan->outcome], telling->out);
    if (plan->outcome == PLAN_REROUTED)
        fputs(change_of_route(telling->answer), telling->out);
    fputs(", ", telling->out);
    if (plan->outcome == PLAN_REPAIRED && telling->answer->dropped)
        fprintf(telling->out, "%s dropped and ", cells(telling->answer->dropped).text);
    fprintf(telling->out, "%s expanded", cells(plan->expanded).text);
}

static const char *name_step(const struct grid *grid, int from, int to)
{
    static const char *const names[] = {"up",       "right",      "down",      "left",
                                        "up-right", "down-right", "down-left", "up-left"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (from + grid->offsets[i] == to)
            return names[i];
    return "through the portal";
}

static void tell_aim(const struct telling *telling)
{
    const struct game *game = telling->hunt->game;
    const struct plan *plan = telling->plan;
    const struct enemy_type *type = game_enemy_type(game, plan->hunter);
    struct point aim = grid_point(game->grid, plan->to);
    fprintf(telling->out, "%s ", telling->enemy.text);
    if (game_watches(game, plan->hunter, game->state.fox.cell))
        fputs("sees the fox, and aims at it", telling->out);
    else if (type->guards)
        fprintf(telling->out, "aims at %d,%d, %s", aim.x, aim.y,
                game->enemies[plan->hunter].last_seen == GRID_NO_CELL
                    ? "its home"
                    : "where it last saw the fox");
    else if (plan->to != game->state.fox.cell)
        fprintf(telling->out, "aims at %d,%d, %s ahead of the fox", aim.x, aim.y,
                grid_cells_apart(game->grid, plan->to, game->state.fox.cell) == 1 ? "one" : "two");
    else
        fputs(!type->leads ? "aims at the fox"
              : game->state.fox.previous == game->state.fox.cell
                  ? "aims at the fox, which is yet to step"
                  : "aims at the fox, which faces a block",
              telling->out);
}

/* Another first step that begins as cheap a route, or GRID_NO_CELL. None is sought on a large map.
 */
static int find_tied_step(const struct grid *grid, int moves, const struct plan *plan)
{
    if (grid->cell_count >= PLANNER_LARGE_MAP)
        return GRID_NO_CELL;
    struct planner *planner = planner_new_default(grid, moves);
    struct grid_step steps[GRID_MAX_STEPS];
    int tied = GRID_NO_CELL;
    for (int i = grid_steps(grid, moves, plan->from, steps); i--;) {
        struct plan rest = {.from = steps[i].cell, .to = plan->to};
        planner_plan(planner, &rest, 1);
        if (rest.from != plan->next &&
            rest.cost + grid_step_cost(grid, moves, plan->from, rest.from) == plan->cost)
            tied = rest.from;
    }
    planner_free(planner);
    return tied;
}

/* Why a puzzle's enemy is about to step as it does. Only the first tracer's step is taken. */
static void tell_step(const struct telling *telling, const struct tracer *tracer)
{
    const struct plan *plan = telling->plan;
    const struct grid *grid = telling->hunt->game->grid;
    struct planner_settings settings = planner_settings(tracer->planner);
    const char *goes = tracer == telling->hunt->tracers[0] ? "goes" : "would go";
    tell_aim(telling);
    if (plan->next == plan->from) {
        fprintf(telling->out, ". It %s, so it stands still",
                plan->cost ? "has no route" : "is there");
        return;
    }
    const char *way = name_step(grid, plan->from, plan->next);
    int tied = telling->answer->excess ? GRID_NO_CELL : find_tied_step(grid, settings.moves, plan);
    if (tied == GRID_NO_CELL)
        fprintf(telling->out, ". It %s %s, by %s route", goes, way,
                telling->answer->excess ? "a needlessly dear" : "the cheapest");
    else
        fprintf(telling->out, ". A tie: it %s %s, not %s, as %s", goes, way,
                name_step(grid, plan->from, tied),
                settings.algorithm == ALGORITHM_INCREMENTAL
                    ? "a route traced back from its aim prefers up, right, down, left"
                    : "its search found that route first");
}

/* False if the moment is to be told as in a chase: a change that was made by hand between moves. */
static bool tell_puzzle(struct telling *telling, const struct tracer *tracer)
{
    const struct game *game = telling->hunt->game;
    enum moment_cause cause = hunt_now(telling->hunt)->cause;
    int due = game_due_enemy(game), catcher = 0;
    if (due != GAME_NO_ENEMY) {
        telling->answer = round_answer(tracer->round, due);
        telling->plan = &telling->answer->plan;
        telling->enemy = narrate_enemy(game, due);
        tell_step(telling, tracer);
    } else if (game->state.phase == PHASE_WON) {
        fprintf(telling->out, "the fox has won, in %s",
                ruleset_time(game->ruleset, game->state.clock).text);
    } else if (game->state.phase == PHASE_LOST) {
        while (catcher + 1 < game->enemy_count &&
               game->enemies[catcher].cell != game->state.fox.cell)
            catcher++;
        fprintf(telling->out, "%s has caught the fox", narrate_enemy(game, catcher).text);
    } else if (cause == CAUSE_START || cause == CAUSE_PLAY || cause == CAUSE_REWIND) {
        fprintf(telling->out,
                "the fox is to make move %d. The pack's plans are for a fox that waits",
                (int)game->state.clock + 1);
    } else {
        return false;
    }
    return true;
}

static void tell(struct telling *telling, const struct tracer *tracer)
{
    const struct game *game = telling->hunt->game;
    const struct hunt *hunt = telling->hunt;
    if (hunt->unfinished && hunt->heuristic.asking && tracer_is_custom(tracer)) {
        fputs("the search waits for your heuristic's answer", telling->out);
        return;
    }
    if (hunt->unfinished && !hunt->heuristic.asking) {
        fprintf(telling->out, "still searching: %d of %d enemies have their answer",
                tracer->round->count, hunt->query_count);
        return;
    }
    if (!tracer_is_whole(tracer)) {
        tell_expansion(telling, tracer);
        return;
    }
    if (hunt_is_puzzle(hunt) && !hunt->unfinished && tell_puzzle(telling, tracer))
        return;
    if (!telling->answer) {
        int hunter = telling->showing->hunter;
        if (hunter == ROUND_ALL)
            fputs("no enemy is planning on this tick", telling->out);
        else
            fprintf(telling->out, "%s is %s and plans nothing", narrate_enemy(game, hunter).text,
                    enemy_state_names[game->enemies[hunter].state]);
        return;
    }

    telling->plan = &telling->answer->plan;
    telling->enemy = narrate_enemy(game, telling->plan->hunter);
    telling->target = telling->plan->to == game->state.fox.cell ? "the fox" : "the target";
    if (telling->plan->from == game->state.fox.cell) {
        fprintf(telling->out, "%s has reached the fox", telling->enemy.text);
        return;
    }
    tell_cause(telling);
    fputs(": ", telling->out);
    tell_effect(telling);
}

struct phrase narrate(const struct hunt *hunt, int tracer)
{
    struct buffer buffer;
    struct showing showing = showing_of_tracer(hunt->tracers[tracer]);
    struct telling telling = {.out = buffer_open(&buffer),
                              .hunt = hunt,
                              .showing = &showing,
                              .answer = showing_subject(&showing)};
    tell(&telling, hunt->tracers[tracer]);
    buffer_close(&buffer);
    struct phrase sentence =
        phrase_format("%c%s.", toupper((unsigned char)buffer.bytes[0]), buffer.bytes + 1);
    free(buffer.bytes);
    return sentence;
}
