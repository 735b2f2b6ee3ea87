#include "render/layout/fold.h"

#include "base/numeric.h"
#include "base/random.h"

enum { LONGEST_UNFOLDED = 40, LONGEST_PERIOD = 12, LEAST_HIDDEN = 4 };

typedef struct {
    uint64_t hash;
    bool has_more_than_filler;
    bool starts_anew; // a gadget begins here, or ended just before
} Line;

// Between gadgets, numbers that are given are alike, whatever they are.
static void hash_lines(const Picture *picture, const TileStyle *skins, Direction direction,
                       bool has_gadgets, Line *lines) {
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            const PictureCell cell = *picture_at(picture, x, y);
            const bool is_filler = skins[cell.symbol].is_filler && !cell.marked;
            const uint64_t number = has_gadgets && cell.fixed ? 0 : (uint64_t)cell.number;
            const uint64_t look = number << 33 | (uint64_t)cell.symbol << 2 |
                                  (uint64_t)(2 * cell.fixed + cell.marked);
            Line *line = &lines[direction == ALONG_X ? x : y];
            line->hash = random_mix(line->hash + RANDOM_STEP + (is_filler ? 3 : look));
            line->has_more_than_filler |= !is_filler;
        }
    }
}

static void mark_edges(GadgetList gadgets, Direction direction, Line *lines) {
    for (size_t i = 0; i < gadgets.count; i++) {
        const hp_gadget *gadget = &gadgets.items[i];
        const int32_t first = direction == ALONG_X ? gadget->x : gadget->y;
        lines[first].starts_anew = true;
        lines[first + (direction == ALONG_X ? gadget->width : gadget->height)].starts_anew = true;
    }
}

// The longest band that can follow some lines from `first`; its `hidden` is 0 if there is none.
static Track find_band(const Line *lines, int32_t first, int32_t length) {
    Track best = {first, 0, 0};
    for (int32_t i = first;
         i < length && !lines[i].has_more_than_filler && (i == first || !lines[i].starts_anew); i++)
        best.hidden++;
    if (best.hidden > 1)
        return best;
    best = (Track){0};
    for (int32_t period = 1; period <= LONGEST_PERIOD; period++) {
        int32_t end = first + 1;
        while (end < length && !lines[end].starts_anew &&
               (end - first < period || lines[end].hash == lines[end - period].hash))
            end++;
        const int32_t kept = max_i32(2, period);
        const int32_t hidden = (end - first - kept - 1) / period * period;
        if (hidden >= max_i32(LEAST_HIDDEN, 2 * period) && hidden > best.hidden + period - 1)
            best = (Track){first + kept, hidden, 0};
    }
    return best;
}

bool axis_lay_out(Axis *axis, const Picture *picture, const TileStyle *skins, Direction direction,
                  GadgetList gadgets, bool folds) {
    const int32_t length = direction == ALONG_X ? picture->width : picture->height;
    folds = folds && length > LONGEST_UNFOLDED && picture->shape != HP_SHAPE_HEXAGON;
    Line *lines = memory_alloc(NULL, folds ? (size_t)length + 1 : 0, sizeof *lines);
    *axis = (Axis){.tracks = memory_alloc(NULL, (size_t)length + 1, sizeof(Track))};
    const bool good = lines && axis->tracks;
    if (good && folds) {
        hash_lines(picture, skins, direction, gadgets.count > 0, lines);
        mark_edges(gadgets, direction, lines);
    }
    for (int32_t index = 0; good && index < length;) {
        const Track band = folds ? find_band(lines, index, length) : (Track){0};
        for (const int32_t end = band.hidden > 0 ? band.index : index + 1; index < end; index++)
            axis->tracks[axis->count++] = (Track){index, 0, 0};
        if (band.hidden > 0)
            axis->tracks[axis->count++] = band;
        axis->has_bands |= band.hidden > 0;
        index += band.hidden;
    }
    if (good)
        axis->tracks[axis->count].index = length;
    memory_free(lines);
    return good;
}

int32_t axis_find(const Axis *axis, int32_t index) {
    int32_t low = 0;
    for (int32_t high = axis->count; low < high;) {
        const int32_t middle = (low + high + 1) / 2;
        if (axis->tracks[middle].index <= index)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}
