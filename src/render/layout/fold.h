// Chooses which rows or columns of a long board are drawn. A stretch that only repeats a pattern
// keeps its two ends, and its middle becomes a band that says how long it is.
#ifndef HP_RENDER_LAYOUT_FOLD_H
#define HP_RENDER_LAYOUT_FOLD_H

#include "render/palette.h"
#include "unstable/reductions.h"

typedef enum { ALONG_X, ALONG_Y } Direction;

// A row or a column, or a band.
typedef struct {
    int32_t index;  // of the first that it stands for
    int32_t hidden; // 0 unless it is a band
    int32_t offset; // in pixels from the first track; the figure fills it in
} Track;

// One more track stands after the last, for the far edge.
typedef struct {
    Track *tracks;
    int32_t count;
    bool has_bands;
} Axis;

typedef struct {
    const hp_gadget *items;
    size_t count;
} GadgetList;

// No band hides the edge of a gadget. Free the tracks with memory_free. False if memory ran out.
bool axis_lay_out(Axis *axis, const Picture *picture, const TileStyle *skins, Direction direction,
                  GadgetList gadgets, bool folds);
// The track that stands for this row or column.
int32_t axis_find(const Axis *axis, int32_t index);

#endif
