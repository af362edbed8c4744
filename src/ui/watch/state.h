/*
 * What the files of the watch screen share. The hunt holds the search and its history; this holds
 * only how they are looked at. A frame depends on nothing else, and never on earlier frames.
 */
#ifndef UI_WATCH_STATE_H
#define UI_WATCH_STATE_H

#include "input/bindings.h"
#include "ui/map/search_paint.h"
#include "ui/watch/watch.h"

enum {
    WATCH_PANEL_WIDTH = 25,
    WATCH_PAGE_MARGIN = 7, /* columns beside a lesson's text */
    WATCH_CLOSE_WIDTH = 4, /* of a tile at ZOOM_CLOSE */
    WATCH_CLOSE_HEIGHT = 2,
};

/* Above these, a zoom is the number of cells along one side of a half block. */
enum { ZOOM_CLOSE = -1, ZOOM_TILES = 0 };

enum watch_pace {
    PACE_PAUSED,
    PACE_RUNNING,
    PACE_REPLAYING, /* this tick's search, slowly, then a pause */
    PACE_SEEKING,   /* flat out, until a repair or a restart */
};

struct watch_time {
    enum watch_pace pace;
    int speed;        /* in the table of speeds */
    int64_t paid;     /* the time by clock_now() that play has caught up to */
    int64_t due;      /* of the next frame; 0 while paused */
    int64_t seek_end; /* the tick at which seeking gives up */
    bool strained;    /* the last moment took so long to plan that keys had to wait */
};

/* One planner's part of the screen. */
struct watch_pane {
    struct rect title, map, gauge;
    struct search_paint paint;
};

enum watch_grip { GRIP_NONE, GRIP_BRUSH, GRIP_ERASER, GRIP_FOX, GRIP_ENEMY };

struct watch {
    struct ui *ui;
    struct screen screen;
    struct level *level; /* as read, to start again from */
    char *name;          /* of its file */
    struct setup_wishes wishes;
    struct reloader *reloader; /* for --reload, or NULL */
    struct hunt *hunt;
    struct watch_time time;

    int tracer; /* the one that the panel, the sentence and the planner keys are about */
    enum search_view view;
    int zoom;
    int wall_percent; /* of the map, at the start */
    bool open_edge;   /* the map has no wall all round it */
    bool panel_wanted;
    bool panned; /* the camera stays on `centre`, and does not follow */
    struct point centre;
    bool cursor_placed; /* otherwise the inspector follows the search */
    struct point cursor;
    int page; /* of the lesson */

    char brush;
    bool pen_down;
    enum watch_grip grip; /* what the mouse button holds */
    int gripped_enemy;
    bool unsaved; /* tiles were drawn */

    char *notice;       /* shown in place of the sentence until the next key; or NULL */
    int64_t notice_end; /* or until this time, while running */
    bool leaving;

    /* Worked out by watch_lay_out(). */
    struct watch_pane panes[HISTORY_MAX_TRACERS];
    struct point room; /* the most characters that a pane's map could have */
    struct rect panel, sentence, lesson;
    int legend_row;
};

static inline struct tracer *watch_tracer(const struct watch *watch)
{
    return watch->hunt->history->tracers[watch->tracer];
}

/* watch.c */

__attribute__((format(printf, 2, 3))) void watch_notify(struct watch *watch, const char *format,
                                                        ...);

/* Starts the level again, as it was read. */
void watch_restart(struct watch *watch);

/* watch_keys.c */

extern const struct binding watch_bindings[], watch_lesson_bindings[], watch_fox_bindings[];
void watch_handle_key(struct watch *watch, int key);

/* watch_mouse.c */

void watch_handle_mouse(struct watch *watch, struct mouse mouse);

/* watch_time.c */

void watch_time_start(struct watch *watch);
void watch_set_pace(struct watch *watch, enum watch_pace pace);
void watch_change_speed(struct watch *watch, int change);

/* Pauses, then moves one tick or one expansion; `direction` is 1 or -1. */
void watch_step(struct watch *watch, int direction, bool by_expansion);

/* Gives the viewer's command to the fox at once. While paused, time passes for one step only. */
void watch_steer(struct watch *watch, enum game_command command);

/* After a key or a click: a strained world stands still for a little, in case more follow. */
void watch_give_way(struct watch *watch);

/* Does what is due, in a frame's time at most. Returns whether anything may look different. */
bool watch_pass_time(struct watch *watch);

/* Such as "paused" or "30 cells/s". */
const char *watch_pace_name(const struct watch *watch);

/* watch_meddle.c */

/* Lays a tile; with `toggle`, floor if that tile is there already. */
void watch_draw_tile(struct watch *watch, struct point place, char symbol, bool toggle);
void watch_swap_gates(struct watch *watch);
void watch_place_fox(struct watch *watch, struct point place);

/* ROUND_ALL stands for the enemy followed, or else the nearest. */
void watch_place_enemy(struct watch *watch, int enemy, struct point place);
void watch_save(struct watch *watch);

/* watch_planners.c: each is about the chosen tracer. */

void watch_choose_algorithm(struct watch *watch);
void watch_choose_heuristic(struct watch *watch);
void watch_change_weight(struct watch *watch, int change);
void watch_change_moves(struct watch *watch);
void watch_add_tracer(struct watch *watch);
void watch_remove_tracer(struct watch *watch);

/* watch_layout.c */

void watch_lay_out(struct watch *watch, struct canvas *canvas);

/* Whether there is room to show the panel unasked. */
bool watch_panel_fits(const struct canvas *canvas, int tracers);

/* Sets the panel and the zoom to suit the terminal, the map and the number of planners. */
void watch_fit_view(struct watch *watch);

/* One page of the lesson, for the caller to free; NULL past the last. */
char *watch_lesson_page(const struct watch *watch, int page);
int watch_lesson_pages(const struct watch *watch);

/* watch_camera.c */

/* The cells that a pane shows. The rectangle may reach past the map. */
struct rect watch_window(const struct watch *watch);

/* The cell inspected: the cursor, or else the one just expanded, or else the target. */
struct point watch_focus(const struct watch *watch);

/* Puts the cursor on the map, and scrolls to keep it in view. */
void watch_move_cursor(struct watch *watch, struct point place);

/* By quarters of the view. */
void watch_pan(struct watch *watch, struct point quarters);

/* Out for 1 and in for -1; and the closest zoom that shows the whole map. */
void watch_change_zoom(struct watch *watch, int change);
int watch_whole_zoom(const struct watch *watch);
bool watch_shows_whole(const struct watch *watch, int zoom);

/* The characters that the whole map takes at a zoom, with a margin all round. */
struct point watch_map_size(const struct watch *watch, int zoom);

/* Where the whole map lies in a pane. It may reach past the pane. */
struct rect watch_map_area(const struct watch *watch, int tracer, struct rect window);

/* Between a cell and its place in a pane. Each is false outside the pane or the map. */
bool watch_to_screen(const struct watch *watch, int tracer, struct rect window, struct point place,
                     struct point *at);
bool watch_to_place(const struct watch *watch, int tracer, struct point at, struct point *place);

/* watch_map.c, watch_gauge.c, watch_panel.c and watch_draw.c */

void watch_draw_maps(struct watch *watch, struct canvas *canvas);

/* Such as "weighted 1.5, manhattan". The caller frees it. */
char *watch_planner_name(const struct tracer *tracer);
void watch_draw_gauge(const struct watch *watch, struct canvas *canvas, int tracer);

/* A tracer's work and its routes' cost, each at the start of `row`, which it shortens. */
void watch_draw_work(const struct tracer *tracer, struct canvas *canvas, struct rect *row);
void watch_draw_cost(const struct tracer *tracer, struct canvas *canvas, struct rect *row);
void watch_draw_sparkline(const struct watch *watch, struct canvas *canvas, int tracer,
                          struct rect row);

/* The answer whose search is inspected in a tracer, or NULL. */
const struct answer *watch_inspected(const struct watch *watch, int tracer);
void watch_draw_panel(const struct watch *watch, struct canvas *canvas);
void watch_draw(void *state, struct canvas *canvas);

#endif
