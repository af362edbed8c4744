/* The minds on their own, with no game. tests/game/enemies_test.c has them in play. */
#include "ai/mind.h"

#include "support/test.h"

TEST(exactly_the_enemy_tiles_have_a_mind)
{
    for (enum tile_kind kind = 0; kind < TILE_KIND_COUNT; kind++)
        assert_int_equal(enemy_types[kind].quarry != nullptr, tile_is_enemy(kind));
}

TEST(a_lurcher_leads_a_running_fox_until_it_pounces)
{
    struct grid *grid = grid_new(20, 1, nullptr);
    struct enemy lurcher = {TILE_LURCHER, .cell = grid_cell(grid, 0, 0)};
    struct mind_view view = {grid,
                             &lurcher,
                             &(struct territory){},
                             1,
                             grid_cell(grid, 8, 0),
                             DIRECTION_RIGHT,
                             .fox_running = true};
    mind_start_pack(&lurcher, 1, 0);
    assert_int_equal(targeting_choose(&view, 0), grid_cell(grid, 13, 0));
    mind_arrive(&view, &lurcher);
    for (int tick = 0; tick < 2 * GAME_TICKS_PER_SECOND; tick++) {
        assert_int_equal(targeting_choose(&view, 0), view.fox);
        mind_reconsider(&view, &lurcher);
    }
    assert_int_equal(targeting_choose(&view, 0), grid_cell(grid, 13, 0));
    grid_free(grid);
}
