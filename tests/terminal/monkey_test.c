/* Seeded random keys, clicks and resizes on every screen. $HOUNDED_MONKEY_SEED picks another run.
 */
#include "base/memory.h"
#include "base/random.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/screens.h"
#include "support/test.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BURSTS = 120, KEYS_IN_A_BURST = 3, TITLE_ENTRIES = 10 };

static const char *const special_keys[] = {
    PRESS_UP,   PRESS_DOWN,  PRESS_LEFT,  PRESS_RIGHT, PRESS_UP,
    PRESS_DOWN, PRESS_LEFT,  PRESS_RIGHT, PRESS_ENTER, "\t",
    " ",        "\177",      "\033[5~",   "\033[6~",   "\033[H",
    "\033[F",   "\033[3~",   "\033[1;2C", "\033[Z",    "\033\033[",
    "한",       "e\xcc\x81", "\xff",      "\033x",     (PASTE("#.@\r*")),
};

static void press_key(struct pty *pty, struct random *random)
{
    if (random_below(random, 2)) {
        pty_send(pty, special_keys[random_below(random, COUNT_OF(special_keys))]);
        return;
    }
    /* Not those that are signals or that leave; nor '/' and '~', so a saved file stays in scratch.
     */
    char key[] = {(char)(1 + random_below(random, 126)), '\0'};
    if (!strpbrk(key, "\003\032\034\021\033qQ/~"))
        pty_send(pty, key);
}

static void meddle(struct pty *pty, struct random *random)
{
    int x = random_below(random, 80), y = random_below(random, 24);
    switch (random_below(random, 16)) {
    case 0:
        pty_resize(pty, 1 + 2 * x, 1 + 2 * y);
        break;
    case 1:
        pty_resize(pty, 40 + x % 3, 12 + y % 3);
        break;
    case 2:
    case 3:
        pty_resize(pty, 80, 24);
        break;
    case 4:
    case 5:
        pty_mouse_press(pty, random_below(random, 3), x, y);
        pty_mouse_drag(pty, random_below(random, 90), x % 30);
        for (int button = 0; button < 3; button++)
            pty_mouse_release(pty, button);
        break;
    case 6:
        pty_wheel(pty, x % 2, x, y);
        break;
    default:
        for (int i = 0; i < KEYS_IN_A_BURST; i++)
            press_key(pty, random);
    }
}

/* Whatever was typed, the program has either left in good order or still does so when told to. */
static void let_loose(struct pty *pty, uint64_t stream)
{
    const char *seed = getenv("HOUNDED_MONKEY_SEED");
    struct random random = random_start(seed ? strtoull(seed, nullptr, 10) : 1, stream);
    for (int burst = 0; burst < BURSTS && pty_wait_read(pty); burst++)
        meddle(pty, &random);
    pty_signal(pty, SIGTERM);
    int status = pty_wait_exit(pty);
    const char *report = strstr(pty_output(pty), "Sanitizer");
    report = report ? report : strstr(pty_output(pty), "runtime error");
    if (report || (status != 0 && status != 128 + SIGTERM))
        fail_msg("stream %d ended with %d: %.3000s", (int)stream, status,
                 report ? report : pty_text(pty));
    pty_finish(pty);
}

TEST(the_main_screens_survive_anything)
{
    for (enum screen_id id = 0; id < SCREEN_COUNT; id++) {
        let_loose(screens_open(id, "name: Test Field", nullptr, nullptr), id);
    }
}

TEST(everything_behind_the_title_menu_survives_anything)
{
    for (int entry = 0; entry < TITLE_ENTRIES; entry++) {
        struct pty *pty =
            screens_open(SCREEN_MENU, "", entry % 2 ? "--turn-based" : nullptr, nullptr);
        for (int i = 0; i < entry; i++)
            pty_send(pty, PRESS_DOWN);
        pty_send(pty, PRESS_ENTER);
        let_loose(pty, SCREEN_COUNT + entry);
    }
}

/* A screen may save under any name that is typed, so the program runs in the scratch folder. */
static int enter_scratch(void **)
{
    char program[PATH_MAX];
    return !realpath(run_program(), program) || setenv("HOUNDED", program, 1) ||
           chdir(scratch_folder());
}

TEST_GROUP(enter_scratch, nullptr)
