#include "render/layout/fold.h"

#include <assert.h>

#include "base/numeric.h"
#include "base/random.h"

enum {
    MAX_UNFOLDED_LENGTH = 40, // An axis of up to this many slices is drawn whole.
    MAX_UNFOLDED_CLOSE_UP = 14,
    MAX_PERIOD = 12, // No pattern of more slices than this is looked for.
    MIN_HIDDEN = 4,  // A pattern is folded only if that hides this many slices.
};

typedef struct {
    uint64_t hash;       // Slices that look alike have the same hash.
    bool has_content;    // True if some cell of the slice is not filler.
    bool at_gadget_edge; // True if a gadget begins at this slice, or ends just before it.
} SliceSummary;

// Returns a number that is the same for cells that look alike:
//
//     bits 34 and up   bits 3 to 33   bit 2    bit 1   bit 0
//     number           symbol         ringed   fixed   marked
//
// On a board with gadgets, all given numbers count as alike, so that the space between the gadgets
// can fold.
static uint64_t cell_appearance(PictureCell cell, bool has_gadgets) {
    const uint64_t number = has_gadgets && cell.fixed ? 0 : (uint64_t)cell.number;
    const CellFeatures features = cell.features;
    // A cell with features has no number.
    const uint64_t look = number | (uint64_t)features.piece << 24 | (uint64_t)features.hits << 16 |
                          (uint64_t)features.layers << 8;
    return look << 34 | (uint64_t)cell.symbol << 3 |
           (uint64_t)(4 * cell.ringed + 2 * cell.fixed + cell.marked);
}

static void hash_slices(const Picture *picture, const TileStyle *tile_styles, AxisName name,
                        bool has_gadgets, SliceSummary *slices) {
    // All filler looks alike. It borrows the number of an empty cell that is both fixed and marked.
    enum { FILLER_APPEARANCE = 3 };
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            const PictureCell cell = *picture_at(picture, x, y);
            const bool is_filler =
                tile_styles[cell.symbol].is_filler && !cell.marked && !cell.ringed;
            const uint64_t appearance =
                is_filler ? FILLER_APPEARANCE : cell_appearance(cell, has_gadgets);
            SliceSummary *slice = &slices[name == AXIS_X ? x : y];
            slice->hash = random_mix(slice->hash + RANDOM_STEP + appearance);
            slice->has_content |= !is_filler;
        }
    }
}

// `slices` has an entry past the last slice, for a gadget that ends at the far edge.
static void mark_gadget_edges(GadgetList gadgets, AxisName name, SliceSummary *slices) {
    for (size_t i = 0; i < gadgets.count; i++) {
        const hp_gadget *gadget = &gadgets.items[i];
        const int32_t first = name == AXIS_X ? gadget->x : gadget->y;
        const int32_t end = first + (name == AXIS_X ? gadget->width : gadget->height);
        assert(0 <= first && first <= end);
        slices[first].at_gadget_edge |= first < end;
        slices[end].at_gadget_edge |= first < end;
    }
}

// Returns how many slices from `first` hold only filler, up to the next edge of a gadget.
static int32_t count_filler_slices(const SliceSummary *slices, int32_t first, int32_t length) {
    int32_t end = first;
    while (end < length && !slices[end].has_content &&
           (end == first || !slices[end].at_gadget_edge))
        end++;
    return end - first;
}

// Returns how many slices from `first` repeat with this period, up to the next edge of a gadget.
// The first period counts too.
static int32_t count_repeating_slices(const SliceSummary *slices, int32_t first, int32_t length,
                                      int32_t period) {
    int32_t end = first + 1;
    while (end < length && !slices[end].at_gadget_edge &&
           (end - first < period || slices[end].hash == slices[end - period].hash))
        end++;
    return end - first;
}

// Returns the best band for a stretch that starts at `first`. The band itself may start later. Its
// `hidden` is 0 if no such stretch is worth folding.
static AxisSlot find_band(const SliceSummary *slices, int32_t first, int32_t length) {
    const int32_t filler = count_filler_slices(slices, first, length);
    if (filler > 1)
        return (AxisSlot){.slice = first, .hidden = filler};

    AxisSlot best = {0};
    for (int32_t period = 1; period <= MAX_PERIOD; period++) {
        // The pattern is shown before the band, which hides whole periods and leaves at least one
        // slice after it.
        const int32_t shown = max_i32(2, period);
        const int32_t repeating = count_repeating_slices(slices, first, length, period);
        const int32_t hidden = (repeating - shown - 1) / period * period;
        // A longer period wins only if it hides a whole period more.
        if (hidden >= max_i32(MIN_HIDDEN, 2 * period) && hidden >= best.hidden + period)
            best = (AxisSlot){.slice = first + shown, .hidden = hidden};
    }
    assert(best.slice + best.hidden < length);
    return best;
}

// If `slices` is NULL, nothing is folded.
static void fill_slots(Axis *axis, const SliceSummary *slices, int32_t length) {
    int32_t next = 0;
    while (next < length) {
        const AxisSlot band = slices ? find_band(slices, next, length) : (AxisSlot){0};
        const int32_t shown_end = band.hidden > 0 ? band.slice : next + 1;
        for (; next < shown_end; next++)
            axis->slots[axis->count++] = (AxisSlot){.slice = next};
        if (band.hidden > 0) {
            axis->slots[axis->count++] = band;
            axis->has_bands = true;
            next += band.hidden;
        }
    }
    assert(next == length && axis->count <= length);
    axis->slots[axis->count].slice = length;
}

// The rows that a close-up leaves out count as filler.
static void mark_skipped_rows(const Picture *picture, SliceSummary *slices) {
    const int32_t first = picture->first_skipped_row;
    for (int32_t y = first; y < first + picture->skipped_rows; y++)
        slices[y] = (SliceSummary){0};
}

static void fill_schematic_slots(Axis *axis, const SliceSummary *slices, int32_t length) {
    for (int32_t slice = 0; slice < length; slice++)
        if (slice == 0 || slices[slice].at_gadget_edge)
            axis->slots[axis->count++] = (AxisSlot){.slice = slice};
    axis->slots[axis->count].slice = length;
}

bool axis_lay_out(Axis *axis, AxisName name, const Picture *picture, const TileStyle *tile_styles,
                  GadgetList gadgets, Folding folding) {
    const int32_t length = name == AXIS_X ? picture->width : picture->height;
    *axis = (Axis){.slots = memory_alloc(NULL, (size_t)length + 1, sizeof(AxisSlot))};
    if (!axis->slots)
        return false;
    // Hexagons are never folded, since their rows interlock.
    if (folding != FOLD_SCHEMATIC &&
        (folding == FOLD_NOTHING || picture->shape == HP_SHAPE_HEXAGON ||
         length <= (folding == FOLD_CLOSE_UP ? MAX_UNFOLDED_CLOSE_UP : MAX_UNFOLDED_LENGTH))) {
        fill_slots(axis, NULL, length);
        return true;
    }
    SliceSummary *slices = memory_alloc(NULL, (size_t)length + 1, sizeof *slices);
    if (!slices)
        return false;
    mark_gadget_edges(gadgets, name, slices);
    if (folding == FOLD_SCHEMATIC) {
        fill_schematic_slots(axis, slices, length);
    } else {
        hash_slices(picture, tile_styles, name, gadgets.count > 0, slices);
        if (name == AXIS_Y)
            mark_skipped_rows(picture, slices);
        fill_slots(axis, slices, length);
    }
    memory_free(slices);
    return true;
}

int32_t axis_find_slot(const Axis *axis, int32_t slice) {
    assert(0 <= slice && slice <= axis->slots[axis->count].slice);
    int32_t low = 0;
    int32_t high = axis->count;
    while (low < high) {
        const int32_t middle = (low + high + 1) / 2;
        if (axis->slots[middle].slice <= slice)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
