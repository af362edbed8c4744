/* A tile's look is its row of `tile_looks`. A walker's state adds the second glyph. */
#include "ui/map/look.h"

#include "ui/map/sprites.h"

const struct look look_open_exit = {
    {L'>', L'>'}, STYLE_EXIT_OPEN, .chip = true, .sprite = SPRITE_OPEN_EXIT};

struct look look_of_tile(const struct canvas *canvas, char symbol)
{
    enum tile_kind kind = tile_kind_of(symbol);
    const struct tile_look *tile = &tile_looks[kind];
    struct look look = {.style = style_of_tile(kind), .chip = tile->chip, .sprite = (int)kind};
    for (int i = 0; i < 2; i++) {
        wchar_t glyph = canvas_glyph(canvas, tile->fancy[i], tile->plain[i]);
        look.glyphs[i] = glyph ? glyph : (wchar_t)symbol;
    }
    if (tile_has(kind, TILE_UNLOCKS | TILE_IS_LOCKED))
        look.style = (enum style)(STYLE_KEY_A + tile_variant(symbol));
    return look;
}

struct look look_of_enemy(const struct canvas *canvas, const struct enemy *enemy, bool recovering)
{
    static const struct {
        wchar_t mark;
        bool hunting;
    } states[ENEMY_STATE_COUNT] = {
        [ENEMY_ASLEEP] = {'z', false},     [ENEMY_CHASING] = {' ', true},
        [ENEMY_SCATTERING] = {'-', false}, [ENEMY_PATROLLING] = {'-', false},
        [ENEMY_SEARCHING] = {'?', true},   [ENEMY_FLEEING] = {'"', false},
        [ENEMY_RETURNING] = {'.', false},
    };
    struct look look = look_of_tile(canvas, tile_types[enemy->kind].first);
    look.glyphs[1] = states[enemy->state].mark;
    look.chip = states[enemy->state].hunting;
    if (enemy_is_dangerous(enemy)) {
        look.glyphs[1] = enemy->prowling ? L'?' : look.glyphs[1];
        if (enemy->trap.cut_off && enemy->state != ENEMY_ASLEEP)
            look.glyphs[1] = canvas_glyph(canvas, L'╫', '|'), look.chip = false;
        else if (enemy->pounce_left)
            look.glyphs[1] = L'!';
        return look;
    }
    look.glyphs[0] += 'a' - 'A';
    look.style = STYLE_DIM;
    if (enemy->state == ENEMY_FLEEING) {
        look.style = recovering ? STYLE_WARNING : STYLE_FLEEING;
        look.glyphs[1] = recovering ? L'!' : look.glyphs[1];
    }
    return look;
}

struct look look_of_fox(const struct canvas *canvas, const struct game_state *state)
{
    struct look look = look_of_tile(canvas, '@');
    if (state->phase == PHASE_CAUGHT || state->phase == PHASE_LOST) {
        look.glyphs[1] = canvas_glyph(canvas, L'×', 'X');
        look.style = STYLE_ERROR;
    } else if (state->safety_left > 0) {
        look.glyphs[1] = L'+';
    }
    return look;
}

struct look look_of_two_steps(const struct canvas *canvas)
{
    return (struct look){{canvas_glyph(canvas, L'»', '"'), L' '}, STYLE_STEEL, .chip = true};
}

struct look look_of_target(const struct canvas *canvas, enum tile_kind kind)
{
    return (struct look){{canvas_glyph(canvas, L'◎', '+'), L' '}, .style = style_of_tile(kind)};
}

struct look look_of_home(const struct canvas *canvas, enum tile_kind kind)
{
    return (struct look){{canvas_glyph(canvas, L'⌂', 'n'), L' '}, .style = style_of_tile(kind)};
}

struct look look_of_sight(const struct canvas *canvas, enum tile_kind kind)
{
    if (canvas->colours >= 256)
        return (struct look){{L' ', L' '}, .shade = STYLE_SIGHT};
    return (struct look){{L':', L' '}, .style = style_of_tile(kind)};
}

struct look look_of_barricade(const struct canvas *canvas)
{
    wchar_t glyph = canvas_glyph(canvas, L'╳', 'x');
    return (struct look){{glyph, glyph}, .style = STYLE_BARRICADE, .sprite = SPRITE_BARRICADE};
}

void look_draw(struct canvas *canvas, int x, int y, struct look look)
{
    for (int i = 0; i < 2; i++) {
        struct canvas_cell *cell = canvas_cell_at(canvas, x + i, y);
        if (!cell)
            continue;
        enum style shade = look.shade ? look.shade : cell->shade;
        canvas_put(canvas, x + i, y, look.style, look.glyphs[i]);
        cell->shade = shade;
        cell->finish = look.chip ? FINISH_CHIP : FINISH_INK;
    }
}

void look_draw_narrow(struct canvas *canvas, struct point at, struct look look)
{
    bool on_ground = canvas_pixel_at(canvas, at.x, 2 * at.y) == STYLE_GROUND;
    canvas_put(canvas, at.x, at.y, look.style, look.glyphs[0]);
    canvas_shade(canvas, (struct rect){at.x, at.y, 1, 1},
                 on_ground && !look.shade ? STYLE_GROUND : look.shade);
    if (look.chip)
        canvas_finish(canvas, (struct rect){at.x, at.y, 1, 1}, FINISH_CHIP);
}
