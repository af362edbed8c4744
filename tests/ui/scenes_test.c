/* The scenes that introduce each enemy and device. */
#include "base/memory.h"
#include "support/test.h"
#include "ui/modes/introduction.h"

#include <string.h>

TEST(each_scene_shows_its_thing_at_work_within_a_few_seconds)
{
    static const struct {
        enum game_event event;
        enum game_phase end;
    } shown[] = {
        {GAME_EVENT_ENEMY_MOVED, PHASE_WON}, {GAME_EVENT_CAUGHT, PHASE_LOST},
        {GAME_EVENT_SPOTTED, PHASE_PLAYING}, {GAME_EVENT_ENEMY_MOVED, PHASE_WON},
        {GAME_EVENT_BARRICADE, PHASE_WON},   {GAME_EVENT_DOOR, PHASE_WON},
        {GAME_EVENT_LEVER, PHASE_WON},       {GAME_EVENT_GATES, PHASE_WON},
        {GAME_EVENT_TRIPPED, PHASE_WON},     {GAME_EVENT_PUSHED, PHASE_WON},
        {GAME_EVENT_PORTAL, PHASE_WON},      {GAME_EVENT_SENT_HOME, PHASE_PLAYING},
        {GAME_EVENT_CUT_OFF, PHASE_WON},
    };
    assert_null(scenes[COUNT_OF(shown)].name);
    int wrong = 0;
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        struct game *game = scene_start(&scenes[i]);
        assert_true(scene_is_about(&scenes[i], game->level));
        bool happened = false;
        while (scene_tick(&scenes[i], game))
            happened |= game_happened(game, shown[i].event);
        if (!happened || game->state.phase != shown[i].end) {
            print_error("%s: %s, and it ends %s\n", scenes[i].name,
                        happened ? "shown" : "not shown", game_phase_names[game->state.phase]);
            wrong++;
        }
        assert_in_range(game->state.tick, GAME_TICKS_PER_SECOND, 5 * GAME_TICKS_PER_SECOND);
        game_free(game);
    }
    assert_int_equal(wrong, 0);
}

TEST(every_enemy_but_the_hound_has_a_scene)
{
    for (int kind = 0; kind < TILE_KIND_COUNT; kind++) {
        if (!tile_is_enemy((enum tile_kind)kind))
            continue;
        int count = 0;
        for (const struct scene *scene = scenes; scene->name; scene++)
            count += scene->symbols && strchr(scene->symbols, tile_types[kind].first);
        assert_int_equal(count, kind != TILE_HOUND);
    }
}
