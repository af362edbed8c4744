/*
 * The checker's verdict against a brute-force search that takes none of its short cuts: a state
 * holds the keys and the gems taken, a portal carries the fox off, and waiting is a move.
 */
#include "base/random.h"
#include "level/format/write.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 6, HEIGHT = 4, GEMS = 2, KEYS = 2 };
enum { STATES = WIDTH * HEIGHT << (GEMS + KEYS + 2) };

struct fox {
    int x, y, gems, keys;
    bool swapped, is_carried;
};

struct search {
    const struct level *level;
    struct fox queue[STATES];
    bool seen[STATES], visited[HEIGHT][WIDTH];
    int count;
};

static int count_before(const struct level *level, char symbol, int end)
{
    int count = 0;
    for (int i = 0; i < end; i++)
        count += level->tiles[i] == symbol;
    return count;
}

static void add(struct search *search, struct fox fox)
{
    int index = (((fox.y * WIDTH + fox.x) << GEMS | fox.gems) << KEYS | fox.keys) << 2 |
                fox.swapped << 1 | fox.is_carried;
    if (!search->seen[index])
        search->queue[search->count++] = fox;
    search->seen[index] = search->visited[fox.y][fox.x] = true;
}

static void step(struct search *search, struct fox fox, int across, int down)
{
    fox.x += across;
    fox.y += down;
    char tile = level_tile(search->level, fox.x, fox.y);
    if (!tile || tile == '#' || tile == (fox.swapped ? '_' : '=') ||
        ((tile == 'A' || tile == 'B') && !(fox.keys >> (tile - 'A') & 1)))
        return;
    if (tile == 'a' || tile == 'b')
        fox.keys |= 1 << (tile - 'a');
    if (tile == '*')
        fox.gems |= 1 << count_before(search->level, '*', fox.y * WIDTH + fox.x);
    fox.swapped ^= tile == '/';
    fox.is_carried = tile == '1' || tile == '2';
    add(search, fox);
}

static void expand(struct search *search, struct fox fox)
{
    const struct level *level = search->level;
    int here = fox.y * WIDTH + fox.x;
    if (fox.is_carried) {
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            if (i != here && level->tiles[i] == level->tiles[here])
                add(search, (struct fox){i % WIDTH, i / WIDTH, fox.gems, fox.keys, fox.swapped, 0});
        return;
    }
    step(search, fox, 1, 0);
    step(search, fox, -1, 0);
    step(search, fox, 0, 1);
    step(search, fox, 0, -1);
    struct fox waited = fox, pushed = fox;
    waited.swapped ^= level->numbers[LEVEL_GATE_TIMER] > 0;
    add(search, waited);
    pushed.is_carried = level->tiles[here] == '1' || level->tiles[here] == '2';
    add(search, pushed);
}

static bool can_be_won(struct search *search, struct point start)
{
    bool has_exit = count_before(search->level, '>', WIDTH * HEIGHT), is_won = false;
    add(search, (struct fox){.x = start.x, .y = start.y});
    for (int next = 0; next < search->count; next++) {
        struct fox fox = search->queue[next];
        is_won |= fox.gems == (1 << GEMS) - 1 &&
                  (!has_exit || level_tile(search->level, fox.x, fox.y) == '>');
        expand(search, fox);
    }
    return is_won;
}

static struct level *random_level(struct random *random)
{
    static const char *const grounds[] = {"....###=_/AB", "..##==__//", "....###AABB~", "#=_/////"};
    static const char *const things[] = {"@**", "@**>ab", "@**>ab11", "@**aab1122"};
    const char *ground = grounds[random_below(random, 4)];
    struct level *level = level_new(WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        level->tiles[i] = ground[random_below(random, (int)strlen(ground))];
    for (const char *thing = things[random_below(random, 4)]; *thing;) {
        char *tile = &level->tiles[random_below(random, WIDTH * HEIGHT)];
        if (strchr(ground, *tile))
            *tile = *thing++;
    }
    level->numbers[LEVEL_GATE_TIMER] = random_below(random, 8) ? 0 : 3000;
    return level;
}

static bool calls_unreachable(const struct findings *findings, int x, int y)
{
    for (size_t i = 0; i < findings->count; i++)
        if (findings->items[i].at.place.x == x && findings->items[i].at.place.y == y)
            return true;
    return false;
}

TEST(the_verdict_agrees_with_a_search_of_every_state)
{
    struct random random = random_start(6, 0);
    static struct search search;
    int rounds = 40000, won = 0;
    for (int round = 0; round < rounds; round++) {
        struct level *level = random_level(&random);
        struct point start;
        assert_true(level_find(level, TILE_PLAYER, &start));
        search = (struct search){.level = level};
        bool is_won = can_be_won(&search, start);
        won += is_won;

        struct findings findings = {};
        level_check(level, LEVEL_NEED_PLAYABLE, &findings);
        bool agrees = is_won == !findings.errors;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            if (strchr("*>", level->tiles[i]))
                agrees &= search.visited[i / WIDTH][i % WIDTH] !=
                          calls_unreachable(&findings, i % WIDTH, i / WIDTH);
        if (!agrees)
            fail_msg("%s:\n%s", is_won ? "can be won" : "cannot be won", level_write(level));
        findings_clear(&findings);
        level_free(level);
    }
    assert_in_range(won, rounds / 6, rounds * 5 / 6);
}
