// sum-ordering to SameGame. The default board and `published` are the bare core of two_columns.h.
// The other variants, which come from the same paper, surround the repaired core with many tiles
// that pay off only once the whole core is gone. That opens a gap between what a yes-instance and a
// no-instance can reach.
//
// The core has N tiles, K = N + 2, and H is the option `height`.
//
//     score, gap-score       gap-tower, gap-rectangle          gap-wide
//
//     R R   reservoir        R w                                         W
//     [core]                 B w   tower, H + 1 rows           W         R   towers of H and
//     R W                    [core]                            R  [core] W   of H + 1 rows
//     R R   reservoir        B W                               W         R
//                            R B   sub-base, H rows            R W R W R W
//                            B R
//
// - score and gap-score ask for a score, where a group of n tiles is worth n^2. Each reservoir is a
//   red block of K rows, or of HK rows in gap-score. The goal needs both in one group, and they
//   join only when the core is gone.
// - In gap-tower, the sub-base is a chequerboard in which nothing can be clicked. Once the tower of
//   single tiles lands on it, each click takes a few tiles and brings the next ones together, until
//   the board is clear. gap-rectangle adds the white column w, which fills the board's rectangle.
// - gap-wide has two colours and six columns. Once all the tiles between the towers are gone, the
//   columns close up. The two towers then stand side by side, with like colours level.
//
// The paper's heights are too large to play, so the user chooses one. docs/papers/samegame.md says
// which of the paper's bounds hold, and the key source-note gives the bounds for each board.
#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/samegame/two_columns.h"

enum { REPAIRED, PUBLISHED, SCORE, GAP_SCORE, GAP_TOWER, GAP_RECTANGLE, GAP_WIDE };

// The defaults of the option `height`. The tables of options at the end of this file repeat them.
enum { DEFAULT_RESERVOIR_FACTOR = 2, DEFAULT_TOWER_HEIGHT = 60 };

// The columns of gap-wide, from the left.
enum { LEFT_TOWER, LEFT_SPACER, CORE_LEFT, CORE_RIGHT, RIGHT_SPACER, RIGHT_TOWER, WIDE_COLUMNS };

typedef struct {
    TwoColumnCore core;
    int variant_id;
    // The rows of a reservoir, of the sub-base, or of the left tower of gap-wide. It is INT64_MAX
    // if it would overflow.
    int64_t height;
    int64_t score_offset; // A group of n tiles scores (n - score_offset)^2.
} SumOrderingLayout;

static bool has_reservoirs(const SumOrderingLayout *layout) {
    return layout->variant_id == SCORE || layout->variant_id == GAP_SCORE;
}

static bool has_sub_base(const SumOrderingLayout *layout) {
    return layout->variant_id == GAP_TOWER || layout->variant_id == GAP_RECTANGLE;
}

static bool is_wide(const SumOrderingLayout *layout) {
    return layout->variant_id == GAP_WIDE;
}

static int64_t core_tiles(const SumOrderingLayout *layout) {
    return saturating_multiply(2, layout->core.height);
}

// Returns the bottom left tile of the core. The board must be within the limit on cells.
static Cell core_corner(const SumOrderingLayout *layout) {
    assert(layout->height <= MAX_CELLS);
    if (is_wide(layout))
        return (Cell){CORE_LEFT, 1};
    if (has_reservoirs(layout))
        return (Cell){0, (int32_t)layout->height + 1};
    return (Cell){0, has_sub_base(layout) ? (int32_t)layout->height : 0};
}

// Works out the core and reads the options. Close the layout even if this fails.
static bool layout_open(SumOrderingLayout *layout, const BuildInput *input, hp_error *error) {
    const int variant_id = input->construction->variant_id;
    *layout = (SumOrderingLayout){.variant_id = variant_id};
    if (!two_columns_open(&layout->core, input->instance, variant_id == PUBLISHED, input->memory))
        return fail_memory(error, input->memory);

    int scoring = 0;
    if (!keys_read_choice(input->options, "scoring", "n^2, (n-2)^2", &scoring, error))
        return false;
    layout->score_offset = scoring == 0 ? 0 : 2;

    int64_t height = DEFAULT_TOWER_HEIGHT;
    if (has_reservoirs(layout))
        height = variant_id == GAP_SCORE ? DEFAULT_RESERVOIR_FACTOR : 1;
    const int64_t least_height = has_reservoirs(layout) ? 1 : 2;
    if (!keys_read_number(input->options, "height", least_height, MAX_CELLS, &height, error))
        return false;
    if (is_wide(layout) && height % 2 != 0)
        return fail_key(error, keys_find(input->options, "height"), "an even number");
    if (has_reservoirs(layout))
        height = saturating_multiply(height, saturating_add(core_tiles(layout), 2));
    layout->height = height;
    return true;
}

static void layout_close(SumOrderingLayout *layout) {
    two_columns_close(&layout->core);
}

// ---- The board

static Extent extent_of(const SumOrderingLayout *layout) {
    const int64_t core = layout->core.height;
    if (is_wide(layout))
        return (Extent){WIDE_COLUMNS, saturating_add(max_i64(core, layout->height), 1)};
    if (!has_reservoirs(layout) && !has_sub_base(layout))
        return (Extent){2, core};
    // One of the two parts, below the core or above it, has an extra row.
    const int64_t added_rows = saturating_add(saturating_multiply(2, layout->height), 1);
    return (Extent){2, saturating_add(core, added_rows)};
}

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    SumOrderingLayout layout;
    const bool opened = layout_open(&layout, input, error);
    if (opened)
        *extent = extent_of(&layout);
    layout_close(&layout);
    return opened;
}

static int64_t group_score(const SumOrderingLayout *layout, int64_t tiles) {
    return (tiles - layout->score_offset) * (tiles - layout->score_offset);
}

static void draw_with_reservoirs(const SumOrderingLayout *layout, ColumnBuilder *left,
                                 ColumnBuilder *right) {
    Canvas *canvas = left->canvas;
    const int64_t height = layout->height;
    column_add_tiles(left, "R", height + 1);
    column_add_tiles(right, "R", height);
    column_add_tiles(right, "W", 1);
    two_columns_draw(&layout->core, left, right);
    canvas_gadget(canvas, 0, 0, (Extent){2, height}, "lower reservoir");
    canvas_gadget(canvas, 0, left->height, (Extent){2, height}, "upper reservoir");
    column_add_tiles(left, "R", height);
    column_add_tiles(right, "R", height);

    // If the reservoirs stay apart, one of them can at best take all the K other tiles with it.
    const int64_t reservoir = 2 * height;
    const int64_t joined = group_score(layout, 2 * reservoir);
    const int64_t apart =
        group_score(layout, reservoir + core_tiles(layout) + 2) + group_score(layout, reservoir);
    assert(apart < joined);
    canvas_key(canvas, "goal", "score %" PRId64, joined);
    canvas_key(canvas, "scoring", layout->score_offset > 0 ? "(n-2)^2" : "n^2");
    canvas_key(canvas, "source-note",
               "a yes-instance scores at least %" PRId64 ", and a no-instance at most %" PRId64,
               joined, apart);
}

static void draw_with_sub_base(const SumOrderingLayout *layout, ColumnBuilder *left,
                               ColumnBuilder *right) {
    Canvas *canvas = left->canvas;
    const int64_t height = layout->height;
    // The top left tile of the sub-base must be blue, like the foot of the tower that lands on it.
    const char *corner_colour = height % 2 != 0 ? "B" : "R";
    const char *other_colour = height % 2 != 0 ? "R" : "B";
    column_add_alternating(left, corner_colour, other_colour, height);
    column_add_alternating(right, other_colour, corner_colour, height - 1);
    column_add_tiles(right, "W", 1);
    two_columns_draw(&layout->core, left, right);
    canvas_gadget(canvas, 0, 0, (Extent){2, height}, "sub-base");
    canvas_gadget(canvas, 0, left->height, (Extent){1, height + 1}, "tower");
    column_add_alternating(left, "B", "R", height + 1);
    if (layout->variant_id == GAP_RECTANGLE)
        column_add_tiles(right, "W", height + 1);
    canvas_key(canvas, "source-note",
               "a yes-instance loses all %" PRId64 " tiles; no bound is proved for a no-instance",
               left->height + right->height);
}

// The paper's text does not mention the row under the core. In the one layout that was tried
// without that row, some no-instances could be cleared.
static void draw_wide(const SumOrderingLayout *layout, ColumnBuilder *left, ColumnBuilder *right) {
    Canvas *canvas = left->canvas;
    const int64_t height = layout->height;
    column_add_alternating(&(ColumnBuilder){.canvas = canvas, .x = LEFT_TOWER}, "R", "W", height);
    column_add_tiles(&(ColumnBuilder){.canvas = canvas, .x = LEFT_SPACER}, "W", 1);
    column_add_tiles(left, "R", 1);
    column_add_tiles(right, "W", 1);
    two_columns_draw(&layout->core, left, right);
    column_add_tiles(&(ColumnBuilder){.canvas = canvas, .x = RIGHT_SPACER}, "R", 1);
    column_add_alternating(&(ColumnBuilder){.canvas = canvas, .x = RIGHT_TOWER}, "W", "R",
                           height + 1);
    canvas_gadget(canvas, LEFT_TOWER, 0, (Extent){1, height}, "left tower");
    canvas_gadget(canvas, RIGHT_TOWER, 0, (Extent){1, height + 1}, "right tower");
    // The towers have 2H + 1 tiles, and four more lie between them in the bottom row.
    canvas_key(canvas, "source-note",
               "a yes-instance loses all %" PRId64 " tiles, and a no-instance at most %" PRId64,
               core_tiles(layout) + 2 * height + 1 + 4, core_tiles(layout));
}

static void build(const BuildInput *input, Canvas *canvas) {
    SumOrderingLayout layout;
    if (layout_open(&layout, input, &canvas->error)) {
        ColumnBuilder left = {.canvas = canvas, .x = core_corner(&layout).x};
        ColumnBuilder right = {.canvas = canvas, .x = left.x + 1};
        canvas_key(canvas, "goal", "clear");
        canvas_key(canvas, "scoring", "n");
        if (has_reservoirs(&layout))
            draw_with_reservoirs(&layout, &left, &right);
        else if (has_sub_base(&layout))
            draw_with_sub_base(&layout, &left, &right);
        else if (is_wide(&layout))
            draw_wide(&layout, &left, &right);
        else
            two_columns_draw(&layout.core, &left, &right);
    }
    layout_close(&layout);
}

// ---- Embedding and lifting

// Adds a click in the leftmost column for the rows `top`, `top - step` and so on, down to the
// floor. Returns false if memory ran out.
static bool add_clicks_downward(MoveList *moves, int64_t top, int64_t step) {
    for (int64_t y = top; y >= 0; y -= step)
        if (!samegame_add_click(moves, 0, y))
            return false;
    return true;
}

// Adds the clicks that remove what is left once the core is gone. Returns false if memory ran out.
static bool add_clicks_after_core(const SumOrderingLayout *layout, MoveList *moves) {
    if (has_reservoirs(layout))
        return samegame_add_click(moves, 0, 0);
    if (has_sub_base(layout))
        return add_clicks_downward(moves, layout->height - 1, 1) && samegame_add_click(moves, 0, 0);
    if (!is_wide(layout))
        return true;
    // Two clicks remove what stands between the towers, and the foot of the right tower.
    if (!samegame_add_click(moves, CORE_LEFT, 0) || !samegame_add_click(moves, LEFT_SPACER, 0))
        return false;
    // The red pairs go one by one, and then all the white tiles at once.
    return add_clicks_downward(moves, layout->height - 2, 2) && samegame_add_click(moves, 0, 0);
}

// The options were accepted by `size`. So here and in `lift`, only a lack of memory can keep the
// layout from opening.
static bool embed(const BuildInput *input, const Witness *order, MoveList *moves) {
    SumOrderingLayout layout;
    const bool added = layout_open(&layout, input, NULL) &&
                       two_columns_embed(&layout.core, core_corner(&layout), order, moves) &&
                       add_clicks_after_core(&layout, moves);
    layout_close(&layout);
    return added;
}

static void lift(const BuildInput *input, Referee *referee, const MoveList *moves, Witness *order) {
    SumOrderingLayout layout;
    if (layout_open(&layout, input, NULL))
        two_columns_lift(&layout.core, core_corner(&layout).x + 1, referee, moves, order);
    else
        order->failed = true;
    layout_close(&layout);
}

static const hp_key_info SCORING_OPTION[] = {{"scoring", "n^2, (n-2)^2", "what a group scores"}};
static const hp_key_info RESERVOIR_OPTION[] = {
    {"height", "2, N", "of a reservoir, in multiples of the core's tiles"}};
static const hp_key_info TOWER_OPTION[] = {{"height", "60, N", "of the towers"}};

#define COMMON_FIELDS                                                                              \
    .from = &SUM_ORDERING, .to = &SAMEGAME, .size = size, .build = build, .embed = embed,          \
    .lift = lift

const Construction SUM_ORDERING_TO_SAMEGAME[] = {
    {COMMON_FIELDS, .summary = "two columns and two colours, to be cleared",
     .variant_id = REPAIRED},
    {COMMON_FIELDS, .variant = "published", .summary = "as printed, without the repair",
     .flaw = "a gate stays closed on the base, so some no-instances can be cleared",
     .variant_id = PUBLISHED},
    {COMMON_FIELDS, .variant = "score", .summary = "the same width and colours, for a score",
     .options = SCORING_OPTION, .option_count = 1, .variant_id = SCORE},
    {COMMON_FIELDS, .variant = "gap-score", .summary = "a gap in score of nearly 2",
     .options = RESERVOIR_OPTION, .option_count = 1, .variant_id = GAP_SCORE},
    {COMMON_FIELDS, .variant = "gap-tower", .summary = "a gap in tiles removed; three colours",
     .options = TOWER_OPTION, .option_count = 1, .variant_id = GAP_TOWER},
    {COMMON_FIELDS, .variant = "gap-rectangle", .summary = "the same, filled to a rectangle",
     .options = TOWER_OPTION, .option_count = 1, .variant_id = GAP_RECTANGLE},
    {COMMON_FIELDS, .variant = "gap-wide",
     .summary = "a gap in tiles removed; two colours, six columns", .options = TOWER_OPTION,
     .option_count = 1, .variant_id = GAP_WIDE},
    {0},
};
