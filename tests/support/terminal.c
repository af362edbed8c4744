/* The terminal's side: libvterm, the keys on their way, and waiting. */
#include "support/terminal.h"

#include "base/clock.h"
#include "base/memory.h"
#include "support/job.h"
#include "support/scratch.h"
#include "support/stored.h"
#include "support/test.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>
#include <vterm.h>

constexpr int64_t DEADLINE = 60 * CLOCK_ONE_SECOND;
constexpr int64_t LONGEST_FRAME = CLOCK_ONE_SECOND / 2; /* for a program that never sleeps */
enum { LARGEST_WIDTH = 256 };

struct bytes {
    char *start;
    size_t size, capacity;
};

struct pty {
    int master, slave, reports; /* the slave stays open, so that its modes can be read at the end */
    pid_t shell, program;
    struct termios found;
    bool stopped, ended;
    int status;
    VTerm *vterm;
    VTermScreen *screen;
    int width, height;
    bool other_screen, reports_mouse;
    struct bytes output, unsent, text;
};

static void append(struct bytes *bytes, const char *more, size_t size)
{
    bytes->start = memory_reserve(bytes->start, &bytes->capacity, bytes->size + size + 1, 1);
    memcpy(bytes->start + bytes->size, more, size);
    bytes->size += size;
    bytes->start[bytes->size] = '\0';
}

static int note_property(VTermProp property, VTermValue *value, void *context)
{
    struct pty *pty = context;
    if (property == VTERM_PROP_ALTSCREEN)
        pty->other_screen = value->boolean;
    if (property == VTERM_PROP_MOUSE)
        pty->reports_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void queue_reply(const char *bytes, size_t size, void *context)
{
    append(&((struct pty *)context)->unsent, bytes, size);
}

struct pty *pty_start(struct pty_options options, const char *const *arguments)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    scratch_folder();
    /* Tests read a game by its glyphs, unless they have stored settings of their own. */
    bool plays = arguments[0] && (!strcmp(arguments[0], "play") || !strcmp(arguments[0], "replay"));
    if (plays && access(stored_file(FOLDER_CONFIG, "settings", nullptr), F_OK) != 0)
        stored_file(FOLDER_CONFIG, "settings", "small-tiles: yes\n");
    struct pty *pty = memory_new(1, sizeof *pty);
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty->master >= 0 && grantpt(pty->master) == 0 && unlockpt(pty->master) == 0);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY);
    assert_int_equal(tcgetattr(pty->slave, &pty->found), 0);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);

    pty->vterm = vterm_new(24, 80);
    vterm_set_utf8(pty->vterm, 1);
    vterm_output_set_callback(pty->vterm, queue_reply, pty);
    pty->screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_set_callbacks(pty->screen, &callbacks, pty);
    vterm_screen_enable_altscreen(pty->screen, 1);
    vterm_screen_reset(pty->screen, 1);
    pty_resize(pty, options.width ? options.width : 80, options.height ? options.height : 24);
    append(&pty->output, "", 0);

    pty->shell = job_start(pty->slave, options.environment, arguments, &pty->reports);
    assert_int_equal(read(pty->reports, &pty->program, sizeof pty->program), sizeof pty->program);
    return pty;
}

/* Hands over the keys that the terminal has room for. */
static void send_keys(struct pty *pty)
{
    ssize_t sent = pty->unsent.size ? write(pty->master, pty->unsent.start, pty->unsent.size) : 0;
    if (sent > 0) {
        pty->unsent.size -= sent;
        memmove(pty->unsent.start, pty->unsent.start + sent, pty->unsent.size);
    }
}

static bool take_output(struct pty *pty)
{
    char bytes[16384];
    ssize_t size = read(pty->master, bytes, sizeof bytes);
    if (size > 0) {
        append(&pty->output, bytes, size);
        vterm_input_write(pty->vterm, bytes, size);
    }
    return size > 0;
}

static void take_report(struct pty *pty)
{
    int status;
    assert_int_equal(read(pty->reports, &status, sizeof status), sizeof status);
    pty->stopped = WIFSTOPPED(status);
    pty->ended = !pty->stopped;
    if (pty->ended)
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    while (take_output(pty))
        continue;
}

/* Waits for one piece of news. False at the deadline. */
static bool pump(struct pty *pty, int64_t deadline)
{
    fd_set readable, writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    FD_SET(pty->reports, &readable);
    if (pty->master >= 0)
        FD_SET(pty->master, &readable);
    if (pty->master >= 0 && pty->unsent.size)
        FD_SET(pty->master, &writable);
    int64_t left = deadline - clock_now();
    struct timespec timeout = {left / CLOCK_ONE_SECOND, (long)(left % CLOCK_ONE_SECOND)};
    if (left <= 0 || pselect(FD_SETSIZE, &readable, &writable, nullptr, &timeout, nullptr) <= 0)
        return false;
    send_keys(pty);
    take_output(pty);
    if (FD_ISSET(pty->reports, &readable))
        take_report(pty);
    return true;
}

/* A frame comes in pieces, and half of one can meet a condition that the whole does not. It is
 * whole once the program is asleep with nothing left to read. */
static void finish_frame(struct pty *pty, int64_t longest)
{
    int64_t deadline = clock_now() + longest;
    while (!pty->ended && clock_now() < deadline) {
        if (job_is_busy(pty->program))
            pump(pty, clock_now() + CLOCK_MILLISECOND);
        else if (!take_output(pty))
            return;
    }
}

void pty_wait_until(struct pty *pty, pty_condition *condition, const void *context,
                    const char *description)
{
    int64_t deadline = clock_now() + DEADLINE;
    for (finish_frame(pty, LONGEST_FRAME); !condition(pty, context);
         finish_frame(pty, LONGEST_FRAME))
        if (pty->ended || !pump(pty, deadline)) {
            if (!pty->ended)
                kill(pty->program, SIGKILL);
            fprintf(stderr, "%s", pty_text(pty));
            fail_msg("%s while waiting for: %s", pty->ended ? "the program ended" : "time ran out",
                     description);
        }
}

static bool shows(struct pty *pty, const void *text)
{
    return strstr(pty_text(pty), text) != nullptr;
}

static bool lacks(struct pty *pty, const void *text)
{
    return !shows(pty, text);
}

static bool is_set(struct pty *, const void *flag)
{
    return *(const bool *)flag;
}

void pty_wait_for(struct pty *pty, const char *text)
{
    pty_wait_until(pty, shows, text, text);
}

void pty_wait_gone(struct pty *pty, const char *text)
{
    pty_wait_until(pty, lacks, text, text);
}

bool pty_wait_read(struct pty *pty)
{
    /* Reading makes no news of its own, so this looks again every millisecond. */
    int64_t deadline = clock_now() + DEADLINE;
    int unread = 1;
    while (!pty->ended && (unread > 0 || pty->unsent.size > 0)) {
        assert_true(clock_now() < deadline);
        pump(pty, clock_now() + CLOCK_MILLISECOND);
        /* Linux hands keys over a moment after they are written, or when asked by poll(). */
        poll(&(struct pollfd){pty->slave, POLLIN, 0}, 1, 0);
        assert_int_equal(ioctl(pty->slave, FIONREAD, &unread), 0);
    }
    return !pty->ended;
}

void pty_press(struct pty *pty, const char *keys)
{
    pty_send(pty, keys);
    assert_true(pty_wait_read(pty));
    finish_frame(pty, DEADLINE);
}

static void append_row(struct pty *pty, int y, int from, int to)
{
    char bytes[LARGEST_WIDTH * 4 * VTERM_MAX_CHARS_PER_CELL];
    append(
        &pty->text, bytes,
        vterm_screen_get_text(pty->screen, bytes, sizeof bytes, (VTermRect){y, y + 1, from, to}));
}

const char *pty_text(struct pty *pty)
{
    pty->text.size = 0;
    for (int y = 0; y < pty->height; y++) {
        append_row(pty, y, 0, pty->width);
        /* Whether curses wrote a last blank or erased it is its own affair. */
        while (pty->text.size > 0 && pty->text.start[pty->text.size - 1] == ' ')
            pty->text.size--;
        append(&pty->text, "\n", 1);
    }
    return pty->text.start;
}

static bool row_holds(struct pty *pty, int y, int from, const char *text)
{
    pty->text.size = 0;
    append_row(pty, y, from, pty->width);
    return strstr(pty->text.start, text) != nullptr;
}

bool pty_find(struct pty *pty, const char *text, struct point *at)
{
    for (int y = 0; y < pty->height; y++) {
        if (!row_holds(pty, y, 0, text))
            continue;
        /* Narrows the row from the right, then from the left, down to the first match. */
        int width = pty->width, x = 0;
        while (pty->width > 0 && row_holds(pty, y, 0, text))
            pty->width--;
        pty->width++;
        while (x < pty->width && row_holds(pty, y, x + 1, text))
            x++;
        pty->width = width;
        if (at)
            *at = (struct point){x, y};
        return true;
    }
    return false;
}

static int palette_number(const VTermColor *colour)
{
    bool own = VTERM_COLOR_IS_DEFAULT_FG(colour) || VTERM_COLOR_IS_DEFAULT_BG(colour);
    if (own)
        return -1;
    return VTERM_COLOR_IS_RGB(colour)
               ? PTY_RGB | colour->rgb.red << 16 | colour->rgb.green << 8 | colour->rgb.blue
               : colour->indexed.idx;
}

struct pty_cell pty_cell(struct pty *pty, int x, int y)
{
    VTermScreenCell cell;
    assert_true(vterm_screen_get_cell(pty->screen, (VTermPos){y, x}, &cell));
    return (struct pty_cell){cell.chars[0] ? cell.chars[0] : ' ',
                             palette_number(&cell.fg),
                             palette_number(&cell.bg),
                             cell.attrs.bold,
                             cell.attrs.reverse,
                             cell.attrs.underline};
}

const char *pty_output(struct pty *pty)
{
    return pty->output.start;
}

void pty_send(struct pty *pty, const char *keys)
{
    append(&pty->unsent, keys, strlen(keys));
    send_keys(pty);
}

static void move_mouse(struct pty *pty, int x, int y)
{
    vterm_mouse_move(pty->vterm, y, x, VTERM_MOD_NONE);
}

static void work_button(struct pty *pty, int button, bool pressed)
{
    vterm_mouse_button(pty->vterm, button + 1, pressed, VTERM_MOD_NONE);
    send_keys(pty);
}

void pty_mouse_press(struct pty *pty, int button, int x, int y)
{
    move_mouse(pty, x, y);
    work_button(pty, button, true);
}

void pty_mouse_drag(struct pty *pty, int x, int y)
{
    move_mouse(pty, x, y);
    send_keys(pty);
}

void pty_mouse_release(struct pty *pty, int button)
{
    work_button(pty, button, false);
}

void pty_click(struct pty *pty, int x, int y)
{
    pty_mouse_press(pty, 0, x, y);
    pty_mouse_release(pty, 0);
}

void pty_click_on(struct pty *pty, const char *text)
{
    struct point at = {};
    pty_wait_for(pty, text);
    assert_true(pty_find(pty, text, &at));
    pty_click(pty, at.x, at.y);
}

void pty_wheel(struct pty *pty, bool up, int x, int y)
{
    pty_mouse_press(pty, up ? 3 : 4, x, y);
}

void pty_resize(struct pty *pty, int width, int height)
{
    assert_true(width <= LARGEST_WIDTH);
    if (width == pty->width && height == pty->height)
        return;
    while (take_output(pty))
        continue;
    pty->width = width;
    pty->height = height;
    /* Some releases of libvterm crash on a narrow screen or when text has to flow anew, so its own
     * screen is cleared first and stays two columns wide. The program must draw afresh anyway. */
    vterm_input_write(pty->vterm, "\030\033[H\033[2J", 8);
    vterm_set_size(pty->vterm, height, width < 2 ? 2 : width);
    struct winsize size = {.ws_row = (unsigned short)height, .ws_col = (unsigned short)width};
    assert_int_equal(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

void pty_signal(struct pty *pty, int signal_number)
{
    if (!pty->ended)
        kill(pty->program, signal_number);
}

/* Not asked of libvterm, which tells of few modes, and unlike real terminals saves the cursor's
 * with its position. */
bool pty_has_mode(const struct pty *pty, const char *number, bool usual)
{
    char start[16];
    int length = snprintf(start, sizeof start, "\033[?%s", number);
    bool set = usual;
    for (const char *at = pty->output.start; (at = strstr(at, start)) != nullptr; at++)
        if (at[length] == 'h' || at[length] == 'l')
            set = at[length] == 'h';
    return set;
}

static void assert_as_found(struct pty *pty)
{
    struct termios modes;
    assert_int_equal(tcgetattr(pty->slave, &modes), 0);
    assert_int_equal(modes.c_iflag, pty->found.c_iflag);
    assert_int_equal(modes.c_oflag, pty->found.c_oflag);
    assert_int_equal(modes.c_lflag, pty->found.c_lflag);
    assert_memory_equal(modes.c_cc, pty->found.c_cc, sizeof modes.c_cc);
    assert_false(pty->other_screen);
    assert_true(pty_has_mode(pty, "25", true));         /* the cursor */
    assert_false(pty_has_mode(pty, "1", false));        /* keypad mode's arrows */
    assert_false(pty_has_mode(pty, "2004", false));     /* marked pastes */
    assert_null(strstr(pty->output.start, "\033]104")); /* xterm's palette, wiped */
    assert_null(strstr(pty->output.start, "\033]R"));   /* the Linux console's */
    assert_false(pty->reports_mouse);
}

void pty_suspend(struct pty *pty)
{
    pty_send(pty, "\032");
    pty_wait_until(pty, is_set, &pty->stopped, "the program to stop");
    assert_as_found(pty);
}

void pty_resume(struct pty *pty)
{
    pty->stopped = false;
    pty_signal(pty, SIGCONT);
}

void pty_hang_up(struct pty *pty)
{
    close(pty->master);
    pty->master = -1;
}

int pty_wait_exit(struct pty *pty)
{
    pty_wait_until(pty, is_set, &pty->ended, "the program to end");
    return pty->status;
}

int pty_finish(struct pty *pty)
{
    int status = pty_wait_exit(pty);
    if (pty->master >= 0 && status != 128 + SIGKILL)
        assert_as_found(pty);
    waitpid(pty->shell, nullptr, 0);
    pty_hang_up(pty);
    close(pty->slave);
    close(pty->reports);
    vterm_free(pty->vterm);
    free(pty->output.start);
    free(pty->unsent.start);
    free(pty->text.start);
    free(pty);
    return status;
}
