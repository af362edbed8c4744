/* Every screen, in terminals that are too small to show it. */
#include "base/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/terminal.h"
#include "support/test.h"
#include "support/title.h"

#include <signal.h>

enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 12 }; /* that a screen is drawn at */

static const char *const commands[][6] = {
    {"--ascii"},
    {"play", "first-scent"},
    {"play", "first-scent", "--turn-based"},
    {"play", "about-turn"},
    {"play", "puzzles"},
    {"edit", "first-scent"},
    {"edit", "campaign"},
    {"watch"},
    {"watch", "--algo", "astar,dijkstra"},
    {"watch", "dijkstra-astar"},
    {"watch", "the-warren", "--algo", "astar,bfs,greedy"},
    {"watch", "the-warren", "--algo", "astar,bfs,greedy,dfs"},
};

/* The program deals with a signal before it reads another key, and drops a key while too small. */
static void resize(struct pty *pty, int width, int height)
{
    pty_resize(pty, width, height);
    pty_send(pty, "\a");
    assert_true(pty_wait_read(pty));
}

static void check_it_recovers_and_ends(struct pty *pty, int width, int height)
{
    resize(pty, 30, 5);
    pty_wait_for(pty, "too small");
    pty_resize(pty, 80, 24);
    pty_wait_gone(pty, "too small");
    resize(pty, width, height);
    title_end(pty);
}

static void squeeze(struct pty *pty)
{
    assert_true(pty_wait_read(pty));
    for (int width = LEAST_WIDTH - 1; width > 0; width--)
        resize(pty, width, 24);
    for (int height = LEAST_HEIGHT - 1; height > 0; height--)
        resize(pty, 80, height);
    check_it_recovers_and_ends(pty, 1, 1);
}

static void check_command(const char *const *command)
{
    static const struct point sizes[] = {{1, 1}, {2, 24}, {6, 3}, {80, 1}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        struct pty *pty = pty_start((struct pty_options){sizes[i].x, sizes[i].y, nullptr}, command);
        pty_wait_for(pty, sizes[i].x < 3 ? "!" : "small");
        check_it_recovers_and_ends(pty, sizes[i].x, sizes[i].y);
    }
    struct pty *pty = pty_start((struct pty_options){}, command);
    pty_wait_for(pty, "quit");
    squeeze(pty);
}

TEST(each_command_starts_in_a_tiny_terminal_or_shrinks_to_one_and_ends_on_sigterm)
{
    title_new_seasoned_home();
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        check_command(commands[i]);
    const char *replay = scratch_path("idle.replay");
    RUN("sim", "first-scent", "--player", "idle", "--record", replay);
    check_command((const char *const[]){"replay", replay, nullptr});
}

TEST(each_screen_behind_the_title_menu_shrinks_and_ends_on_sigterm)
{
    static const char *const entries[] = {"Play",    "Daily puzzle",     "Daily maze",
                                          "Endless", "Watch the search", "How pathfinding works",
                                          "Create",  "Replays",          "Settings",
                                          "Learn"};
    title_new_seasoned_home();
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        struct pty *pty = title_open();
        title_choose(pty, entries[i]);
        pty_wait_gone(pty, "Create");
        squeeze(pty);
    }
}

TEST(each_kind_of_dialog_shrinks_and_ends_on_sigterm)
{
    static const struct {
        const char *keys, *title;
    } dialogs[] = {
        {"?", "Esc: back"},
        {"A", "Algorithm"},
        {"S", "Save as a level"},
        {PRESS_DOWN PRESS_DOWN "mq", "Leave without saving"},
    };

    for (size_t i = 0; i < COUNT_OF(dialogs); i++) {
        struct pty *pty = PTY_START("watch", "--algo", "astar,dijkstra");
        pty_wait_for(pty, "q quit");
        pty_send(pty, dialogs[i].keys);
        pty_wait_for(pty, dialogs[i].title);
        squeeze(pty);
    }
}
