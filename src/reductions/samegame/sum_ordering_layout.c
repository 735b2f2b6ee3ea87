#include "reductions/samegame/sum_ordering_layout.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>

#include "base/numeric.h"

// The defaults of the option `height`. The options' tables in from_sum_ordering.c repeat them.
enum { DEFAULT_RESERVOIR_FACTOR = 2, DEFAULT_TOWER_HEIGHT = 60 };

static int64_t core_tiles(const SumOrderingLayout *layout) {
    return saturating_multiply(2, layout->core.height);
}

Extent sum_ordering_layout_extent(const SumOrderingLayout *layout) {
    const int64_t core = layout->core.height;
    if (is_wide(layout))
        return (Extent){WIDE_COLUMNS, saturating_add(max_i64(core, layout->height), 1)};
    if (!has_reservoirs(layout) && !has_sub_base(layout))
        return (Extent){2, core};
    // One of the two parts, below the core or above it, has an extra row.
    const int64_t added_rows = saturating_add(saturating_multiply(2, layout->height), 1);
    return (Extent){2, saturating_add(core, added_rows)};
}

static bool is_within_cell_limit(const SumOrderingLayout *layout) {
    const Extent extent = sum_ordering_layout_extent(layout);
    return saturating_multiply(extent.width, extent.height) <= MAX_CELLS;
}

// ---- Bounds

// Returns the points for a group of this many tiles, or INT64_MAX if they overflow.
static int64_t group_score(const SumOrderingLayout *layout, int64_t tiles) {
    assert(tiles >= 2);
    int64_t points = 1;
    for (int32_t i = 0; i < layout->scoring.exponent; i++)
        points = saturating_multiply(points, tiles - layout->scoring.offset);
    return points;
}

// Returns F, the most tiles that a no-instance can take from the foot of the tower.
static int64_t tower_foot(const SumOrderingLayout *layout) {
    const int64_t targets = (int64_t)layout->core.targets.count;
    return saturating_add(saturating_multiply(layout->core.sum, 36 * targets + 18),
                          16 * targets + 4);
}

// Returns the size of a group that is worth all that a no-instance can score on a board with
// towers. Under a power of 2 or more, the core as one group outweighs the foot of the tower.
static int64_t no_instance_group(const SumOrderingLayout *layout) {
    const bool foot_counts = has_sub_base(layout) && layout->scoring.exponent == 1;
    return saturating_add(core_tiles(layout), foot_counts ? tower_foot(layout) : 0);
}

GapBounds sum_ordering_layout_bounds(const SumOrderingLayout *layout) {
    const int64_t core = core_tiles(layout);
    const int64_t height = layout->height;
    assert(is_within_cell_limit(layout));
    if (has_reservoirs(layout)) {
        // If the reservoirs stay apart, one of them can at best take all the K other tiles with it.
        return (GapBounds){.yes = group_score(layout, 4 * height),
                           .no = saturating_add(group_score(layout, 2 * height + core + 2),
                                                group_score(layout, 2 * height))};
    }
    if (layout->is_for_score)
        return (GapBounds){.yes = group_score(layout, is_wide(layout) ? height : height / 2 - 1),
                           .no = group_score(layout, no_instance_group(layout))};
    // The towers of gap-wide have 2H + 1 tiles, and four more lie between them in the bottom row.
    if (is_wide(layout))
        return (GapBounds){.yes = core + 2 * height + 1 + 4, .no = core};
    assert(has_sub_base(layout));
    const int64_t white_column = layout->variant_id == GAP_RECTANGLE ? height + 1 : 0;
    return (GapBounds){.yes = core + 3 * height + 1 + white_column,
                       .no = core + min_i64(tower_foot(layout), height + 1) + white_column};
}

// Returns the height that a score needs, or the layout's own if that is greater. Reservoirs of any
// height will do.
static int64_t height_for_score(const SumOrderingLayout *layout) {
    if (has_reservoirs(layout))
        return layout->height;
    // These are the least even heights that give a yes-instance a larger group than this one.
    const int64_t least = saturating_add(no_instance_group(layout), 2);
    return max_i64(layout->height, is_wide(layout) ? least : saturating_multiply(2, least));
}

// Returns true if the game accepts the scoring on a board of the height that the score needs. That
// depends on the number of tiles of each colour.
static bool scores_fit(const SumOrderingLayout *layout) {
    const int64_t height = height_for_score(layout);
    const int64_t sum = layout->core.sum;
    // The balancer and the stacks have 8s red tiles. A target has 2 in the base, 4 in its gates and
    // 2L - 1 in its cushions.
    int64_t red = 8 * sum + (int64_t)layout->core.targets.count * (16 * sum + 9);
    int64_t white = core_tiles(layout) - red;
    int64_t blue = 0;
    if (has_reservoirs(layout)) {
        red += 4 * height + 1;
        white += 1;
    } else if (is_wide(layout)) {
        red += height + 2;
        white += height + 3;
    } else {
        red += height;
        white += height / 2;
        blue = 3 * height / 2 + 1;
    }
    const int32_t counts[] = {(int32_t)red, (int32_t)white, (int32_t)blue};
    return scoring_fits(&layout->scoring, counts, COUNT_OF(counts));
}

// ---- Options

static bool read_scoring(SumOrderingLayout *layout, const Keys *options, hp_error *error) {
    const Key *key = keys_find(options, "scoring");
    Scoring *scoring = &layout->scoring;
    *scoring = (Scoring){.exponent = has_reservoirs(layout) ? 2 : 1};
    layout->is_for_score = has_reservoirs(layout) || key;
    if (!key)
        return true;
    // At one point a tile, nothing is gained by joining the reservoirs.
    const int32_t least_power = scoring->exponent;
    if (scoring_parse(span_of(key->value), scoring) && scoring->bonus == 0 &&
        scoring->exponent >= least_power)
        return true;
    char expected[80];
    snprintf(expected, sizeof expected, "(n-1)^2, (n-2)^2, or n^C for a power C of %d or more",
             least_power);
    return fail_key(error, key, expected);
}

static bool read_height(SumOrderingLayout *layout, const Keys *options, hp_error *error) {
    int64_t height = layout->is_for_score ? height_for_score(layout) : DEFAULT_TOWER_HEIGHT;
    if (has_reservoirs(layout))
        height = layout->variant_id == GAP_SCORE ? DEFAULT_RESERVOIR_FACTOR : 1;
    const Key *key = keys_find(options, "height");
    const int64_t least_height = has_reservoirs(layout) ? 1 : 2;
    if (!keys_read_number(options, "height", least_height, MAX_CELLS, &height, error))
        return false;
    if (has_reservoirs(layout))
        height = saturating_multiply(height, saturating_add(core_tiles(layout), 2));
    else if ((is_wide(layout) || layout->is_for_score) && key && height % 2 != 0)
        return fail_key(error, key, "an even number");
    layout->height = height;
    return true;
}

// Refuses the scoring, and names the highest power that fits.
static bool fail_overflow(SumOrderingLayout layout, const Keys *options, hp_error *error) {
    while (!scores_fit(&layout))
        layout.scoring.exponent--;
    assert(layout.scoring.exponent >= 2 && "no square overflows on a board within the limit");
    char expected[120];
    snprintf(expected, sizeof expected,
             "a power of at most %d, since scores on this board could overflow 64 bits",
             layout.scoring.exponent);
    return fail_key(error, keys_find(options, "scoring"), expected);
}

// Refuses a power that overflows, and towers that are too low for the bounds to separate.
static bool check_score(const SumOrderingLayout *layout, const Keys *options, hp_error *error) {
    if (!scores_fit(layout))
        return fail_overflow(*layout, options, error);
    const int64_t height = height_for_score(layout);
    if (layout->height == height)
        return true;
    char expected[120];
    snprintf(expected, sizeof expected,
             "at least %" PRId64 " here, so that a yes-instance is sure to outscore a no-instance",
             height);
    return fail_key(error, keys_find(options, "height"), expected);
}

bool sum_ordering_layout_open(SumOrderingLayout *layout, const BuildInput *input, hp_error *error) {
    const int variant_id = input->construction->variant_id;
    *layout = (SumOrderingLayout){.variant_id = variant_id};
    if (!two_columns_open(&layout->core, input, variant_id == PUBLISHED))
        return fail_memory(error, input->memory);
    if (!read_scoring(layout, input->options, error) || !read_height(layout, input->options, error))
        return false;
    // The caller refuses a board that is too large.
    return !layout->is_for_score || !is_within_cell_limit(layout) ||
           check_score(layout, input->options, error);
}

void sum_ordering_layout_close(SumOrderingLayout *layout) {
    two_columns_close(&layout->core);
}
