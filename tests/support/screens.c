#include "support/screens.h"

#include "base/text.h"
#include "store/folders.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <stdlib.h>

const struct tested_screen tested_screens[SCREEN_COUNT] = {
    [SCREEN_MENU] = {nullptr, "q quit", nullptr, "q", false},
    [SCREEN_PLAY] = {"play", "q quit", "Paused", "qy", true},
    [SCREEN_WATCH] = {"watch", "q quit", "paused", "qy", true},
    [SCREEN_REPLAY] = {"replay", "q quit", "Paused", "q", true},
    [SCREEN_EDITOR] = {"edit", "Q quit", nullptr, "\021y", false},
};

static const char map[] = "#############\n"
                          "#@*..*.,,~~.#\n"
                          "#.#########.#\n"
                          "#*.........>#\n"
                          "#############\n"
                          "#H..#\n"
                          "#####\n";

void screens_new_home(void)
{
    stored_start_afresh(nullptr);
}

struct pty *screens_open(enum screen_id id, const char *header, const char *option,
                         const char *const *environment)
{
    screens_new_home();
    char *text = text_format("%s\n%s", header, map);
    const char *file = scratch_file("field.maze", text);
    free(text);
    if (id == SCREEN_REPLAY) {
        const char *replay = scratch_path("field.replay");
        assert_int_equal(
            RUN("sim", file, "--player", "idle", "--ticks", "9000", "--record", replay).status, 0);
        file = replay;
    }
    const char *const arguments[] = {tested_screens[id].command, file, option, nullptr};
    struct pty *pty = pty_start((struct pty_options){.environment = environment},
                                id == SCREEN_MENU ? arguments + 2 : arguments);
    pty_wait_for(pty, tested_screens[id].last_hint);
    if (id == SCREEN_PLAY) {
        pty_send(pty, PRESS_DOWN);
        pty_wait_for(pty, "Gems 1/3");
    }
    return pty;
}

const char screens_corridor[] = "name: Corridor\nhint: Straight on.\nspeed: 20\n\n"
                                "#########\n"
                                "#@.*.*.>#\n"
                                "#########\n";

struct pty *screens_play(const char *level, const char *first, const char *second)
{
    screens_new_home();
    stored_file(FOLDER_CONFIG, "settings", "speed: 400\n");
    struct pty *pty = PTY_START("play", scratch_file("test.maze", level), "--ascii", first, second);
    pty_wait_for(pty, "q quit");
    return pty;
}

void screens_quit(struct pty *pty, const char *keys)
{
    pty_send(pty, keys);
    assert_int_equal(pty_finish(pty), 0);
}

void screens_leave(struct pty *pty, enum screen_id id)
{
    screens_quit(pty, tested_screens[id].leave);
}

int screens_count_replays(void)
{
    struct folder_listing listing = folder_list(FOLDER_REPLAYS);
    int count = (int)listing.count;
    for (int i = 0; i < count; i++)
        assert_int_equal(RUN("replay", listing.entries[i].path, "--verify").status, 0);
    folder_listing_free(&listing);
    return count;
}
