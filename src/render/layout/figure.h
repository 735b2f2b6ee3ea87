// A picture laid out for an image: folded, cut into strips, and with its gadgets named.
// figure.c lays it out, and figure_paint.c paints it.
#ifndef HP_RENDER_LAYOUT_FIGURE_H
#define HP_RENDER_LAYOUT_FIGURE_H

#include "render/layout/fold.h"
#include "render/painter.h"
#include "render/palette.h"

enum { TAG_SIZE = 12, AXIS_SIZE = 10, TOP_LANE = 24, LANE_GAP = 16, LEAST_LABELLED_CELL = 12 };

typedef struct {
    GadgetList gadgets;
    bool unfolded;
    bool is_small;  // one of many steps
    bool for_print; // large cells, and no axes
    bool has_path;  // a line joins each number to the next
} FigureStyle;

typedef enum { TAG_INSIDE, TAG_ABOVE, TAG_TOP_MARGIN, TAG_RIGHT_MARGIN } TagPlace;

// A gadget, as far as it lies in one strip.
typedef struct {
    const char *label;
    Box box; // from the top left of the strip's cells
    TagPlace place;
    int32_t from, to; // what it takes of its margin
    int32_t lane;
    int32_t hue;
} Tag;

typedef struct {
    Cell first, end; // tracks
    Box box;         // of its cells, in the figure
    size_t first_tag, end_tag;
} Strip;

// It borrows the picture, the skins and the gadgets.
typedef struct {
    const Picture *picture;
    const TileStyle *skins;
    FigureStyle style;
    Axis columns, rows;
    int32_t cell, tip; // pixels; a hexagon's tip reaches into the next row
    int32_t lane_width;
    Strip *strips;
    size_t strip_count;
    Tag *tags;
    size_t tag_count, tag_capacity;
    Point size;
} Figure;

// Free it even if this fails.
bool figure_lay_out(Figure *figure, const Picture *picture, const TileStyle *skins,
                    FigureStyle style, hp_error *error);
void figure_free(Figure *figure);
void figure_paint(const Figure *figure, Painter *painter, Point corner);
void tile_paint(Painter *painter, Box box, hp_shape shape, const TileStyle *skin);

static inline size_t figure_cells(const Figure *figure) {
    return (size_t)figure->columns.count * (size_t)figure->rows.count;
}

// The tracks from `first` to just before `end`, from the top left of the strip's cells.
static inline Box strip_part(const Figure *figure, const Strip *strip, Cell first, Cell end) {
    const Track *columns = figure->columns.tracks;
    const Track *rows = figure->rows.tracks;
    return (Box){columns[first.x].offset - columns[strip->first.x].offset,
                 rows[strip->end.y].offset - rows[end.y].offset,
                 columns[end.x].offset - columns[first.x].offset,
                 rows[end.y].offset - rows[first.y].offset};
}

// Adds the tags of a strip, and gives the room that they need beside and above it.
bool strip_add_tags(Figure *figure, Strip *strip, Point *margins);

#endif
