/*
 * How a search looks on the maze, for the overlay and the watch screen. The legend is drawn by the
 * same functions as the maze, so it cannot disagree with it.
 */
#ifndef UI_MAP_SEARCH_PAINT_H
#define UI_MAP_SEARCH_PAINT_H

#include "trace/showing.h"
#include "ui/map/maze_view.h"

/* What a searched cell shows. */
enum search_view { VIEW_STATE, VIEW_G, VIEW_H, VIEW_F, VIEW_PARENTS, VIEW_COUNT };

extern const char *const mark_names[MARK_COUNT];

struct search_paint {
    const struct canvas *canvas;
    const struct game *game;
    struct showing showing;
    enum search_view view;
    bool zoomed_out; /* it is drawn by search_paint_glyph(), not as tiles */
    bool blocks;     /* pixels are drawn as solid half blocks, not as characters */
    bool keeps;      /* the planner keeps its search from tick to tick */
    struct raster raster;
    unsigned grounds;         /* a bit for each tile kind drawn zoomed out, for the legend */
    int64_t coolest, hottest; /* the ends of a heat map */
};

/* Works out how `showing`, which the caller has set, looks in a maze view on this frame. */
void search_paint_prepare(struct search_paint *paint, const struct maze_view *maze,
                          const struct canvas *canvas, enum search_view view);

/* Gives two paints the same heat map and legend. */
void search_paint_join(struct search_paint *paint, const struct search_paint *other);

/* A maze_decorator, with a prepared paint as its context. */
void search_paint_decorate(void *context, struct point place, char symbol, struct look *look);

/* The number that the view shows for a marked pixel: g, h, or else f. It may be COST_NO_ROUTE. */
int64_t search_paint_value(const struct search_paint *paint, const struct pixel *pixel);

/* One character and its style. */
struct search_glyph {
    wchar_t glyph; /* 0 for nothing */
    enum style style;
    int rank; /* where two pixels share a character, the higher shows */
};

/* A pixel as one character or one solid colour. */
struct search_glyph search_paint_glyph(const struct search_paint *paint, const struct pixel *pixel);

/* The same for ground that was not searched. */
struct search_glyph search_paint_ground(const struct search_paint *paint, enum tile_kind ground);

/* In the middle of row `y`. */
void search_paint_legend(const struct search_paint *paint, struct canvas *canvas, int y);

#endif
