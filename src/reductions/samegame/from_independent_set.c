// independent-set to SameGame with about k clicks. The idea is that of Adler, Demaine, Hesterberg,
// Liu and Rudoy, "Clickomania is Hard, Even with Two Colors and Columns". Our reading of their
// boards, which is in strip_board.c, gives wrong answers. The boards of this file replace it, and
// docs/papers/samegame-few-clicks.md has their proofs.
//
// The board is a pile of bands that reach across it. Each of the n vertices is a red *plank* under
// a blue separator. Each edge has a *marker* column, and plain columns lie between the markers. A
// plank is one tile thicker in the marker of each of its edges. On top of the planks lie a red
// dummy, a blue cap that is two tiles thinner in every marker, and a red bridge two rows thick:
//
//     R R R R R     bridge            The middle column is a marker. The dot stands for the two
//     R R R R R                       tiles that the cap lacks there. They make up for the two
//     B B . B B     cap               thicker planks, so the bridge starts level.
//     R R R R R     dummy
//     B B B B B     separator
//     R R R R R     plank
//
// A click on a plank chooses its vertex, and lowers the marker of each of its edges by one row more
// than the plain columns. The bridge holds if a marker sinks by one row. If both ends of an edge
// are chosen, its marker sinks by two and cuts the bridge. The other bands are too thick to be cut.
// The dummy keeps a click on the cap from doing better than a click on a plank.
//
// Each variant forces the player to remove k planks, and then needs the bridge in one piece:
//
// - `score` gives a point a tile, and k + 1 clicks. A huge red *block* stands on the left end of
//   the bridge, and another in the last column, the *gauge*. Every plank is one tile thicker in the
//   gauge, whose block thus sinks to the bridge only once k planks are gone. The goal needs those k
//   planks, and then both blocks in one click.
// - `quadratic-score` gives (n - 2)^2 points for n tiles, and k + 1 clicks. It has a block on each
//   end of the bridge and a third in the gauge, and the goal needs all three in one click. That
//   third block stands on a single blue tile, which stays while the middle block does. So it meets
//   the others only by sinking to the top of a red *post* beside it, and that takes k planks.
// - The default board is to be cleared in k + 3 clicks. On the right of the bands stands a green
//   *wall*, and behind it a red column. A lone green tile on the bridge sinks to the top of the
//   wall only once k planks are gone. One click removes it with the wall, and the red column closes
//   up and joins every red band. The last two clicks must take all the red and then all the blue.
// - `four-colours` adds two yellow tiles and a click for them. That matches the paper's statement
//   of four colours and k + 4 clicks.
//
// If k is 0 the board is a fixed one that is won, and if k is above n a fixed one that is lost.
#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/samegame/planks.h"
#include "reductions/samegame/strip_board.h"

enum { THREE_COLOURS, FOUR_COLOURS, SCORE, QUADRATIC_SCORE };
enum { BRIDGE_HEIGHT = 2 };

typedef struct {
    const Instance *graph;
    const Names *names;
    int variant_id;
    bool has_gauge; // True if the board is played for a score.
    Planks planks;
    bool is_fixed; // True if k is out of range. The fields below are then 0.

    int64_t band_width;
    int64_t plank_height;     // The heights of bands are those in a plain column.
    int64_t separator_height; // The dummy and the cap have this height too.
    // The height of a block, or of the red column behind the wall. It is INT64_MAX if it overflows.
    int64_t block_height;
} BandLayout;

static int64_t dummy_row(const BandLayout *layout) {
    assert(!layout->is_fixed);
    return planks_row(layout->planks, layout->planks.count + 1);
}

// Returns the height of a plain column, up to the top of the bridge.
static int64_t bands_height(const BandLayout *layout) {
    return saturating_add(dummy_row(layout), 2 * layout->separator_height + BRIDGE_HEIGHT);
}

// Returns the row on which the block in the gauge starts. No column is higher without its block.
static int64_t gauge_height(const BandLayout *layout) {
    assert(layout->has_gauge);
    const Planks planks = layout->planks;
    return saturating_add(bands_height(layout),
                          layout->variant_id == SCORE ? planks.k - 1 : planks.count);
}

static BandLayout layout_of(const BuildInput *input) {
    const Instance *graph = input->instance;
    const int variant_id = input->construction->variant_id;
    const int64_t n = graph->element_count;
    const int64_t edges = (int64_t)graph->rows.count;
    BandLayout layout = {.graph = graph,
                         .names = input->names,
                         .variant_id = variant_id,
                         .has_gauge = variant_id == SCORE || variant_id == QUADRATIC_SCORE,
                         .planks = {.count = n, .k = graph->k},
                         .is_fixed = graph->k < 1 || graph->k > n};
    if (layout.is_fixed)
        return layout;
    // A marker is out of step with the plain columns by up to two rows, and the gauge by up to n
    // rows. That must cut no band.
    layout.separator_height = layout.has_gauge ? n + 3 : 3;
    if (variant_id == SCORE) {
        // The left block and the gauge each take a column more.
        layout.band_width = 2 * edges + 3;
        // A plank is worth more than all the thin bands together, and a block more than all bands.
        layout.plank_height = layout.separator_height * (n + 5);
        layout.block_height =
            saturating_multiply(layout.plank_height, saturating_multiply(layout.band_width, n + 1));
    } else if (variant_id == QUADRATIC_SCORE) {
        layout.band_width = 2 * edges + 4; // The post takes one more column.
        layout.plank_height = layout.separator_height;
    } else {
        layout.band_width = 2 * edges + 1;
        // The thin bands and the bridge have this many rows in all, and a plank has more.
        const int64_t thin_rows = (n + 2) * layout.separator_height + BRIDGE_HEIGHT;
        layout.plank_height = thin_rows + 1;
        // The red column is as high as the bands will be once k planks are gone.
        layout.block_height = (n - graph->k) * layout.plank_height + thin_rows;
    }
    layout.planks.spacing = layout.plank_height + layout.separator_height;
    // A block has at least three times as many tiles as there are outside the blocks.
    if (variant_id == QUADRATIC_SCORE)
        layout.block_height = saturating_multiply(3 * layout.band_width, gauge_height(&layout));
    return layout;
}

// Returns the marker column of an edge. Edges count from 0.
static int64_t marker_column(const BandLayout *layout, size_t edge) {
    return 2 * (int64_t)edge + (layout->has_gauge ? 2 : 1);
}

// Returns the height of the post, which stands on the bridge in the column before the gauge.
static int64_t post_height(const BandLayout *layout) {
    assert(layout->variant_id == QUADRATIC_SCORE);
    return layout->planks.count - layout->planks.k + 1;
}

// ---- The board

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    (void)error;
    const BandLayout layout = layout_of(input);
    if (layout.is_fixed) {
        *extent = (Extent){1, 1};
    } else if (layout.has_gauge) {
        *extent =
            (Extent){layout.band_width, saturating_add(gauge_height(&layout), layout.block_height)};
    } else {
        // The wall, the red column and any yellow one are on the right. The green tile is on top.
        const int64_t extra_columns = layout.variant_id == FOUR_COLOURS ? 3 : 2;
        *extent = (Extent){layout.band_width + extra_columns, bands_height(&layout) + 1};
    }
    return true;
}

// Draws what lies on the dummy in the gauge, which the planks have raised by n rows.
static void draw_gauge_top(const BandLayout *layout, ColumnBuilder *column) {
    if (layout->variant_id == SCORE) {
        // The cap takes back all but k + 1 of those rows. Once k planks are gone, the block starts
        // beside the upper row of the bridge.
        column_add_tiles(column, "B",
                         layout->separator_height - (layout->planks.count - layout->planks.k - 1));
    } else {
        // The red tile keeps the single blue one off the cap. Once k planks are gone, the block
        // starts beside the top tile of the post.
        column_add_tiles(column, "B", layout->separator_height);
        column_add_alternating(column, "R", "B", 2);
    }
    assert(column->height == gauge_height(layout));
    column_add_tiles(column, "R", layout->block_height);
}

// Draws whatever stands on the bridge in this column: a block, the post or the green tile.
static void draw_above_bridge(const BandLayout *layout, ColumnBuilder *column) {
    const int64_t columns_to_right = layout->band_width - 1 - column->x;
    const bool has_post = layout->variant_id == QUADRATIC_SCORE;
    if (!layout->has_gauge)
        column_add_tiles(column, "G", columns_to_right == 0 ? 1 : 0);
    else if (column->x == 0 || (has_post && columns_to_right == 2))
        column_add_tiles(column, "R", layout->block_height);
    else if (has_post && columns_to_right == 1)
        column_add_tiles(column, "R", post_height(layout));
}

// Draws one column of the bands, with what stands on it.
static void draw_band_column(const BandLayout *layout, int64_t x, Canvas *canvas) {
    const Rows *edges = &layout->graph->rows;
    const bool is_gauge = layout->has_gauge && x == layout->band_width - 1;
    const int64_t from_first_marker = x - marker_column(layout, 0);
    const bool is_marker = from_first_marker >= 0 && from_first_marker % 2 == 0 &&
                           x < marker_column(layout, edges->count);
    const Row edge = is_marker ? rows_get(edges, (size_t)from_first_marker / 2) : (Row){0};

    ColumnBuilder column = {.canvas = canvas, .x = x};
    for (int64_t vertex = 1; vertex <= layout->planks.count; vertex++) {
        const bool is_thicker = is_gauge || row_contains(edge, vertex);
        column_add_tiles(&column, "R", layout->plank_height + (is_thicker ? 1 : 0));
        column_add_tiles(&column, "B", layout->separator_height);
    }
    column_add_tiles(&column, "R", layout->separator_height); // This is the dummy.
    if (is_gauge) {
        draw_gauge_top(layout, &column);
        return;
    }
    column_add_tiles(&column, "B", layout->separator_height - (is_marker ? 2 : 0));
    column_add_tiles(&column, "R", BRIDGE_HEIGHT);
    assert(column.height == bands_height(layout) && "the bridge starts level");
    draw_above_bridge(layout, &column);
}

static void label_bands(const BandLayout *layout, Canvas *canvas) {
    const int64_t vertices = layout->planks.count;
    const int64_t edges = (int64_t)layout->graph->rows.count;
    for (int64_t vertex = 1; vertex <= vertices; vertex++) {
        const Phrase name = vertex_name(layout->names, vertex);
        canvas_gadget(canvas, "plank", 0, planks_row(layout->planks, vertex),
                      (Extent){layout->band_width, layout->plank_height}, "%s", name.text);
        canvas_role(canvas,
                    "A click on this red plank chooses %s, and you must make %" PRId64
                    " such clicks. The plank is a tile thicker in the column of each of its edges, "
                    "so those sink a row further than the rest.",
                    name.text, layout->planks.k);
        canvas_role(canvas, "%s", parts_note(&layout->names->elements, vertex));
    }
    for (int64_t edge = 0; edge < edges; edge++) {
        const int64_t *ends = rows_get(&layout->graph->rows, (size_t)edge).items;
        canvas_gadget(canvas, "edge", marker_column(layout, (size_t)edge), dummy_row(layout),
                      (Extent){1, 2 * layout->separator_height}, "%s",
                      edge_name(layout->names, ends[0], ends[1]).text);
        canvas_role(canvas,
                    "This column keeps you from choosing both %s and %s. It sinks by one extra row "
                    "for each of them, and two extra rows cut the bridge above it.",
                    vertex_name(layout->names, ends[0]).text,
                    vertex_name(layout->names, ends[1]).text);
        canvas_wire(canvas, ends[0] - 1, vertices + edge);
        canvas_wire(canvas, ends[1] - 1, vertices + edge);
    }
    canvas_gadget(canvas, "bridge", 0, bands_height(layout) - BRIDGE_HEIGHT,
                  (Extent){layout->band_width, BRIDGE_HEIGHT}, "bridge");
    canvas_role(canvas,
                "The bridge is two rows thick, so it holds if a column sinks one extra row, and "
                "breaks at two. You have only one click for it, so it must stay whole.");
}

static void label_block(const BandLayout *layout, int64_t x, int64_t y, const char *side,
                        Canvas *canvas) {
    canvas_gadget(canvas, "block", x, y, (Extent){1, layout->block_height}, "%s block", side);
    canvas_role(canvas, "This block is so large that the goal needs it in the last click, together "
                        "with every other block. Only a whole bridge joins them.");
}

// Labels the parts of a board that is played for a score.
static void label_blocks_and_gauge(const BandLayout *layout, Canvas *canvas) {
    const int64_t gauge = layout->band_width - 1;
    const int64_t row = bands_height(layout);
    label_block(layout, 0, row, "left", canvas);
    if (layout->variant_id == QUADRATIC_SCORE) {
        label_block(layout, gauge - 2, row, "middle", canvas);
        canvas_gadget(canvas, "post", gauge - 1, row, (Extent){1, post_height(layout)}, "post");
        canvas_role(canvas,
                    "The right block can join the bridge only by sinking to the top of this post.");
    }
    canvas_gadget(canvas, "gauge", gauge, 0, (Extent){1, gauge_height(layout)}, "gauge");
    canvas_role(canvas,
                "This column counts your choices. Every plank is a tile thicker here, so the right "
                "block sinks into place only once %" PRId64 " planks are gone.",
                layout->planks.k);
    label_block(layout, gauge, gauge_height(layout), "right", canvas);
}

// Draws the green wall, the red column behind it, and any yellow tiles.
static void draw_wall(const BandLayout *layout, Canvas *canvas) {
    const int64_t x = layout->band_width;
    column_add_tiles(&(ColumnBuilder){.canvas = canvas, .x = x}, "G", layout->block_height + 1);
    column_add_tiles(&(ColumnBuilder){.canvas = canvas, .x = x + 1}, "R", layout->block_height);
    if (layout->variant_id == FOUR_COLOURS)
        column_add_tiles(&(ColumnBuilder){.canvas = canvas, .x = x + 2}, "Y", 2);
    canvas_gadget(canvas, "wall", x, 0, (Extent){2, layout->block_height + 1}, "wall");
    canvas_role(canvas,
                "This green wall counts your choices. The lone green tile on the bridge sinks to "
                "it only once %" PRId64 " planks are gone. When the wall goes, the red column "
                "behind it closes up and joins all the red bands.",
                layout->planks.k);
}

static int64_t click_limit(const BandLayout *layout) {
    if (layout->has_gauge)
        return layout->planks.k + 1;
    return layout->planks.k + (layout->variant_id == FOUR_COLOURS ? 4 : 3);
}

static void build(const BuildInput *input, Canvas *canvas) {
    const BandLayout layout = layout_of(input);
    canvas_key(canvas, "goal", "clear");
    canvas_key(canvas, "scoring", layout.variant_id == QUADRATIC_SCORE ? "(n-2)^2" : "n");
    if (layout.is_fixed) {
        planks_draw_board_for_extreme_k(layout.planks, canvas);
        return;
    }
    for (int64_t x = 0; x < layout.band_width; x++)
        draw_band_column(&layout, x, canvas);
    label_bands(&layout, canvas);
    if (layout.has_gauge)
        label_blocks_and_gauge(&layout, canvas);
    if (layout.variant_id == SCORE) {
        const int64_t plank_tiles = layout.plank_height * layout.band_width;
        canvas_key(canvas, "goal", "score %" PRId64,
                   2 * layout.block_height + layout.planks.k * plank_tiles);
    } else if (layout.variant_id == QUADRATIC_SCORE) {
        const int64_t root = 3 * layout.block_height - 2;
        canvas_key(canvas, "goal", "score %" PRId64, root * root);
    } else {
        draw_wall(&layout, canvas);
    }
    canvas_key(canvas, "moves", "%" PRId64, click_limit(&layout));
}

// ---- Embedding and lifting

// Adds the clicks that follow those on the k planks. Returns false if memory ran out.
static bool add_last_clicks(const BandLayout *layout, MoveList *moves) {
    if (layout->has_gauge) {
        const int64_t bridge_row =
            bands_height(layout) - layout->planks.k * layout->plank_height - BRIDGE_HEIGHT;
        return samegame_add_click(moves, 0, bridge_row);
    }
    // The first click takes the wall. The second takes the red, whose column has moved to its
    // place.
    for (int click = 0; click < 2; click++)
        if (!samegame_add_click(moves, layout->band_width, 0))
            return false;
    // The blue is left, and after it any yellow.
    if (!samegame_add_click(moves, 0, 0))
        return false;
    return layout->variant_id != FOUR_COLOURS || samegame_add_click(moves, 0, 0);
}

static bool embed(const BuildInput *input, const Witness *witness, MoveList *moves) {
    const BandLayout layout = layout_of(input);
    if (layout.is_fixed)
        return true;
    if (!planks_embed(layout.planks, witness, moves))
        return false;
    // The last clicks are aimed at a board that has lost k planks.
    return (int64_t)moves->count < layout.planks.k || add_last_clicks(&layout, moves);
}

static void lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    const BandLayout layout = layout_of(input);
    if (!layout.is_fixed)
        planks_lift(layout.planks, referee, moves, witness, input->memory);
}

// ---- Explaining

static void narrate(Narrator *narrator, Move move) {
    const RemovedTiles removed = narrator_follow_move(narrator, move);
    if (removed.count == 0)
        return;
    const bool is_red = span_is(span_of(samegame_colour_word(narrator, removed.colour)), "red");
    const bool takes_bridge = is_red && samegame_tiles_taken_from(narrator, "bridge") > 0;
    if (!takes_bridge &&
        planks_narrate_choice(narrator,
                              "the column of that edge sinks two extra rows and cuts the bridge"))
        return;
    samegame_narrate_group(narrator, removed);
    if (takes_bridge && planks_have_cut(narrator))
        narrator_say(narrator, "The bridge is cut, so a part of it stays behind.");
    else if (takes_bridge)
        narrator_say(narrator, "No two chosen vertices are joined, so the bridge is whole, and "
                               "goes with all that touches it.");
    else if (!is_red && samegame_tiles_taken_from(narrator, "wall") > 0)
        narrator_say(narrator,
                     "With the wall gone, the red column behind it closes up against the bands.");
}

static const Teaching TEACHING = {
    .idea = "In SameGame a click removes a group of one colour, and the tiles above it fall. Each "
            "vertex is a red plank, and you have just enough clicks to take k of them and then one "
            "large group of each colour that the goal needs. Each edge is a column that sinks one "
            "extra row when either of its ends is taken. If both are, it cuts the red bridge on "
            "top, and the red is no longer one group.",
    .obstacle = "The last clicks win only if k planks are gone and the bridge is whole, and two "
                "planks with an edge between them would cut the bridge.",
    .credit = "The idea is the paper's. Our reading of its board gives wrong answers, so this "
              "board is ours.",
    .narrate = narrate,
};

#define COMMON_FIELDS                                                                              \
    .from = &INDEPENDENT_SET, .to = &SAMEGAME, .size = size, .build = build, .embed = embed,       \
    .lift = lift, .teaching = &TEACHING
#define STRIP_FIELDS(id)                                                                           \
    .from = &INDEPENDENT_SET, .to = &SAMEGAME, .size = strip_board_size,                           \
    .build = strip_board_build, .embed = strip_board_embed, .lift = strip_board_lift,              \
    .options = STRIP_OPTIONS[id], .option_count = STRIP_OPTION_COUNT, .variant_id = (id),          \
    .teaching = &STRIP_BOARD_TEACHING, .flaw_kind = FLAW_IN_OUR_READING

const Construction INDEPENDENT_SET_TO_SAMEGAME[] = {
    {COMMON_FIELDS, .summary = "three colours, to be cleared in k + 3 clicks",
     .variant_id = THREE_COLOURS},
    {COMMON_FIELDS, .variant = "score", .summary = "two colours, a point a tile, k + 1 clicks",
     .variant_id = SCORE},
    {COMMON_FIELDS, .variant = "four-colours",
     .summary = "four colours, to be cleared in k + 4 clicks, as the paper states",
     .variant_id = FOUR_COLOURS},
    {COMMON_FIELDS, .variant = "quadratic-score",
     .summary = "two colours, (n-2)^2 points a group, k + 1 clicks", .variant_id = QUADRATIC_SCORE},
    {STRIP_FIELDS(STRIPS_SCORE), .variant = "published-score", .sound_variant = "score",
     .summary = "our reading of the paper's board for a score",
     .flaw = "in our reading of the text, strips join the cut winning block up again, so some "
             "no-instances can be won"},
    {STRIP_FIELDS(STRIPS_CLEAR), .variant = "published-clear", .sound_variant = "four-colours",
     .summary = "our reading of the paper's board to be cleared",
     .flaw = "in our reading of the text, a sunken marker strands red tiles, so some "
             "yes-instances cannot be cleared"},
    {STRIP_FIELDS(STRIPS_PATCHED), .variant = "patched-score", .sound_variant = "score",
     .summary = "our reading of the paper's board for a score, patched with a blue band",
     .flaw = "in our reading of the text, k - 1 planks can be worth as much as k, so some large "
             "no-instances can be won"},
    {0},
};
