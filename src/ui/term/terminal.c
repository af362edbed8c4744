#include "ui/term/terminal.h"

#include "base/memory.h"
#include "base/number.h"
#include "ui/term/palette.h"

#include <curses.h>
#include <langinfo.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

enum { MOST_PAIRS = 32767, LARGEST_SIDE = 1000, DIRECT_COLOURS = 1 << 24 };

/* In milliseconds: short for a person, and long enough for an arrow that a slow link has split. */
enum { USUAL_ESCAPE_DELAY = 100 };

/* The type that nearly every terminal can stand in for, and nearly every system describes. */
#define ADVICE "try TERM=xterm-256color"

#define NCURSES_6_1 20180127

/* A process has one terminal, and curses keeps its own side of it in globals too. */
static struct {
    SCREEN *screen;
    struct termios found;
    bool entered, reports_mouse, unicode;
    int colours;
    enum theme theme;
    struct canvas shown; /* what curses has been given; no cells if that is unknown */
    int pair_count;
    short pairs[PALETTE_SIZE + 1]
               [PALETTE_SIZE + 1]; /* by paper + 1 and ink + 1; made on first use */
} terminal;

static const struct paint plain = {.ink = -1, .paper = -1};

/* A string from the terminal's description, or NULL. */
static char *capability(const char *name)
{
    char *value = tigetstr((NCURSES_CONST char *)name);
    return (intptr_t)value > 0 ? value : NULL;
}

static bool check_terminal(struct error *error)
{
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return error_set(error,
                         "standard %s is not a terminal, and this command needs one; "
                         "'hounded sim' and 'hounded path' do not",
                         isatty(STDIN_FILENO) ? "output" : "input");
    const char *name = getenv("TERM");
    if (!name || !*name)
        return error_set(error, "TERM is not set, so the terminal is unknown; " ADVICE);
    int found;
    if (setupterm(NULL, STDOUT_FILENO, &found) != OK)
        return error_set(error, "unknown terminal type '%s' in TERM; " ADVICE, name);
    bool can_move = capability("cup");
    del_curterm(cur_term);
    return can_move ||
           error_set(error, "the terminal type '%s' in TERM cannot move its cursor; " ADVICE, name);
}

static int count_colours(void)
{
    if (!has_colors() || start_color() != OK || use_default_colors() != OK || COLORS < 8)
        return 0;
    return COLORS == PALETTE_SIZE || COLORS == DIRECT_COLOURS ? PALETTE_SIZE : 8;
}

/* Takes from curses the parts of the terminal's description that it would misuse. */
static void drop_capabilities(void)
{
    /* Each return to the screen would send this one, and wipe the user's palette for good. */
    char *reset_palette = capability("oc");
    if (reset_palette)
        *reset_palette = '\0';
#if NCURSES_VERSION_PATCH < NCURSES_6_1
    /* These, macOS's among them, repeat only the low byte of a wide character. */
    repeat_char = NULL;
#endif
}

/* Has the terminal send keys as its description gives them, and mark both ends of a paste. */
static void set_key_modes(bool wanted)
{
    keypad(stdscr, wanted);
    const char *moving = capability("cup");
    /* Few descriptions name the mode for pastes, but an ANSI terminal that lacks it ignores it. */
    if (!moving || strncmp(moving, "\033[", 2) != 0)
        return;
    fputs(wanted ? "\033[?2004h" : "\033[?2004l", stdout);
    fflush(stdout);
}

static void set_modes(void)
{
    cbreak();
    noecho();
    nonl();
    typeahead(-1);
    leaveok(stdscr, TRUE);
    struct termios modes;
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        /* Otherwise the driver keeps Ctrl-S, Ctrl-Q, Ctrl-V and Ctrl-O for itself. */
        modes.c_iflag &= ~(tcflag_t)(IXON | IXOFF);
        modes.c_lflag &= ~(tcflag_t)(IEXTEN | ECHO);
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    def_prog_mode();
}

bool terminal_open(bool allows_colour, struct error *error)
{
    if (!check_terminal(error))
        return false;
    tcgetattr(STDIN_FILENO, &terminal.found);
    terminal.screen = memory_require(newterm(NULL, stdout, stdin));
    terminal.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    drop_capabilities();
    terminal.colours = allows_colour ? count_colours() : 0;
    terminal.entered = true;
    /* Until it has been left once, ncurses makes a write of each move of the cursor. After that it
     * fills its buffer first, and a usual frame is one write. */
    endwin();
    refresh();
    set_modes();
    curs_set(0);
    set_key_modes(true);
    terminal_measure();
    memory_on_failure(terminal_leave);
    return true;
}

int terminal_escape_delay(void)
{
    return getenv("ESCDELAY") ? ESCDELAY : USUAL_ESCAPE_DELAY;
}

void terminal_report_mouse(bool wanted)
{
    if (wanted == terminal.reports_mouse || !capability("kmous"))
        return;
    /* Presses, drags, and the form of report that works past column 223. */
    fputs(wanted ? "\033[?1000h\033[?1002h\033[?1006h" : "\033[?1006l\033[?1002l\033[?1000l",
          stdout);
    fflush(stdout);
    terminal.reports_mouse = wanted;
}

void terminal_leave(void)
{
    if (!terminal.entered)
        return;
    terminal.entered = false;
    terminal_report_mouse(false);
    set_key_modes(false);
    if (!capability("rmcup")) { /* no other screen will come back to replace ours */
        erase();
        refresh();
    }
    endwin();
    /* Keys still on their way were meant for the game, and the shell must not run them. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.found);
    clearerr(stdout);
}

void terminal_enter(void)
{
    terminal.entered = true;
    reset_prog_mode();
    set_key_modes(true);
    terminal_measure();
}

void terminal_close(void)
{
    memory_on_failure(NULL);
    terminal_leave();
    delscreen(terminal.screen);
    canvas_free(&terminal.shown);
}

void terminal_measure(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(smaller(size.ws_row, LARGEST_SIDE), smaller(size.ws_col, LARGEST_SIDE));
    canvas_free(&terminal.shown);
    clearok(curscr, TRUE);
}

void terminal_prepare(struct canvas *canvas, enum theme theme, bool ascii)
{
    if (theme != terminal.theme)
        canvas_free(&terminal.shown);
    terminal.theme = theme;
    canvas_reset(canvas, COLS, LINES);
    canvas->unicode = terminal.unicode && !ascii;
    canvas->colours = theme == THEME_MONOCHROME ? 0 : terminal.colours;
}

static void define_pair(short pair, struct paint paint)
{
#if NCURSES_VERSION_PATCH >= NCURSES_6_1 && defined NCURSES_EXT_COLORS
    if (COLORS == DIRECT_COLOURS) {
        init_extended_pair(pair, palette_direct(paint.ink), palette_direct(paint.paper));
        return;
    }
#endif
    init_pair(pair, (short)paint.ink, (short)paint.paper);
}

static short pair_of(struct paint paint)
{
    short *pair = &terminal.pairs[paint.paper + 1][paint.ink + 1];
    bool needed = *pair == 0 && (paint.ink >= 0 || paint.paper >= 0);
    if (needed && terminal.pair_count + 1 < COLOR_PAIRS && terminal.pair_count < MOST_PAIRS) {
        *pair = (short)++terminal.pair_count;
        define_pair(*pair, paint);
    }
    return *pair;
}

static bool is_bare(struct paint paint)
{
    return paint.paper < 0 && !paint.reverse && !paint.underline;
}

/* `pen` is the paint of the cell sent before, and becomes this one's. */
static void send_cell(struct point at, const struct canvas_cell *cell, struct paint *pen)
{
    struct paint paint =
        theme_paint(terminal.theme, terminal.colours, cell->style, cell->shade, cell->finish);
    /* A blank shows no ink, so it needs no change of pen. */
    if (cell->glyph == L' ' && !cell->accents[0] && is_bare(paint))
        paint = is_bare(*pen) ? *pen : plain;
    *pen = paint;
    attr_t attributes = (paint.bold ? A_BOLD : 0) | (paint.dim ? A_DIM : 0) |
                        (paint.reverse ? A_REVERSE : 0) | (paint.underline ? A_UNDERLINE : 0);
    const wchar_t text[] = {cell->glyph, cell->accents[0], cell->accents[1], 0};
    cchar_t character;
    setcchar(&character, text, attributes, pair_of(paint), NULL);
    mvadd_wch(at.y, at.x, &character);
}

static bool is_blank(const struct canvas_cell *cell)
{
    return cell->glyph == L' ' && !cell->accents[0] && !cell->shade && !cell->finish &&
           cell->style != STYLE_CHOSEN;
}

static bool looks_different(const struct canvas_cell *cell, const struct canvas_cell *old)
{
    return memcmp(cell, old, sizeof *cell) != 0 && !(is_blank(cell) && is_blank(old));
}

void terminal_show(const struct canvas *canvas)
{
    struct canvas *shown = &terminal.shown;
    bool changed = !shown->cells;
    if (changed) {
        canvas_reset(shown, canvas->width, canvas->height);
        erase();
    }
    struct paint pen = plain;
    size_t row_size = canvas->width * sizeof *canvas->cells;
    for (int y = 0; y < canvas->height; y++) {
        const struct canvas_cell *row = &canvas->cells[y * canvas->width];
        struct canvas_cell *old = &shown->cells[y * canvas->width];
        if (memcmp(row, old, row_size) == 0)
            continue;
        for (int x = 0; x < canvas->width; x++)
            if (row[x].glyph && looks_different(&row[x], &old[x]))
                send_cell((struct point){x, y}, &row[x], &pen);
        memcpy(old, row, row_size);
        changed = true;
    }
    if (changed)
        refresh();
}
