// independent-set to SameGame with about k clicks. The idea is that of Adler, Demaine, Hesterberg,
// Liu and Rudoy, "Clickomania is Hard, Even with Two Colors and Columns". Their boards fail as the
// paper's text describes them, and these replace them.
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
#include "reductions/samegame/column.h"

enum { THREE_COLOURS, FOUR_COLOURS, SCORE };
enum { BRIDGE_HEIGHT = 2 };

typedef struct {
    const Instance *graph;
    int variant_id;
    int64_t vertex_count, k;
    bool is_fixed; // True if k is out of range. The fields below are then 0.

    int64_t band_width;
    int64_t plank_height;     // The heights of bands are those in a plain column.
    int64_t separator_height; // The dummy and the cap have this height too.
    // The height of a block, or of the red column behind the wall. It is INT64_MAX if it overflows.
    int64_t block_height;
} PlankLayout;

static PlankLayout layout_of(const BuildInput *input) {
    const Instance *graph = input->instance;
    const int64_t n = graph->element_count;
    const int64_t edges = (int64_t)graph->rows.count;
    PlankLayout layout = {.graph = graph,
                          .variant_id = input->construction->variant_id,
                          .vertex_count = n,
                          .k = graph->k,
                          .is_fixed = graph->k < 1 || graph->k > n};
    if (layout.is_fixed)
        return layout;
    if (layout.variant_id == SCORE) {
        // The left block and the gauge each take a column more.
        layout.band_width = 2 * edges + 3;
        // The gauge is out of step with the other columns by up to n rows, which must cut no band.
        layout.separator_height = n + 3;
        // A plank is worth more than all the thin bands together, and a block more than all bands.
        layout.plank_height = layout.separator_height * (n + 5);
        layout.block_height =
            saturating_multiply(layout.plank_height, saturating_multiply(layout.band_width, n + 1));
    } else {
        layout.band_width = 2 * edges + 1;
        // A marker is out of step with the plain columns by up to two rows.
        layout.separator_height = 3;
        // The thin bands and the bridge have this many rows in all, and a plank has more.
        const int64_t thin_rows = (n + 2) * layout.separator_height + BRIDGE_HEIGHT;
        layout.plank_height = thin_rows + 1;
        // The red column is as high as the bands will be once k planks are gone.
        layout.block_height = (n - layout.k) * layout.plank_height + thin_rows;
    }
    return layout;
}

// Returns the lowest row of a vertex's plank in a plain column. Vertices count from 1, and n + 1
// stands for the dummy.
static int64_t plank_row(const PlankLayout *layout, int64_t vertex) {
    assert(!layout->is_fixed && vertex >= 1 && vertex <= layout->vertex_count + 1);
    return saturating_multiply(vertex - 1, layout->plank_height + layout->separator_height);
}

static int64_t dummy_row(const PlankLayout *layout) {
    return plank_row(layout, layout->vertex_count + 1);
}

// Returns the height of a plain column, up to the top of the bridge.
static int64_t bands_height(const PlankLayout *layout) {
    return saturating_add(dummy_row(layout), 2 * layout->separator_height + BRIDGE_HEIGHT);
}

// Returns the marker column of an edge. Edges count from 0.
static int64_t marker_column(const PlankLayout *layout, size_t edge) {
    return 2 * (int64_t)edge + (layout->variant_id == SCORE ? 2 : 1);
}

// ---- The board

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    (void)error;
    const PlankLayout layout = layout_of(input);
    if (layout.is_fixed) {
        *extent = (Extent){1, 1};
    } else if (layout.variant_id == SCORE) {
        // The gauge is the highest column. Its cap ends k + 1 rows above the others, and it has no
        // bridge.
        const int64_t under_block =
            saturating_add(bands_height(&layout), layout.k + 1 - BRIDGE_HEIGHT);
        *extent = (Extent){layout.band_width, saturating_add(under_block, layout.block_height)};
    } else {
        // The wall, the red column and any yellow one are on the right. The green tile is on top.
        const int64_t extra_columns = layout.variant_id == FOUR_COLOURS ? 3 : 2;
        *extent = (Extent){layout.band_width + extra_columns, bands_height(&layout) + 1};
    }
    return true;
}

// Draws one column of the bands, with the block or the green tile that stands on it.
static void draw_band_column(const PlankLayout *layout, int64_t x, Canvas *canvas) {
    const bool is_last = x == layout->band_width - 1;
    const bool is_gauge = layout->variant_id == SCORE && is_last;
    const int64_t from_first_marker = x - marker_column(layout, 0);
    const bool is_marker = !is_gauge && from_first_marker >= 0 && from_first_marker % 2 == 0;
    const Row edge =
        is_marker ? rows_get(&layout->graph->rows, (size_t)from_first_marker / 2) : (Row){0};

    ColumnBuilder column = {.canvas = canvas, .x = x};
    for (int64_t vertex = 1; vertex <= layout->vertex_count; vertex++) {
        const bool is_thicker = is_gauge || row_contains(edge, vertex);
        column_add_tiles(&column, "R", layout->plank_height + (is_thicker ? 1 : 0));
        column_add_tiles(&column, "B", layout->separator_height);
    }
    column_add_tiles(&column, "R", layout->separator_height); // This is the dummy.

    if (is_gauge) {
        // The planks have raised the gauge by n rows, and its cap takes back all but k + 1 of them.
        // Once k planks are gone, the block starts beside the upper row of the bridge.
        column_add_tiles(&column, "B",
                         layout->separator_height - (layout->vertex_count - layout->k - 1));
        column_add_tiles(&column, "R", layout->block_height);
        return;
    }
    column_add_tiles(&column, "B", layout->separator_height - (is_marker ? 2 : 0));
    column_add_tiles(&column, "R", BRIDGE_HEIGHT);
    assert(column.height == bands_height(layout) && "the bridge starts level");
    if (layout->variant_id == SCORE && x == 0)
        column_add_tiles(&column, "R", layout->block_height);
    if (layout->variant_id != SCORE && is_last)
        column_add_tiles(&column, "G", 1);
}

static void label_bands(const PlankLayout *layout, Canvas *canvas) {
    for (int64_t vertex = 1; vertex <= layout->vertex_count; vertex++)
        canvas_gadget(canvas, 0, plank_row(layout, vertex),
                      (Extent){layout->band_width, layout->plank_height}, "vertex %s",
                      label_shown(&layout->graph->labels, vertex).text);
    for (size_t edge = 0; edge < layout->graph->rows.count; edge++) {
        const int64_t *ends = rows_get(&layout->graph->rows, edge).items;
        canvas_gadget(canvas, marker_column(layout, edge), dummy_row(layout),
                      (Extent){1, 2 * layout->separator_height}, "edge %s-%s",
                      label_shown(&layout->graph->labels, ends[0]).text,
                      label_shown(&layout->graph->labels, ends[1]).text);
    }
    canvas_gadget(canvas, 0, bands_height(layout) - BRIDGE_HEIGHT,
                  (Extent){layout->band_width, BRIDGE_HEIGHT}, "bridge");
}

// Draws the green wall, the red column behind it, and any yellow tiles.
static void draw_wall(const PlankLayout *layout, Canvas *canvas) {
    const int64_t x = layout->band_width;
    column_add_tiles(&(ColumnBuilder){.canvas = canvas, .x = x}, "G", layout->block_height + 1);
    column_add_tiles(&(ColumnBuilder){.canvas = canvas, .x = x + 1}, "R", layout->block_height);
    if (layout->variant_id == FOUR_COLOURS)
        column_add_tiles(&(ColumnBuilder){.canvas = canvas, .x = x + 2}, "Y", 2);
    canvas_gadget(canvas, x, 0, (Extent){2, layout->block_height + 1}, "wall");
}

// Draws a board of one cell. Empty, it is cleared already, and a single tile cannot be clicked.
static void draw_fixed_board(bool is_won, Canvas *canvas) {
    if (is_won) {
        canvas_key(canvas, "source-note", "k is 0, so this is a fixed won board");
        return;
    }
    column_add_tiles(&(ColumnBuilder){.canvas = canvas, .x = 0}, "R", 1);
    canvas_key(canvas, "source-note",
               "k is above the number of vertices, so this is a fixed lost board");
}

static int64_t click_limit(const PlankLayout *layout) {
    if (layout->variant_id == SCORE)
        return layout->k + 1;
    return layout->k + (layout->variant_id == FOUR_COLOURS ? 4 : 3);
}

static void build(const BuildInput *input, Canvas *canvas) {
    const PlankLayout layout = layout_of(input);
    canvas_key(canvas, "goal", "clear");
    canvas_key(canvas, "scoring", "n");
    if (layout.is_fixed) {
        draw_fixed_board(layout.k < 1, canvas);
        return;
    }
    for (int64_t x = 0; x < layout.band_width; x++)
        draw_band_column(&layout, x, canvas);
    label_bands(&layout, canvas);
    if (layout.variant_id == SCORE)
        canvas_key(canvas, "goal", "score %" PRId64,
                   2 * layout.block_height + layout.k * layout.plank_height * layout.band_width);
    else
        draw_wall(&layout, canvas);
    canvas_key(canvas, "moves", "%" PRId64, click_limit(&layout));
}

// ---- Embedding and lifting

// Adds the clicks that follow those on the k planks. Returns false if memory ran out.
static bool add_last_clicks(const PlankLayout *layout, MoveList *moves) {
    if (layout->variant_id == SCORE) {
        const int64_t bridge_row =
            bands_height(layout) - layout->k * layout->plank_height - BRIDGE_HEIGHT;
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

// A witness may name more than k vertices, and only the first k are used. Their planks are clicked
// from the top down, so that each is still in the rows where it was drawn.
static bool embed(const BuildInput *input, const Witness *witness, MoveList *moves) {
    const PlankLayout layout = layout_of(input);
    if (layout.is_fixed)
        return true;
    assert((int64_t)witness->number_count >= layout.k);
    Witness first_k = *witness;
    first_k.number_count = (size_t)layout.k;
    bool *is_chosen = witness_to_flags(&first_k, layout.vertex_count);
    bool added = is_chosen != NULL;
    for (int64_t vertex = layout.vertex_count; added && vertex >= 1; vertex--)
        if (is_chosen[vertex])
            added = samegame_add_click(moves, 0, plank_row(&layout, vertex));
    memory_free(is_chosen);
    added = added && add_last_clicks(&layout, moves);
    assert(!added || (int64_t)moves->count == click_limit(&layout));
    return added;
}

enum { PLANK_GONE = -1 };

// Follows the bottom left tile of each plank as the moves are replayed. The clicks alone would not
// show which planks go, since two planks can join and then go in one click.
typedef struct {
    EventSink sink;
    int64_t vertex_count;
    int64_t *rows; // The row of each vertex's tile, or PLANK_GONE. Vertices count from 1.
    int64_t gone_count;
} PlankTracker;

static void track_planks(EventSink *sink, Event event) {
    PlankTracker *tracker = (PlankTracker *)sink;
    if (event.kind == HP_EVENT_STEP_ENDED || event.at.x != 0)
        return;
    for (int64_t vertex = 1; vertex <= tracker->vertex_count; vertex++) {
        if (tracker->rows[vertex] != event.at.y)
            continue;
        tracker->rows[vertex] = event.kind == HP_EVENT_MOVED ? event.to.y : PLANK_GONE;
        if (event.kind == HP_EVENT_REMOVED)
            tracker->gone_count++;
    }
}

// The independent set is the vertices whose planks are gone, at the first move when k or more are.
static void lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    const PlankLayout layout = layout_of(input);
    if (layout.is_fixed)
        return;
    int64_t *rows = memory_alloc(input->memory, (size_t)layout.vertex_count + 1, sizeof *rows);
    witness->failed = !rows;
    if (!rows)
        return;
    for (int64_t vertex = 1; vertex <= layout.vertex_count; vertex++)
        rows[vertex] = plank_row(&layout, vertex);
    PlankTracker tracker = {
        .sink = {track_planks}, .vertex_count = layout.vertex_count, .rows = rows};
    for (size_t i = 0; i < moves->count && tracker.gone_count < layout.k; i++)
        construction_replay_move(referee, moves_get(moves, i), &tracker.sink);
    for (int64_t vertex = 1; vertex <= layout.vertex_count; vertex++)
        if (rows[vertex] == PLANK_GONE)
            rows_add(witness, vertex);
    memory_free(rows);
}

#define COMMON_FIELDS                                                                              \
    .from = &INDEPENDENT_SET, .to = &SAMEGAME, .size = size, .build = build, .embed = embed,       \
    .lift = lift

const Construction INDEPENDENT_SET_TO_SAMEGAME[] = {
    {COMMON_FIELDS, .summary = "three colours, to be cleared in k + 3 clicks",
     .variant_id = THREE_COLOURS},
    {COMMON_FIELDS, .variant = "score", .summary = "two colours, a point a tile, k + 1 clicks",
     .variant_id = SCORE},
    {COMMON_FIELDS, .variant = "four-colours", .summary = "the paper's statement: k + 4 clicks",
     .variant_id = FOUR_COLOURS},
    {0},
};
