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
// - score and gap-score ask for a score. Each reservoir is a red block of K rows, or of HK rows in
//   gap-score. The goal needs both in one group, and they join only when the core is gone.
// - In gap-tower, the sub-base is a chequerboard in which nothing can be clicked. Once the tower of
//   single tiles lands on it, each click takes a few tiles and brings the next ones together, until
//   the board is clear. gap-rectangle adds the white column w, which fills the board's rectangle.
//   For a score, the sub-base's right column has white in place of red. The tower passes those
//   tiles by, and they gather into one large group.
// - gap-wide has two colours and six columns. Once all the tiles between the towers are gone, the
//   columns close up. The two towers then stand side by side, with like colours level.
//
// The paper's heights are too large to play, so the user chooses one. sum_ordering_layout.h reads
// the options and works out the bounds, which each board keeps in the key source-note.
#include <assert.h>
#include <inttypes.h>

#include "reductions/samegame/sum_ordering_layout.h"

// Returns the bottom left tile of the core. The board must be within the limit on cells.
static Cell core_corner(const SumOrderingLayout *layout) {
    assert(layout->height <= MAX_CELLS);
    if (is_wide(layout))
        return (Cell){CORE_LEFT, 1};
    if (has_reservoirs(layout))
        return (Cell){0, (int32_t)layout->height + 1};
    return (Cell){0, has_sub_base(layout) ? (int32_t)layout->height : 0};
}

// ---- The board

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    SumOrderingLayout layout;
    const bool opened = sum_ordering_layout_open(&layout, input, error);
    if (opened)
        *extent = sum_ordering_layout_extent(&layout);
    sum_ordering_layout_close(&layout);
    return opened;
}

static void draw_with_reservoirs(const SumOrderingLayout *layout, ColumnBuilder *left,
                                 ColumnBuilder *right) {
    Canvas *canvas = left->canvas;
    const int64_t height = layout->height;
    column_add_tiles(left, "R", height + 1);
    column_add_tiles(right, "R", height);
    column_add_tiles(right, "W", 1);
    two_columns_draw(&layout->core, left, right);
    for (int is_upper = 0; is_upper <= 1; is_upper++) {
        canvas_gadget(canvas, "reservoir", 0, is_upper ? left->height : 0, (Extent){2, height},
                      "%s reservoir", is_upper ? "upper" : "lower");
        canvas_role(canvas, "The score needs both red reservoirs in one group. They meet only if "
                            "every tile between them is cleared.");
    }
    column_add_tiles(left, "R", height);
    column_add_tiles(right, "R", height);
}

static void draw_with_sub_base(const SumOrderingLayout *layout, ColumnBuilder *left,
                               ColumnBuilder *right) {
    Canvas *canvas = left->canvas;
    const int64_t height = layout->height;
    // The top left tile of the sub-base must be blue, like the foot of the tower that lands on it.
    const char *corner_colour = height % 2 != 0 ? "B" : "R";
    const char *other_colour = height % 2 != 0 ? "R" : "B";
    column_add_alternating(left, corner_colour, other_colour, height);
    assert(!layout->is_for_score || height % 2 == 0);
    column_add_alternating(right, other_colour, layout->is_for_score ? "W" : corner_colour,
                           height - 1);
    column_add_tiles(right, "W", 1);
    two_columns_draw(&layout->core, left, right);
    canvas_gadget(canvas, "sub-base", 0, 0, (Extent){2, height}, "sub-base");
    canvas_role(canvas, "Nothing in this chequerboard can be clicked until the tower lands on it, "
                        "and that needs every tile between them cleared.");
    canvas_gadget(canvas, "tower", 0, left->height, (Extent){1, height + 1}, "tower");
    canvas_role(canvas, "These single tiles are the prize. Once they land on the sub-base, each "
                        "click takes a few and brings the next ones together.");
    column_add_alternating(left, "B", "R", height + 1);
    if (layout->variant_id == GAP_RECTANGLE)
        column_add_tiles(right, "W", height + 1);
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
    for (int is_right = 0; is_right <= 1; is_right++) {
        canvas_gadget(canvas, "tower", is_right ? RIGHT_TOWER : LEFT_TOWER, 0,
                      (Extent){1, height + is_right}, "%s tower", is_right ? "right" : "left");
        canvas_role(canvas,
                    "These single tiles are the prize. They can be clicked only when the two "
                    "towers stand side by side, and that needs every column between them cleared.");
    }
}

// Sets the goal and the scoring. Each variant but the bare core also gets a note of its bounds.
static void write_keys(const SumOrderingLayout *layout, Canvas *canvas) {
    canvas_key(canvas, "goal", "clear");
    canvas_key(canvas, "scoring", "n");
    if (layout->variant_id == REPAIRED || layout->variant_id == PUBLISHED)
        return;
    const GapBounds bounds = sum_ordering_layout_bounds(layout);
    assert(bounds.no < bounds.yes && bounds.yes < INT64_MAX);
    if (layout->is_for_score)
        canvas_key(canvas, "goal", "score %" PRId64, bounds.yes);
    if (layout->scoring.offset > 0)
        canvas_key(canvas, "scoring", "(n-%d)^2", layout->scoring.offset);
    else if (layout->scoring.exponent > 1)
        canvas_key(canvas, "scoring", "n^%d", layout->scoring.exponent);
    canvas_key(canvas, "source-note",
               "a yes-instance %s %" PRId64 "%s, and a no-instance at most %" PRId64,
               layout->is_for_score ? "scores at least" : "can remove all", bounds.yes,
               layout->is_for_score ? "" : " tiles", bounds.no);
}

static void build(const BuildInput *input, Canvas *canvas) {
    SumOrderingLayout layout;
    if (sum_ordering_layout_open(&layout, input, &canvas->error)) {
        ColumnBuilder left = {.canvas = canvas, .x = core_corner(&layout).x};
        ColumnBuilder right = {.canvas = canvas, .x = left.x + 1};
        write_keys(&layout, canvas);
        if (has_reservoirs(&layout))
            draw_with_reservoirs(&layout, &left, &right);
        else if (has_sub_base(&layout))
            draw_with_sub_base(&layout, &left, &right);
        else if (is_wide(&layout))
            draw_wide(&layout, &left, &right);
        else
            two_columns_draw(&layout.core, &left, &right);
    }
    sum_ordering_layout_close(&layout);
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
    // Each tile of the tower takes one click. For a score, one more takes the white tiles.
    if (has_sub_base(layout))
        return add_clicks_downward(moves, layout->height - 1, 1) &&
               samegame_add_click(moves, 0, 0) &&
               (!layout->is_for_score || samegame_add_click(moves, 0, 0));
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
    bool is_core_removed = false;
    const bool added =
        sum_ordering_layout_open(&layout, input, NULL) &&
        two_columns_embed(&layout.core, core_corner(&layout), order, moves, &is_core_removed) &&
        (!is_core_removed || add_clicks_after_core(&layout, moves));
    sum_ordering_layout_close(&layout);
    return added;
}

static void lift(const BuildInput *input, Referee *referee, const MoveList *moves, Witness *order) {
    SumOrderingLayout layout;
    if (sum_ordering_layout_open(&layout, input, NULL))
        two_columns_lift(&layout.core, core_corner(&layout).x + 1, referee, moves, order);
    else
        order->failed = true;
    sum_ordering_layout_close(&layout);
}

// ---- Explaining

static void narrate(Narrator *narrator, Move move) {
    const RemovedTiles removed = narrator_follow_move(narrator, move);
    SumOrderingLayout layout;
    if (!sum_ordering_layout_open(&layout, &narrator->input, NULL))
        narrator->reason.failed = true;
    else if (removed.count > 0 && !two_columns_narrate(&layout.core, narrator, removed)) {
        if (samegame_tiles_taken_from(narrator, "reservoir") == 4 * layout.height)
            narrator_say(
                narrator,
                "All between the reservoirs is gone, so one click takes both, for the score.");
        else if (samegame_tiles_taken_from(narrator, "tower") > 0)
            narrator_say(narrator,
                         "This takes tiles of a tower, and the next ones fall into their place.");
        else
            samegame_narrate_group(narrator, removed);
    }
    sum_ordering_layout_close(&layout);
}

static const Teaching TEACHING = {
    .idea = "In SameGame a click removes a group of one colour, and the tiles above it fall. This "
            "board is two columns of white tiles, with a few red ones. Its base alternates the "
            "colours, and goes only a layer at a time, so the white must arrive in many separate "
            "pieces. Each number is a red stack in the right column, and clicking stacks slides "
            "that column down by their running total. Each target has two gates, which are pairs "
            "of red tiles that meet only at its total, and then let you cut the white. The base "
            "needs a cut at every target.",
    .obstacle = "A target that is skipped leaves the white in too few pieces to clear the base.",
    .credit = "The board is the paper's, rebuilt from its prose without its figures. Except in the "
              "variant published, we have repaired one fault of the text.",
    .narrate = narrate,
};

// `score` takes only the first of these two.
static const hp_key_info RESERVOIR_OPTIONS[] = {
    {"scoring", "n^2, n^C, (n-1)^2, (n-2)^2", "what a group scores"},
    {"height", "2, N", "of a reservoir, in multiples of the core's tiles"}};
static const hp_key_info TOWER_OPTIONS[] = {
    {"height", "60, N", "of the towers; for a score, the default is the least that will do"},
    {"scoring", "n^C, (n-1)^2, (n-2)^2", "what a group scores; with it, the goal is a score"}};
static const hp_key_info RECTANGLE_OPTION[] = {{"height", "60, N", "of the tower"}};

#define COMMON_FIELDS                                                                              \
    .from = &SUM_ORDERING, .to = &SAMEGAME, .size = size, .build = build, .embed = embed,          \
    .lift = lift, .teaching = &TEACHING

const Construction SUM_ORDERING_TO_SAMEGAME[] = {
    {COMMON_FIELDS, .summary = "two columns and two colours, to be cleared",
     .variant_id = REPAIRED},
    {COMMON_FIELDS, .variant = "published",
     .summary = "two columns as we read the paper, without our repair",
     .flaw =
         "a gate stays closed on the base, so some no-instances can be cleared; this board has its "
         "antenna on the right and verifiers of about 7L rows, where the text says left and 6L",
     .variant_id = PUBLISHED},
    {COMMON_FIELDS, .variant = "score", .summary = "two columns and two colours, for a score",
     .options = RESERVOIR_OPTIONS, .option_count = 1, .variant_id = SCORE},
    {COMMON_FIELDS, .variant = "gap-score",
     .summary = "two columns; a yes can score almost twice as much as a no",
     .options = RESERVOIR_OPTIONS, .option_count = 2, .variant_id = GAP_SCORE},
    {COMMON_FIELDS, .variant = "gap-tower",
     .summary = "three colours; only a yes can take a tall tower", .options = TOWER_OPTIONS,
     .option_count = 2, .variant_id = GAP_TOWER},
    {COMMON_FIELDS, .variant = "gap-rectangle",
     .summary = "a rectangle; a yes can take almost four times as many tiles as a no",
     .options = RECTANGLE_OPTION, .option_count = 1, .variant_id = GAP_RECTANGLE},
    {COMMON_FIELDS, .variant = "gap-wide",
     .summary = "two colours, six columns; only a yes can take two tall towers",
     .options = TOWER_OPTIONS, .option_count = 2, .variant_id = GAP_WIDE},
    {0},
};
