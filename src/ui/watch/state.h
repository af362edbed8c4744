/*
 * What the files of the watch screen share. keys.c's table turns a key into one of the functions
 * below, timing.c turns time into ticks, and draw.c makes a frame. A frame depends on the hunt and
 * on this state, and never on earlier frames. What cannot be done leaves a notice of why.
 */
#ifndef UI_WATCH_STATE_H
#define UI_WATCH_STATE_H

#include "trace/narrate.h"
#include "ui/map/maze_view.h"
#include "ui/map/search_paint.h"
#include "ui/watch/watch.h"

enum watch_pace {
    PACE_PAUSED,
    PACE_RUNNING,
    PACE_REPLAYING, /* this tick's search, slowly, then a pause */
    PACE_SEEKING,   /* flat out, until a repair or a restart */
};

/* Times are by clock_now(). */
struct timing {
    enum watch_pace pace;
    int speed;            /* in the table of speeds */
    int64_t played_until; /* the time that the hunt has caught up to */
    int64_t due;          /* the time of the next frame; 0 while paused */
    int64_t seek_end;     /* the tick at which seeking gives up */
    bool overloaded;      /* the last moment took so long to plan that keys had to wait */
    bool awaits_program;  /* as the last frame said: a learner's program is slow to answer */
    bool owes_step;       /* though paused, it has a step to finish once the fox has answered */
};

enum { LAYOUT_PANEL_WIDTH = 25, LAYOUT_PAGE_MARGIN = 7 /* columns beside a lesson's text */ };
enum { LAYOUT_VERDICT_ROWS = 2 };

/* One planner's part of the screen. All are of one size, and show the same cells. */
struct pane {
    struct rect title, map, gauge;
};

/* What is not shown has no area. */
struct layout {
    struct pane panes[HUNT_MAX_TRACERS];
    struct rect room; /* the largest that a pane's map could be */
    struct rect panel, sentence, verdict, lesson;
    int legend_row;
};

struct meddling {
    char symbol;   /* of the tile that is laid */
    bool pen_down; /* it is laid wherever the cursor goes */
    bool unsaved;  /* tiles were drawn */
    enum { GRIP_NONE, GRIP_PEN, GRIP_ERASER, GRIP_FOX, GRIP_ENEMY } grip; /* of the mouse */
    int gripped_enemy;
};

struct maps {
    enum search_view view;
    int wall_percent; /* of the map, at the start */
    bool open_edge;   /* the map has no wall all round it */
    struct search_paint paints[HUNT_MAX_TRACERS];
};

struct watch {
    struct ui *ui;
    struct screen screen;
    struct level *level; /* as read, to start again from */
    char *name;          /* of its file */
    char *remarks;       /* of its file, for a save to keep: see save_remarks() */
    struct setup_choices choices;
    struct reloader *reloader; /* for --reload, or NULL */
    bool leaving;

    struct hunt *hunt;
    int tracer;         /* the one that the panel, the sentence and the planner keys are about */
    int page;           /* of the lesson */
    char notice[1024];  /* shown in place of the sentence until the next key; "" for none */
    int64_t notice_end; /* or until this time, while the hunt runs */

    int zoom;
    bool panel_wanted;
    bool panned;     /* the panes stay on `centre`, and do not follow the hunt */
    bool has_cursor; /* until the viewer places it, the cell inspected follows the search */
    struct point centre, cursor;

    struct timing timing;
    struct layout layout;
    struct meddling meddling;
    struct maps maps;
};

static inline const struct tracer *watch_tracer(const struct watch *watch)
{
    return watch->hunt->tracers[watch->tracer];
}

/* watch.c */
[[gnu::format(printf, 2, 3)]]
void watch_notify(struct watch *watch, const char *format, ...);
bool watch_start_level(struct watch *watch, const struct level *level);

/* keys.c */
void watch_handle_key(struct watch *watch, int key);
void watch_draw_hints(const struct watch *watch, struct canvas *canvas);

/* timing.c */
void timing_start(struct watch *watch, enum watch_pace pace);
void timing_set_pace(struct watch *watch, enum watch_pace pace);
void timing_change_speed(struct watch *watch, int change);
void timing_step_tick(struct watch *watch, int direction);
void timing_step_expansion(struct watch *watch, int direction);
void timing_steer(struct watch *watch, int command);
void timing_wait_for_input(struct watch *watch);
bool timing_advance(struct watch *watch);
const char *timing_pace_name(const struct watch *watch);

/* layout.c */
void layout_update(struct watch *watch, struct canvas *canvas);
void layout_fit(struct watch *watch);
bool layout_panel_fits(const struct canvas *canvas, int tracers);
char *layout_page(const struct level *level, int page);
int layout_page_count(const struct level *level);
struct maze_view camera_view(const struct watch *watch, int tracer);
struct point camera_focus(const struct watch *watch);
void camera_move_cursor(struct watch *watch, struct point place);
void camera_pan(struct watch *watch, int direction);
void camera_change_zoom(struct watch *watch, int change);
int camera_whole_zoom(const struct watch *watch);

/* meddle.c */
void meddle_move_cursor(struct watch *watch, int direction);
void meddle_lay(struct watch *watch, int symbol);
void meddle_toggle_pen(struct watch *watch);
void meddle_swap_gates(struct watch *watch);
void meddle_place_fox(struct watch *watch);
void meddle_place_enemy(struct watch *watch);
void meddle_handle_mouse(struct watch *watch, struct mouse mouse);

/* planners.c */
void planners_choose_algorithm(struct watch *watch);
void planners_choose_heuristic(struct watch *watch);
void planners_choose_ties(struct watch *watch);
void planners_change_weight(struct watch *watch, int change);
void planners_change_moves(struct watch *watch);
void planners_add(struct watch *watch);
void planners_remove(struct watch *watch);

/* save.c */
char *save_remarks(const struct level_file *file);
void save_hunt(struct watch *watch);
void save_picture(struct watch *watch);

/* draw.c, and its parts in maps.c and figures.c */
void watch_draw(void *state, struct canvas *canvas);
void maps_start(struct maps *maps, const struct game *game);
void maps_free(struct maps *maps);
void maps_draw(struct watch *watch, struct canvas *canvas);
void figures_draw_gauge(const struct watch *watch, struct canvas *canvas, int tracer);
void figures_draw_panel(const struct watch *watch, struct canvas *canvas);

#endif
