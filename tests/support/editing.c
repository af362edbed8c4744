#include "support/editing.h"

#include "support/stored.h"
#include "support/test.h"

struct pty *editing_start(const char *operand)
{
    stored_file(FOLDER_CONFIG, "settings", "small-tiles: yes\n");
    struct pty *pty = PTY_START("edit", operand);
    pty_wait_for(pty, "? help");
    return pty;
}

void editing_choose(struct pty *pty, const char *label)
{
    pty_send(pty, PRESS_ESCAPE);
    pty_wait_for(pty, "Save as");
    pty_click_on(pty, label);
    pty_wait_gone(pty, "Save as");
}

void editing_save(struct pty *pty, const char *path, const char *expected)
{
    /* A key that is no tile replaces any earlier "Saved" with its own message. */
    pty_send(pty, "z");
    pty_wait_for(pty, "'z' is not a tile");
    pty_send(pty, CONTROL_S);
    pty_wait_for(pty, "Saved");
    assert_string_equal(text_of_file(path), expected);
}

void editing_leave(struct pty *pty)
{
    pty_send(pty, CONTROL_Q);
    assert_int_equal(pty_finish(pty), 0);
}
