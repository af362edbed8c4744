/*
 * What is on show of a picture and its round: what each cell is, and what comes next. A raster
 * flattens that onto pixels that each stand for one cell or for a block of them. Neither knows
 * anything of colours or characters.
 */
#ifndef TRACE_SHOWING_H
#define TRACE_SHOWING_H

#include "trace/tracer.h"

struct showing {
    const struct planner *planner;
    const struct picture *picture;
    const struct round *round;
    int hunter;       /* the one to show, or ROUND_ALL */
    bool show_search; /* false for the routes alone */
    bool show_routes; /* false while the round is shown only in part */
};

/* Where several fall on one place, the later one shows. */
enum mark : uint8_t {
    MARK_NONE,
    MARK_KEPT,    /* closed in an earlier round */
    MARK_DROPPED, /* in this round */
    MARK_OPEN,
    MARK_EXPANDED, /* in this round */
    MARK_REPAIRED, /* expanded in this round, to mend the search after a change of the map */
    MARK_COUNT,
};

/*
 * One cell of one hunter's search. `g`, `f` and `parent` mean nothing with MARK_NONE. Each of the
 * three numbers is COST_NO_ROUTE where the search holds infinity.
 */
struct reading {
    int cell;
    enum mark mark;
    bool backward; /* g is the cost to the target, and h looks toward the hunter */
    int parent;
    int64_t g, h, f;
    int64_t gap;  /* as in `struct search_event` */
    unsigned age; /* how many events before the round's end it was written */
};

/* What a tracer shows at present. */
struct showing showing_of_tracer(const struct tracer *tracer);

static inline bool showing_includes(const struct showing *showing, const struct answer *answer)
{
    return showing->hunter == ROUND_ALL || answer->plan.hunter == showing->hunter;
}

/* The search that gave an answer, or NULL if it came without one, as "no route" does. */
const struct note_map *showing_note_map(const struct showing *showing, const struct answer *answer);

/* Works out h and f for a note, for the target of this round. */
struct reading showing_read_note(const struct showing *showing, const struct answer *answer,
                                 int cell, bool backward, struct note note);

/* A cell of that search. Of a cell reached from both ends, it reads the end further along. */
struct reading showing_read(const struct showing *showing, const struct answer *answer, int cell);

/* The same, but quicker, with only `mark`, `backward` and `age`. */
struct reading showing_read_mark(const struct showing *showing, const struct answer *answer,
                                 int cell);

/* The g and rhs of a reading, in a search that has an rhs. */
static inline struct g_and_rhs showing_g_and_rhs(struct reading reading)
{
    bool held = reading.mark != MARK_NONE && reading.mark != MARK_DROPPED;
    return held ? search_g_and_rhs(reading.g, reading.gap) : search_g_and_rhs(COST_NO_ROUTE, 0);
}

/* Up to `capacity` cells of its open list, in the order that it takes them. Returns how many. */
int showing_open_head(const struct showing *showing, const struct answer *answer,
                      struct reading *head, int capacity);

/*
 * The answer to talk about: the shown hunter's or, of all, the one that took the most remarkable
 * work. NULL if nobody shown planned.
 */
const struct answer *showing_subject(const struct showing *showing);

struct pixel {
    const struct note *note; /* of the cell that gave the pixel its mark */
    int cell;
    uint16_t answer; /* in the round: the one whose search holds that cell */
    enum mark mark;
    bool backward;

    uint16_t route;  /* 1 + the index of an answer whose route passes; 0 for none */
    uint8_t heading; /* enum direction: where that route goes next */
    bool target;
};

/* Zero it, frame it, then fill it. It is valid until the picture changes. Free it with
 * raster_free(). */
struct raster {
    struct point origin; /* the cell at the top left; it may be off the map */
    struct point block;  /* the cells across and down one pixel */
    int width, height;

    struct pixel *pixels;
    size_t capacity;
    unsigned marks; /* a bit for each that shows */
    bool partial;   /* a search or a route was left out, to save memory */
};

/* Sets the rectangle, and blanks it. */
void raster_frame(struct raster *raster, struct point origin, struct point block, int width,
                  int height);
void raster_fill(struct raster *raster, const struct showing *showing);
void raster_free(struct raster *raster);

/* The pixel that a cell falls on, or NULL if it is outside. */
struct pixel *raster_at(const struct raster *raster, struct point place);

/* The way from one cell to another: DIRECTION_PORTAL if they share no row, column or diagonal. */
enum direction raster_heading(const struct grid *grid, int from, int to);

#endif
