/* All that is said to curses: the terminal's modes, its colour pairs, and each frame's changes. */
#include "ui/term/terminal.h"

#include "base/memory.h"
#include "base/number.h"

#include <curses.h>
#include <langinfo.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

enum { MOST_PAIRS = 32767, LARGEST_SIDE = 1000, DIRECT_COLOURS = 1 << 24 };

/* In milliseconds: short for a person, and long enough for an arrow that a slow link has split. */
enum { USUAL_ESCAPE_DELAY = 100 };

#define NCURSES_6_1 20180127

/* A process has one terminal, and curses keeps its own side of it in globals too. */
static struct {
    SCREEN *screen;
    struct termios found;
    bool entered, reports_mouse;
    int colours;
    enum theme theme;
    struct scheme scheme;
    struct canvas shown; /* what curses has been given; no cells if that is unknown */
    int pair_count;
    short pairs[PALETTE_SIZE + 1][PALETTE_SIZE + 1]; /* by paper + 1 and ink + 1, or 0 */
    struct {
        short ink, paper;
    } defined[MOST_PAIRS];
    bool lacked_pair; /* a cell of this frame did not get its own colours */
} terminal;

static const struct paint plain = {.ink = -1, .paper = -1};

/* A string from the terminal's description, or NULL. */
static char *capability(const char *name)
{
    char *value = tigetstr((NCURSES_CONST char *)name);
    return (intptr_t)value > 0 ? value : nullptr;
}

enum description { DESCRIPTION_MISSING, DESCRIPTION_TOO_POOR, DESCRIPTION_USABLE };

static enum description look_up(const char *type)
{
    int found;
    if (setupterm((NCURSES_CONST char *)type, STDOUT_FILENO, &found) != OK)
        return DESCRIPTION_MISSING;
    bool can_move = capability("cup");
    del_curterm(cur_term);
    return can_move ? DESCRIPTION_USABLE : DESCRIPTION_TOO_POOR;
}

/* Names a type that nearly every terminal can stand in for, if this system describes one. */
static const char *advice(void)
{
    static const char *const tries[] = {"try TERM=xterm-256color", "try TERM=xterm",
                                        "try TERM=vt100"};
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        if (look_up(strchr(tries[i], '=') + 1) == DESCRIPTION_USABLE)
            return tries[i];
    return "this system has no terminfo database: install one (ncurses-base on Debian), or set "
           "TERMINFO to its folder";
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
        return error_set(error, "TERM is not set, so the terminal is unknown; %s", advice());
    enum description description = look_up(name);
    if (description == DESCRIPTION_MISSING)
        return error_set(error, "unknown terminal type '%s' in TERM; %s", name, advice());
    return description == DESCRIPTION_USABLE ||
           error_set(error, "the terminal type '%s' in TERM cannot move its cursor; %s", name,
                     advice());
}

static bool is_utf_8(void)
{
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}

/* The Linux console's fonts hold letters, but show most symbols as one and the same diamond. */
bool terminal_has_symbols(void)
{
    const char *type = getenv("TERM");
    return is_utf_8() && !(type && strstr(type, "linux"));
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
    repeat_char = nullptr;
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
    terminal.screen = memory_require(newterm(nullptr, stdout, stdin));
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
    memory_on_failure(nullptr);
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
    terminal.scheme = theme_scheme(theme, terminal.colours);
    canvas_reset(canvas, COLS, LINES);
    canvas->unicode = terminal_has_symbols() && !ascii;
    canvas->foreign_letters = is_utf_8() && !ascii;
    canvas->colours = terminal.scheme.colours;
}

static void define_pair(short pair, struct paint paint)
{
    terminal.defined[pair].ink = (short)paint.ink;
    terminal.defined[pair].paper = (short)paint.paper;
#if NCURSES_VERSION_PATCH >= NCURSES_6_1 && defined NCURSES_EXT_COLORS
    if (COLORS == DIRECT_COLOURS) {
        int colours[] = {paint.ink, paint.paper};
        /* Such a terminal may keep the lowest numbers for its palette. A trace of green lifts black
         * and the pure blues clear of those. */
        for (int i = 0; i < 2; i++)
            if (colours[i] >= PALETTE_FIRST_FIXED) {
                int rgb = palette_rgb(colours[i]);
                colours[i] = rgb < PALETTE_SIZE ? rgb | 0x000100 : rgb;
            }
        init_extended_pair(pair, colours[0], colours[1]);
        return;
    }
#endif
    init_pair(pair, (short)paint.ink, (short)paint.paper);
}

/* Either may be the terminal's own, which is like no other. */
static int colour_distance(int first, int second)
{
    enum { UNLIKE = 1 << 20 };
    if (first < PALETTE_FIRST_FIXED || second < PALETTE_FIRST_FIXED)
        return first == second ? 0 : UNLIKE;
    int sum = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int gap = (palette_rgb(first) >> shift & 0xff) - (palette_rgb(second) >> shift & 0xff);
        sum += gap * gap;
    }
    return sum;
}

static bool pairs_are_scarce(void)
{
    return terminal.colours == PALETTE_SIZE && COLOR_PAIRS < PALETTE_SIZE;
}

/* Of the pairs that there are, the one most like a paint. */
static short nearest_pair(struct paint paint)
{
    int nearest = 0, least = INT_MAX;
    for (int pair = 1; pair <= terminal.pair_count; pair++) {
        int gap = colour_distance(terminal.defined[pair].paper, paint.paper) +
                  colour_distance(terminal.defined[pair].ink, paint.ink);
        if (gap < least) {
            least = gap;
            nearest = pair;
        }
    }
    return (short)nearest;
}

static short pair_of(struct paint paint)
{
    short *pair = &terminal.pairs[paint.paper + 1][paint.ink + 1];
    if (*pair || (paint.ink < 0 && paint.paper < 0))
        return *pair;
    if (terminal.pair_count + 1 >= smaller(COLOR_PAIRS, MOST_PAIRS)) {
        terminal.lacked_pair = true;
        return nearest_pair(paint);
    }
    *pair = (short)++terminal.pair_count;
    define_pair(*pair, paint);
    return *pair;
}

/* A blank shows one colour, which it can take from either side of a pair that there is. */
static struct paint shared_paint(struct paint blank)
{
    for (int pair = 1; pair <= terminal.pair_count; pair++) {
        int ink = terminal.defined[pair].ink, paper = terminal.defined[pair].paper;
        if (paper == blank.paper || ink == blank.paper)
            return (struct paint){ink, paper, .reverse = paper != blank.paper};
    }
    return blank;
}

/* A cell as curses gets it. */
struct character {
    wchar_t text[4];
    struct paint paint;
    bool inked;
};

/* Whether a cell shows nothing, whatever its style. */
static bool is_blank(const struct canvas_cell *cell)
{
    return cell->glyph == L' ' && !cell->accents[0] && !cell->shade && !cell->finish &&
           cell->style != STYLE_CHOSEN;
}

static struct character character_of(const struct canvas_cell *cell)
{
    struct paint paint = is_blank(cell)
                             ? plain
                             : theme_paint(terminal.scheme, cell->style, cell->shade, cell->finish);
    wchar_t glyph = cell->glyph;
    /* One picture can need 80 pairs, or 50 if a half block and its opposite share one. */
    if (pairs_are_scarce() && (glyph == L'▀' || glyph == L'▄') && cell->finish == FINISH_BLOCKS &&
        paint.paper >= 0 && paint.ink > paint.paper) {
        paint = (struct paint){.ink = paint.paper, .paper = paint.ink};
        glyph = glyph == L'▀' ? L'▄' : L'▀';
    }
    return (struct character){{glyph, cell->accents[0], cell->accents[1]},
                              paint,
                              glyph != L' ' || cell->accents[0] || paint.reverse ||
                                  paint.underline};
}

/* `pen` is the paint of the cell sent before, and becomes this one's. */
static void send_cell(struct point at, const struct canvas_cell *cell, struct paint *pen)
{
    struct character character = character_of(cell);
    struct paint paint = character.paint;
    /* A blank shows no ink, so it needs no change of pen. */
    if (!character.inked && paint.paper < 0)
        paint = pen->paper < 0 && !pen->reverse && !pen->underline ? *pen : plain;
    else if (!character.inked && pairs_are_scarce())
        paint = shared_paint(paint);
    *pen = paint;
    attr_t attributes = (paint.bold ? A_BOLD : 0) | (paint.dim ? A_DIM : 0) |
                        (paint.reverse ? A_REVERSE : 0) | (paint.underline ? A_UNDERLINE : 0);
    cchar_t sent;
    setcchar(&sent, character.text, attributes, pair_of(paint), nullptr);
    mvadd_wch(at.y, at.x, &sent);
}

static bool looks_different(const struct canvas_cell *cell, const struct canvas_cell *old)
{
    return memcmp(cell, old, sizeof *cell) != 0 && !(is_blank(cell) && is_blank(old));
}

/* Gives curses the cells that differ from the last frame's. False if there are none. */
static bool send_changes(const struct canvas *canvas)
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
    return changed;
}

/* An evening needs more pairs than some systems have, so a frame may take them all afresh. Inked
 * cells go first, since blanks can share theirs. */
static void reassign_pairs(const struct canvas *canvas)
{
    memset(terminal.pairs, 0, sizeof terminal.pairs);
    terminal.pair_count = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        struct character character = character_of(&canvas->cells[i]);
        if (character.inked)
            pair_of(character.paint);
    }
    canvas_free(&terminal.shown);
    send_changes(canvas);
}

void terminal_show(const struct canvas *canvas)
{
    terminal.lacked_pair = false;
    if (!send_changes(canvas))
        return;
    if (terminal.lacked_pair)
        reassign_pairs(canvas);
    refresh();
}
