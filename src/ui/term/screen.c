/*
 * The event loop. Its order of business is signals, keys already read, drawing, then sleep.
 *
 * A signal's handler sets a flag and writes to a pipe. The pipe wakes the loop whichever thread
 * took the signal, and leaves no gap between looking at the flags and going to sleep.
 */
#include "ui/term/screen.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/number.h"
#include "ui/term/terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <unistd.h>

enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 12 };

/* In a flood of keys, a frame is drawn and a deadline is met at least this often. */
constexpr int64_t FLOOD_FRAME = 30 * CLOCK_MILLISECOND;

struct loop {
    struct keyboard keyboard;
    int64_t drawn_at;
    const void *drawn; /* the screen on show, or NULL if a frame is owed */
    bool hung_up, was_too_small;
    bool keys_went_last; /* so a deadline that has passed goes before more are read */
};

static const int caught[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT};
enum { FIRST_REFUSABLE = 2, FIRST_ENDING = 3 };

static volatile sig_atomic_t pending[NSIG];
static struct sigaction found[COUNT_OF(caught)];
static int wake[2] = {-1, -1};

static void note_signal(int number)
{
    int saved = errno;
    pending[number] = 1;
    /* If the pipe is full, the loop is about to wake anyway. */
    ssize_t written = write(wake[1], "", 1);
    (void)written;
    errno = saved;
}

/* Before curses can install handlers of its own. */
static void catch_signals(void)
{
    if (pipe(wake) == 0)
        for (int end = 0; end < 2; end++) {
            fcntl(wake[end], F_SETFL, O_NONBLOCK);
            fcntl(wake[end], F_SETFD, FD_CLOEXEC);
        }
    struct sigaction action = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    for (size_t i = 0; i < COUNT_OF(caught); i++) {
        sigaction(caught[i], nullptr, &found[i]);
        /* Whoever started the program with a signal ignored, as nohup does, meant it. */
        if (i < FIRST_REFUSABLE || found[i].sa_handler != SIG_IGN)
            sigaction(caught[i], &action, nullptr);
    }
}

static void release_signals(void)
{
    for (size_t i = 0; i < COUNT_OF(caught); i++)
        sigaction(caught[i], &found[i], nullptr);
    for (int end = 0; end < 2; end++) {
        close(wake[end]);
        wake[end] = -1;
    }
}

/* Whether a signal has come since it was last asked about. */
static bool take_pending(int number)
{
    if (!pending[number])
        return false;
    pending[number] = 0;
    return true;
}

/* The signal that asked the program to end, or 0. */
static int ending_signal(void)
{
    for (size_t i = FIRST_ENDING; i < COUNT_OF(caught); i++)
        if (pending[caught[i]])
            return caught[i];
    return 0;
}

static void prepare_canvas(struct ui *ui)
{
    terminal_prepare(&ui->canvas, ui->settings.theme, ui->settings.ascii);
    ui->canvas.small_tiles = ui->settings.small_tiles;
    ui->canvas.still = ui->settings.still;
    ui->loop->drawn = nullptr;
}

bool ui_open(struct ui *ui, const struct settings *settings, bool allows_colour,
             struct error *error)
{
    catch_signals();
    if (!terminal_open(allows_colour, error)) {
        release_signals();
        return false;
    }
    *ui = (struct ui){.loop = memory_new(1, sizeof *ui->loop), .settings = *settings};
    ui->loop->keyboard.escape_delay = terminal_escape_delay() * CLOCK_MILLISECOND;
    prepare_canvas(ui);
    return true;
}

int ui_close(struct ui *ui)
{
    bool hung_up = ui->loop->hung_up;
    terminal_close();
    release_signals();
    canvas_free(&ui->canvas);
    free(ui->loop->keyboard.paste);
    free(ui->loop);
    ui->loop = nullptr;
    return ending_signal() ? ending_signal() : hung_up ? SIGHUP : 0;
}

bool ui_is_quitting(const struct ui *ui)
{
    return ui->loop->hung_up || ending_signal();
}

static bool is_too_small(const struct canvas *canvas)
{
    return canvas->width < LEAST_WIDTH || canvas->height < LEAST_HEIGHT;
}

/* The longest wording that fits whole. */
static void draw_too_small(struct canvas *canvas)
{
    char full[64];
    snprintf(full, sizeof full, "Terminal too small: needs %dx%d", LEAST_WIDTH, LEAST_HEIGHT);
    const char *const wordings[] = {full, "Too small", "small", "!"};
    for (size_t i = 0; i < COUNT_OF(wordings); i++) {
        struct rect area = canvas_middle(canvas, (int)strlen(wordings[i]), 0);
        int rows = canvas_wrap(canvas, area, STYLE_WARNING, wordings[i]);
        if (rows <= canvas->height && area.width >= (int)strcspn(wordings[i], " ")) {
            canvas_wrap(canvas, canvas_middle(canvas, area.width, rows), STYLE_WARNING,
                        wordings[i]);
            return;
        }
    }
}

void screen_show(struct ui *ui, struct screen *screen)
{
    if (ui_is_quitting(ui))
        return;
    prepare_canvas(ui);
    if (is_too_small(&ui->canvas))
        draw_too_small(&ui->canvas);
    else
        screen->draw(screen->state, &ui->canvas);
    terminal_report_mouse(screen->wants_mouse);
    terminal_show(&ui->canvas);
    ui->loop->drawn = screen;
    ui->loop->drawn_at = clock_now();
}

/* Deals with Ctrl-Z and resizing. True if the screen has to hear of it. */
static bool take_signal(struct ui *ui, struct event *event)
{
    bool stopped = take_pending(SIGTSTP);
    if (stopped) {
        terminal_leave();
        struct sigaction ours, usual = {.sa_handler = SIG_DFL};
        sigaction(SIGTSTP, &usual, &ours);
        raise(SIGTSTP); /* it returns when the process is continued */
        sigaction(SIGTSTP, &ours, nullptr);
    }
    /* A job killed while stopped is in the background: touching the terminal would stop it. */
    if (ui_is_quitting(ui)) {
        event->kind = EVENT_QUIT;
    } else if (take_pending(SIGCONT) || stopped) {
        terminal_enter();
        prepare_canvas(ui);
        event->kind = EVENT_PAUSE;
    } else if (take_pending(SIGWINCH)) {
        terminal_measure();
        prepare_canvas(ui);
        event->kind = EVENT_RESIZE;
    } else {
        return false;
    }
    return true;
}

static bool is_leaving_key(int key)
{
    return key == 'q' || key == 'y' || key == KEYCODE_ESCAPE || key == KEYCODE_CONTROL('q');
}

static bool take_input(struct loop *loop, bool too_small, bool patient, struct event *event)
{
    while (keyboard_take(&loop->keyboard, patient, event))
        if (!too_small || is_leaving_key(event->key))
            return true;
    *event = (struct event){};
    return false;
}

enum waking { WOKE_FOR_TIME, WOKE_FOR_DESCRIPTOR, WOKE_FOR_LOOP };

/* Sleeps until a key, a signal, the descriptor or the deadline. 0 stands for none of either. */
static enum waking sleep_until(struct loop *loop, int64_t deadline, int descriptor)
{
    const int watched[] = {STDIN_FILENO, wake[0], descriptor};
    fd_set ready;
    FD_ZERO(&ready);
    int highest = 0;
    for (size_t i = 0; i < COUNT_OF(watched); i++)
        if (watched[i] >= 0 && watched[i] < FD_SETSIZE) {
            FD_SET(watched[i], &ready);
            highest = larger(highest, watched[i]);
        }
    int64_t now = clock_now(), left = deadline > now ? deadline - now : 0;
    struct timespec timeout = {left / CLOCK_ONE_SECOND, (long)(left % CLOCK_ONE_SECOND)};
    int count =
        pselect(highest + 1, &ready, nullptr, nullptr, deadline ? &timeout : nullptr, nullptr);
    if (count == 0)
        return WOKE_FOR_TIME;
    if (count < 0) {
        loop->hung_up = errno != EINTR;
        return WOKE_FOR_LOOP;
    }
    char drained[256];
    while (wake[0] >= 0 && FD_ISSET(wake[0], &ready) && read(wake[0], drained, sizeof drained) > 0)
        continue;
    if (FD_ISSET(STDIN_FILENO, &ready)) {
        loop->hung_up = !keyboard_read(&loop->keyboard, STDIN_FILENO);
        loop->keys_went_last = true;
    }
    return descriptor > 0 && FD_ISSET(descriptor, &ready) ? WOKE_FOR_DESCRIPTOR : WOKE_FOR_LOOP;
}

static bool has_passed(int64_t deadline)
{
    return deadline && deadline <= clock_now();
}

/* Whether the keys of one read have kept the screen busy for a whole frame. */
static bool is_flooded(const struct loop *loop)
{
    const struct keyboard *keyboard = &loop->keyboard;
    int64_t since = loop->drawn_at > keyboard->read_at ? loop->drawn_at : keyboard->read_at;
    return keyboard->start < keyboard->end && has_passed(since + FLOOD_FRAME);
}

struct event screen_next(struct ui *ui, struct screen *screen)
{
    struct loop *loop = ui->loop;
    struct event event = {};
    if (!screen->unchanged)
        loop->drawn = nullptr;
    screen->unchanged = false;
    while (!take_signal(ui, &event)) {
        bool too_small = is_too_small(&ui->canvas);
        bool shrunk = too_small && !loop->was_too_small;
        loop->was_too_small = too_small;
        if (shrunk)
            return (struct event){.kind = EVENT_PAUSE};
        int64_t deadline = too_small ? 0 : screen->deadline;

        if (is_flooded(loop)) {
            screen_show(ui, screen);
            if (has_passed(deadline))
                return (struct event){.kind = EVENT_TIME};
        }
        if (take_input(loop, too_small, true, &event))
            break;
        if (loop->drawn != screen)
            screen_show(ui, screen);

        bool time_first = loop->keys_went_last && has_passed(deadline);
        loop->keys_went_last = false;
        if (time_first)
            return (struct event){.kind = EVENT_TIME};

        int64_t patience = keyboard_deadline(&loop->keyboard);
        bool key_first = patience && (!deadline || patience <= deadline || has_passed(patience));
        enum waking waking = sleep_until(loop, key_first ? patience : deadline, screen->descriptor);
        if (waking == WOKE_FOR_DESCRIPTOR)
            return (struct event){.kind = EVENT_READABLE};
        if (waking == WOKE_FOR_TIME && key_first && take_input(loop, too_small, false, &event))
            break;
        if (waking == WOKE_FOR_TIME && !key_first)
            return (struct event){.kind = EVENT_TIME};
    }
    return event;
}
