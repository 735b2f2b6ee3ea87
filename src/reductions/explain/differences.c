#include "reductions/explain/differences.h"

#include "base/numeric.h"

// The longest stretch that is compared tile by tile. Its length fits a uint16_t.
enum { MAX_STRETCH = 3000 };

// The rows from `low` up to but not including `high` of column `x`, in each of the two grids.
typedef struct {
    const Grid *const *grids;
    int32_t x, low;
    int32_t high[2];
} ComparedColumns;

static bool are_alike(const ComparedColumns *pair, int32_t first_y, int32_t second_y) {
    const Grid *const *grids = pair->grids;
    return span_is(span_of(symbols_name(&grids[0]->symbols, *grid_at(grids[0], pair->x, first_y))),
                   symbols_name(&grids[1]->symbols, *grid_at(grids[1], pair->x, second_y)));
}

static void add_tile(const ComparedColumns *pair, int side, int32_t y, Rows tiles[2]) {
    if (*grid_at(pair->grids[side], pair->x, y) != SYMBOL_EMPTY)
        rows_add_row(&tiles[side], ROW(pair->x, y));
}

// Returns, for each two rows of the stretches, the length of a longest common subsequence from
// there on. Returns NULL if memory ran out.
static uint16_t *count_common_tiles(const ComparedColumns *pair, size_t stride, Memory *memory) {
    const int32_t low = pair->low;
    uint16_t *common =
        memory_alloc(memory, (size_t)(pair->high[0] - low + 1) * stride, sizeof *common);
    for (int32_t a = pair->high[0] - 1; common && a >= low; a--) {
        for (int32_t b = pair->high[1] - 1; b >= low; b--) {
            uint16_t *here = &common[(size_t)(a - low) * stride + (size_t)(b - low)];
            *here = (uint16_t)(are_alike(pair, a, b) ? here[stride + 1] + 1
                                                     : max_i32(here[stride], here[1]));
        }
    }
    return common;
}

static void compare_columns(ComparedColumns *pair, Rows tiles[2]) {
    int32_t *high = pair->high;
    while (pair->low < min_i32(high[0], high[1]) && are_alike(pair, pair->low, pair->low))
        pair->low++;
    for (; pair->low < min_i32(high[0], high[1]) && are_alike(pair, high[0] - 1, high[1] - 1);
         high[0]--)
        high[1]--;
    const size_t stride = (size_t)(high[1] - pair->low) + 1;
    const bool is_short = max_i32(high[0], high[1]) - pair->low <= MAX_STRETCH;
    uint16_t *common = is_short ? count_common_tiles(pair, stride, tiles->memory) : NULL;
    tiles->failed |= is_short && !common;
    int32_t y[2] = {pair->low, pair->low};
    while (common && y[0] < high[0] && y[1] < high[1]) {
        const uint16_t *here =
            &common[(size_t)(y[0] - pair->low) * stride + (size_t)(y[1] - pair->low)];
        if (are_alike(pair, y[0], y[1])) {
            y[0]++;
            y[1]++;
        } else {
            const int side = here[stride] < here[1];
            add_tile(pair, side, y[side]++, tiles);
        }
    }
    for (int side = 0; side < 2; side++)
        while (y[side] < high[side])
            add_tile(pair, side, y[side]++, tiles);
    memory_free(common);
}

void find_differences(const Grid *const grids[2], Rows tiles[2]) {
    for (int32_t x = 0; x < max_i32(grids[0]->width, grids[1]->width); x++) {
        ComparedColumns pair = {.grids = grids, .x = x};
        for (int side = 0; side < 2; side++)
            pair.high[side] = x < grids[side]->width ? grids[side]->height : 0;
        compare_columns(&pair, tiles);
    }
}
