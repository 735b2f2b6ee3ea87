// Folds a long board, by choosing which of its rows or columns are drawn. Here a slice is a row or
// a column, whichever the axis counts. A stretch of slices that only repeats a pattern keeps its
// two ends, and its middle becomes a band, which is drawn as a zigzag with the number of slices
// that it hides. A stretch that holds only filler becomes a band as a whole.
//
//     slices   a b a b a b a b a b a b
//     slots    a b [    band     ] a b
#ifndef HP_RENDER_LAYOUT_FOLD_H
#define HP_RENDER_LAYOUT_FOLD_H

#include "render/palette.h"

// The x axis counts columns from the left, and the y axis counts rows from the bottom.
typedef enum { AXIS_X, AXIS_Y } AxisName;

// A place along an axis of the figure, which holds either one slice or a band.
typedef struct {
    int32_t slice;  // The index of its slice, or of the first slice that the band hides.
    int32_t hidden; // The number of slices that the band hides, or 0 if this is not a band.
    int32_t offset; // Its distance in pixels from the first slot. figure_lay_out fills this in.
} AxisSlot;

typedef struct {
    AxisSlot *slots; // There is one more than `count`, which stands for the far edge of the board.
    int32_t count;
    bool has_bands;
} Axis;

typedef struct {
    const hp_gadget *items;
    size_t count;
    const bool *is_active; // For each gadget, whether it is lit up. It may be NULL.
} GadgetList;

typedef enum {
    FOLD_NOTHING,
    FOLD_LONG_AXIS, // Only an axis that is long gets bands.
    FOLD_CLOSE_UP,  // A much shorter axis gets them too.
    FOLD_SCHEMATIC, // Each stretch between two edges of gadgets becomes one slot, and none is a
                    // band.
} Folding;

// Chooses the slots of an axis. No band hides the edge of a gadget. Returns false if memory ran
// out. Free the slots with memory_free even then.
bool axis_lay_out(Axis *axis, AxisName name, const Picture *picture, const TileStyle *tile_styles,
                  GadgetList gadgets, Folding folding);

// Returns the index of the slot that shows or hides a slice. For the far edge of the board, which
// is one past the last slice, it returns axis->count.
int32_t axis_find_slot(const Axis *axis, int32_t slice);

#endif
