#include "support/title.h"

#include "level/format/pack.h"
#include "store/seen.h"
#include "support/screens.h"
#include "support/stored.h"
#include "support/test.h"
#include "ui/modes/introduction.h"

#include <signal.h>
#include <string.h>

struct pty *title_open(void)
{
    struct pty *pty = PTY_START("--ascii");
    pty_wait_for(pty, "q quit");
    return pty;
}

void title_choose(struct pty *pty, const char *entry)
{
    bool is_daily = strncmp(entry, "Daily ", strlen("Daily ")) == 0;
    if (is_daily || strstr(entry, "search") || strstr(entry, "pathfinding"))
        pty_click_on(pty, is_daily ? "Daily" : "Learn");
    pty_click_on(pty, entry);
}

void title_choose_pack(struct pty *pty, const char *title)
{
    pty_click_on(pty, "Play");
    pty_send(pty, strstr(title, "chases") ? "\033[F" PRESS_UP : "\033[F");
    pty_wait_for(pty, "A pack: ");
    pty_send(pty, PRESS_ENTER);
    pty_wait_gone(pty, "Off the path");
    pty_wait_for(pty, title);
}

void title_end(struct pty *pty)
{
    pty_signal(pty, SIGTERM);
    assert_int_equal(pty_finish(pty), 128 + SIGTERM);
}

void title_wait_for_level(struct pty *pty, int index)
{
    struct level_file *file = shipped_read(shipped_at("campaign", index), LEVEL_NEED_MAP);
    pty_wait_for(pty, file->level->texts[LEVEL_NAME]);
    pty_wait_for(pty, "Lives");
    level_file_free(file);
}

void title_new_seasoned_home(void)
{
    screens_new_home();
    stored_file(FOLDER_CONFIG, "settings", "turn-based: no\n");
    struct text_list seen = {};
    struct error error;
    for (const struct scene *scene = scenes; scene->name; scene++)
        assert_true(seen_add(&seen, scene->name, &error));
    text_list_clear(&seen);
}
