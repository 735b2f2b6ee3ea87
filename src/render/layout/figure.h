// A figure is a picture that has been laid out for an image. Its rows and columns are folded into
// slots (see fold.h), a long board is cut into strips, and each gadget has a place for its label.
// This header holds only the data: figure_layout.h makes a figure, and figure_paint.h paints it.
//
// A *schematic* is a figure without tiles, for a board that is too large to read. Its gadgets are
// boxes, with wires between them. They keep their order along each axis, but not their sizes.
//
// A Cell here often holds the indexes of two slots, and not a cell of the board. All lengths are in
// pixels.
#ifndef HP_RENDER_LAYOUT_FIGURE_H
#define HP_RENDER_LAYOUT_FIGURE_H

#include <assert.h>

#include "render/layout/fold.h"
#include "render/painter.h"
#include "render/ruled/ruled_board.h"

enum {
    GADGET_FONT_SIZE = 13,
    AXIS_FONT_SIZE = 10,
    MIN_LABELLED_CELL_SIZE = 12, // Cells of fewer pixels than this show only their colours.
    SCHEMATIC_SLOT_SIZE = 24,
    SCHEMATIC_BOTTOM_MARGIN = 66, // Wires may run there.
};

typedef enum { SCHEMATIC_NEVER, SCHEMATIC_IF_LARGE, SCHEMATIC_ALWAYS } SchematicChoice;

typedef struct {
    GadgetList gadgets; // The gadgets that are outlined and labelled.
    // All the gadgets of the proof, for their wires and the meanings of the colours. It may be NULL
    // unless the figure is a schematic, which draws these in place of `gadgets`.
    const Gadgets *proof_gadgets;
    SchematicChoice schematic; // A board without gadgets has no schematic.
    bool is_close_up;          // True if the picture is a small part of a board.
    bool is_unfolded;          // True if every row and every column is drawn.
    bool is_small;     // True if the cells are small, because the figure is one of many steps.
    bool is_for_paper; // True if the board is to be filled in by hand, and so has no axes.
    // If this is not zero, the board is not cut into strips. Its cells shrink until it is of about
    // this size.
    PixelSize room;
    bool draws_path; // True if each number is joined to the next.
} FigureStyle;

typedef enum {
    LABEL_IN_BOX,   // The label is in the gadget's box in a schematic.
    LABEL_IN_CELL,  // The label is in the gadget's only cell, which is empty.
    LABEL_LEFT_OUT, // That cell has been filled.
    LABEL_ABOVE,    // The label is in the empty cells just above the gadget.
    LABEL_IN_TOP_MARGIN,
    LABEL_IN_RIGHT_MARGIN,
} LabelPlace;

// The label and the outline of a gadget, or of the part of it that lies in one strip. Its points
// are measured from the top left of the strip's cells.
typedef struct {
    size_t gadget; // The index of the gadget.
    const char *text;
    Box box; // The outline.
    LabelPlace place;
    PixelPoint at;     // The middle of the text's left end.
    PixelPoint anchor; // Where the line from a label in a margin meets the outline.
    int32_t kind;      // Gadgets of one kind have the same number here, and get the same colour.
} GadgetLabel;

// A part of the board that is drawn in one piece, with axes of its own.
typedef struct {
    // Its slots go from `first`, at the bottom left, up to but not including `end`.
    Cell first, end;
    Box box;                       // Where its cells are in the figure.
    size_t first_label, end_label; // The range of Figure.labels that belongs to it.
} Strip;

// A figure borrows its picture, its tile styles and its gadgets.
typedef struct {
    const Picture *picture;
    const TileStyle *tile_styles;
    FigureStyle style;
    Axis columns, rows;
    int32_t cell_size;
    int32_t hexagon_tip; // How far a hexagon reaches into the next row, or 0 for other shapes.
    bool is_schematic;
    // It takes the place of the cells on a board for paper that is drawn in one piece. Otherwise
    // it has no picture.
    RuledBoard ruled;
    Strip *strips;
    size_t strip_count;
    GadgetLabel *labels;
    size_t label_count, label_capacity;
    PixelSize size;
} Figure;

// Returns the number of cells after folding.
static inline size_t figure_cell_count(const Figure *figure) {
    return (size_t)figure->columns.count * (size_t)figure->rows.count;
}

// Returns the box of the slots from `first` up to but not including `end`, measured from the top
// left of the strip's cells. It leaves out the tips of hexagons and the shift of their rows.
static inline Box strip_slots_box(const Figure *figure, const Strip *strip, Cell first, Cell end) {
    assert(strip->first.x <= first.x && first.x <= end.x && end.x <= strip->end.x);
    assert(strip->first.y <= first.y && first.y <= end.y && end.y <= strip->end.y);
    const AxisSlot *columns = figure->columns.slots;
    const AxisSlot *rows = figure->rows.slots;
    // Rows count upwards, whereas pixels count downwards.
    return (Box){.x = columns[first.x].offset - columns[strip->first.x].offset,
                 .y = rows[strip->end.y].offset - rows[end.y].offset,
                 .width = columns[end.x].offset - columns[first.x].offset,
                 .height = rows[end.y].offset - rows[first.y].offset};
}

#endif
