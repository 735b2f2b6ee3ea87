// Our reading of the boards in Section 7 of Adler, Demaine, Hesterberg, Liu and Rudoy, "Clickomania
// is Hard, Even with Two Colors and Columns". All three variants give wrong answers, which
// docs/papers/samegame-few-clicks.md explains. The letters are the paper's.
//
//     R R . . . . . R R     infinity blocks, each c wide and Psi high
//     R R . . . . . B B
//     R R R R R R R R R     winning block, w wide and 2h high, and on its right the strip column
//     R R R R R R R B B
//     B B B B B B B B B     separator section: strips of one row, in the two colours by turns
//     R R R R R R R R R
//     B B B B B B B R R     the plank's block, c wide and 4h high
//     R R R R R R R R R
//     B B B R B B B R R     an identification marker, 2h high
//     R R R R R R R R R     vertex plank, w + c wide and 2hn high
//
// A click on a plank takes the red strips that touch it too. It is meant to lower a column by 2h
// rows more than the plank's height, a marker by 3h, and the strip column by 4h. So the right
// infinity block reaches the winning block after k planks, and two markers of one edge cut that.
//
// The board to be cleared has no left infinity block, and its strip column is green and yellow. On
// its right stand a green column and a red one. The patched board is the score board with a blue
// band under the winning block and the strip column.
#include "reductions/samegame/strip_board.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/samegame/planks.h"

enum {
    BLOCK_WIDTH = 11,      // The paper's c.
    MARKER_SPACING = 8,    // The paper's b.
    SIDE_COLUMN_WIDTH = 3, // The width of the green column, and of the red one.
};

enum { PLANK_STRIP, COLUMN_STRIP, PARITY, K_EQUALS_N }; // The indices of the options.

#define PLANK_STRIP_OPTION                                                                         \
    { "plank-strip", "red, blue", "the strip that lies on a plank" }
#define COLUMN_STRIP_OPTION(colours)                                                               \
    { "column-strip", colours, "the lowest of the strip column" }
#define PARITY_OPTION(parities)                                                                    \
    { "parity", parities, "of the paper's height h" }
#define K_EQUALS_N_OPTION                                                                          \
    { "k-equals-n", "fixed, full", "the board if all vertices are asked for" }

const hp_key_info STRIP_OPTIONS[][STRIP_OPTION_COUNT] = {
    [STRIPS_SCORE] = {PLANK_STRIP_OPTION, COLUMN_STRIP_OPTION("blue, red"),
                      PARITY_OPTION("odd, even"), K_EQUALS_N_OPTION},
    [STRIPS_CLEAR] = {PLANK_STRIP_OPTION, COLUMN_STRIP_OPTION("green, yellow"),
                      PARITY_OPTION("odd, even"), K_EQUALS_N_OPTION},
    [STRIPS_PATCHED] = {PLANK_STRIP_OPTION, COLUMN_STRIP_OPTION("blue, red"),
                        PARITY_OPTION("even, odd"), K_EQUALS_N_OPTION},
};

typedef struct {
    const Instance *graph;
    const Names *names;
    bool is_for_clearing;
    bool is_fixed; // True if the answer is obvious, so that the board is a fixed one.
    Planks planks;
    // The colours of the strips in a separator section and in the strip column, lowest first.
    const char *separator_colours[2], *column_colours[2];

    int64_t h, w;
    int64_t band_height; // The height of the patch's blue band, or 0.
    // These are INT64_MAX if they overflow.
    int64_t winning_row; // The lowest row of the winning block and of the strip column.
    int64_t psi;
} StripLayout;

static int64_t pile_width(const StripLayout *layout) {
    return layout->w + BLOCK_WIDTH;
}

static int64_t plank_height(const StripLayout *layout) {
    return 2 * layout->h * layout->planks.count;
}

static int64_t strip_column_height(const StripLayout *layout) {
    return 2 * layout->h * (layout->planks.k + 1) - 1;
}

// Returns the height of the green column. The red one is 2hk - 1 rows lower.
static int64_t green_height(const StripLayout *layout) {
    return layout->winning_row - layout->planks.k * plank_height(layout);
}

static int64_t marker_column(size_t edge) {
    return MARKER_SPACING * (int64_t)edge + BLOCK_WIDTH + 1;
}

// Reads the options, and works out the layout. It fails only if an option is bad.
static bool layout_read(StripLayout *layout, const BuildInput *input, hp_error *error) {
    const int variant_id = input->construction->variant_id;
    int choices[STRIP_OPTION_COUNT] = {0};
    for (int i = 0; i < STRIP_OPTION_COUNT; i++) {
        const hp_key_info *option = &STRIP_OPTIONS[variant_id][i];
        if (!keys_read_choice(input->options, option->name, option->values, &choices[i], error))
            return false;
    }
    const Instance *graph = input->instance;
    const int64_t n = graph->element_count;
    const bool is_for_clearing = variant_id == STRIPS_CLEAR;
    const bool is_odd = (choices[PARITY] == 0) != (variant_id == STRIPS_PATCHED);
    const int64_t h = (n % 2 == 1) == is_odd ? n : n + 1;
    // If k is n, the paper's Lemma 5 only looks for an edge, and builds no board. By default the
    // score boards do the same, since their full boards would use up the time of `check`.
    const int64_t largest_k = choices[K_EQUALS_N] == 0 ? n - 1 : n;
    *layout = (StripLayout){.graph = graph,
                            .names = input->names,
                            .is_for_clearing = is_for_clearing,
                            .is_fixed = graph->k < 1 || graph->k > largest_k,
                            .planks = {n, graph->k, h * (6 * n + 4)},
                            .h = h,
                            .w = marker_column(graph->rows.count),
                            .band_height = variant_id == STRIPS_PATCHED ? 4 * h : 0};
    layout->separator_colours[choices[PLANK_STRIP]] = "R";
    layout->separator_colours[1 - choices[PLANK_STRIP]] = "B";
    layout->column_colours[choices[COLUMN_STRIP]] = is_for_clearing ? "G" : "B";
    layout->column_colours[1 - choices[COLUMN_STRIP]] = is_for_clearing ? "Y" : "R";
    if (layout->is_fixed)
        return true;
    const int64_t pile_height = planks_row(layout->planks, n + 1);
    layout->winning_row = saturating_add(pile_height, layout->band_height);
    // Psi is the number of tiles in the pile, the winning block and the strip column.
    layout->psi = saturating_add(saturating_multiply(pile_height, pile_width(layout)),
                                 2 * h * layout->w + BLOCK_WIDTH * strip_column_height(layout));
    return true;
}

// Returns the layout of an input that strip_board_size has accepted.
static StripLayout layout_of(const BuildInput *input) {
    StripLayout layout = {0};
    const bool is_read = layout_read(&layout, input, NULL);
    assert(is_read);
    (void)is_read;
    return layout;
}

// ---- The board

bool strip_board_size(const BuildInput *input, Extent *extent, hp_error *error) {
    StripLayout layout;
    if (!layout_read(&layout, input, error))
        return false;
    *extent = (Extent){1, 1};
    if (layout.is_fixed)
        return true;
    extent->width = pile_width(&layout) + (layout.is_for_clearing ? 2 * SIDE_COLUMN_WIDTH : 0);
    extent->height = saturating_add(saturating_add(layout.winning_row, layout.psi),
                                    strip_column_height(&layout));
    return true;
}

// Draws one column of the planks and their separator sections, and what lies on them as far as the
// infinity blocks.
static void draw_column(const StripLayout *layout, int64_t x, Canvas *canvas) {
    const int64_t h = layout->h;
    const int64_t from_first_marker = x - marker_column(0);
    const bool is_under_strips = x >= layout->w;
    const bool is_marker =
        !is_under_strips && from_first_marker >= 0 && from_first_marker % MARKER_SPACING == 0;
    const Row edge =
        is_marker ? rows_get(&layout->graph->rows, (size_t)from_first_marker / MARKER_SPACING)
                  : (Row){0};

    ColumnBuilder column = {.canvas = canvas, .x = x};
    for (int64_t vertex = 1; vertex <= layout->planks.count; vertex++) {
        // A marker or a block covers an even number of strips, so the rest keep their colours.
        const int64_t marker_height = row_contains(edge, vertex) ? 2 * h : 0;
        const int64_t red_height = plank_height(layout) + (is_under_strips ? 4 * h : marker_height);
        column_add_tiles(&column, "R", red_height);
        column_add_alternating(&column, layout->separator_colours[0], layout->separator_colours[1],
                               layout->planks.spacing - red_height);
    }
    column_add_tiles(&column, "B", layout->band_height);
    assert(column.height == layout->winning_row);
    if (is_under_strips)
        column_add_alternating(&column, layout->column_colours[0], layout->column_colours[1],
                               strip_column_height(layout));
    else
        column_add_tiles(&column, "R", 2 * h);
}

static void label_planks(const StripLayout *layout, Canvas *canvas) {
    const int64_t height = plank_height(layout);
    for (int64_t vertex = 1; vertex <= layout->planks.count; vertex++) {
        const int64_t row = planks_row(layout->planks, vertex);
        const Phrase name = vertex_short_name(layout->names, vertex);
        canvas_gadget(canvas, "plank", 0, row, (Extent){pile_width(layout), height},
                      "vertex plank %s", name.text);
        canvas_role(canvas,
                    "A click on this plank chooses %s, and takes the red strips that touch it too.",
                    vertex_name(layout->names, vertex).text);
        canvas_role(canvas, "%s", parts_note(&layout->names->elements, vertex));
        canvas_gadget(canvas, "separator", 0, row + height,
                      (Extent){pile_width(layout), layout->planks.spacing - height},
                      "separator section %s", name.text);
        canvas_role(canvas, "These strips of one row keep the plank below them apart from the "
                            "next, and are too thin to be worth a click.");
    }
    // Each marker is labelled with its edge, and the vertex on whose plank it stands comes first.
    for (size_t edge = 0; edge < layout->graph->rows.count; edge++) {
        const int64_t *ends = rows_get(&layout->graph->rows, edge).items;
        for (int end = 0; end < 2; end++) {
            canvas_gadget(canvas, "marker", marker_column(edge),
                          planks_row(layout->planks, ends[end]) + height,
                          (Extent){1, 2 * layout->h}, "identification marker %s-%s",
                          vertex_short_name(layout->names, ends[end]).text,
                          vertex_short_name(layout->names, ends[1 - end]).text);
            canvas_role(
                canvas,
                "This goes with its plank, and lowers the column of its edge further than the "
                "rest. The two markers of one edge are meant to cut the winning block.");
        }
    }
}

static void label_pile(const StripLayout *layout, Canvas *canvas) {
    const int64_t row = layout->winning_row;
    label_planks(layout, canvas);
    if (layout->band_height > 0) {
        canvas_gadget(canvas, "band", 0, row - layout->band_height,
                      (Extent){pile_width(layout), layout->band_height}, "blue band");
        canvas_role(canvas, "This is our patch. It keeps the red strips below from joining a cut "
                            "winning block up again.");
    }
    canvas_gadget(canvas, "winning block", 0, row, (Extent){layout->w, 2 * layout->h},
                  "winning block");
    canvas_role(canvas, "This must go in one click. It is meant to stay whole only if no two "
                        "chosen vertices are joined.");
    canvas_gadget(canvas, "strip column", layout->w, row,
                  (Extent){BLOCK_WIDTH, strip_column_height(layout)}, "strip column");
    canvas_role(canvas,
                "This counts your choices. It sinks faster than the rest, and is meant to bring "
                "the block on top of it to the winning block after %" PRId64 " planks.",
                layout->planks.k);
}

// Draws a rectangle of one colour that is a gadget.
static void draw_block(int64_t x, int64_t y, Extent size, const char *colour, const char *label,
                       const char *role, Canvas *canvas) {
    canvas_fill(canvas, x, y, size, canvas_colour(canvas, "%s", colour));
    canvas_gadget(canvas, "block", x, y, size, "%s", label);
    canvas_role(canvas, "%s", role);
}

static const char INFINITY_ROLE[] = "This block is so large that a win must take it, and the "
                                    "clicks allow that only together with the winning block.";

static void finish_score_board(const StripLayout *layout, Canvas *canvas) {
    const int64_t h = layout->h;
    draw_block(0, layout->winning_row + 2 * h, (Extent){BLOCK_WIDTH, layout->psi}, "R",
               "left infinity block", INFINITY_ROLE, canvas);
    const int64_t plank_points =
        plank_height(layout) * pile_width(layout) + 4 * h * BLOCK_WIDTH + 2 * h * layout->w;
    // This is the paper's S, and the paper asks for a score that is greater.
    const int64_t threshold =
        2 * layout->psi * BLOCK_WIDTH + layout->planks.k * plank_points + 2 * h * layout->w;
    canvas_key(canvas, "goal", "score %" PRId64, threshold + 1);
    canvas_key(canvas, "moves", "%" PRId64, layout->planks.k + 1);
}

static void finish_board_for_clearing(const StripLayout *layout, Canvas *canvas) {
    const int64_t red_height = green_height(layout) - 2 * layout->h * layout->planks.k + 1;
    draw_block(pile_width(layout), 0, (Extent){SIDE_COLUMN_WIDTH, green_height(layout)}, "G",
               "green column",
               "It is meant to join all the green strips once k planks are gone, so that one click "
               "takes them.",
               canvas);
    draw_block(
        pile_width(layout) + SIDE_COLUMN_WIDTH, 0, (Extent){SIDE_COLUMN_WIDTH, red_height}, "R",
        "red column",
        "It closes up when the green column goes, and is meant to join all the red that is left.",
        canvas);
    canvas_key(canvas, "moves", "%" PRId64, layout->planks.k + 4);
}

void strip_board_build(const BuildInput *input, Canvas *canvas) {
    const StripLayout layout = layout_of(input);
    canvas_key(canvas, "goal", "clear");
    canvas_key(canvas, "scoring", "n");
    if (layout.is_fixed) {
        if (layout.planks.k == layout.planks.count)
            planks_draw_fixed_board(layout.graph->rows.count == 0, "k is the number of vertices",
                                    canvas);
        else
            planks_draw_board_for_extreme_k(layout.planks, canvas);
        return;
    }
    for (int64_t x = 0; x < pile_width(&layout); x++)
        draw_column(&layout, x, canvas);
    label_pile(&layout, canvas);
    draw_block(layout.w, layout.winning_row + strip_column_height(&layout),
               (Extent){BLOCK_WIDTH, layout.psi}, "R",
               layout.is_for_clearing ? "infinity block" : "right infinity block", INFINITY_ROLE,
               canvas);
    if (layout.is_for_clearing)
        finish_board_for_clearing(&layout, canvas);
    else
        finish_score_board(&layout, canvas);
}

// ---- Embedding and lifting

// These are the clicks that the paper prescribes, whether or not they win.
bool strip_board_embed(const BuildInput *input, const Witness *witness, MoveList *moves) {
    const StripLayout layout = layout_of(input);
    if (layout.is_fixed)
        return true;
    if (!planks_embed(layout.planks, witness, moves))
        return false;
    if ((int64_t)moves->count < layout.planks.k)
        return true;
    // The left infinity block is far higher than its fall, so it now covers the winning block's
    // row.
    if (!layout.is_for_clearing)
        return samegame_add_click(moves, 0, layout.winning_row);
    // The green goes first. The yellow strips then form one block, which starts at most k rows
    // under this row. The red column has by then taken the green one's place, and the blue is left.
    const int64_t yellow_row = green_height(&layout) - 4 * layout.h * layout.planks.k;
    return samegame_add_click(moves, pile_width(&layout), 0) &&
           samegame_add_click(moves, layout.w, yellow_row) &&
           samegame_add_click(moves, pile_width(&layout), 0) && samegame_add_click(moves, 0, 0);
}

void strip_board_lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                      Witness *witness) {
    const StripLayout layout = layout_of(input);
    if (!layout.is_fixed)
        planks_lift(layout.planks, referee, moves, witness, input->memory);
    else if (layout.planks.k == layout.planks.count)
        for (int64_t vertex = 1; vertex <= layout.planks.count; vertex++)
            rows_add(witness, vertex);
}

// ---- Explaining

static void narrate(Narrator *narrator, Move move) {
    const RemovedTiles removed = narrator_follow_move(narrator, move);
    if (removed.count == 0)
        return;
    const bool takes_block = samegame_tiles_taken_from(narrator, "winning block") > 0;
    if (!takes_block && planks_narrate_choice(
                            narrator, "the two markers of that edge should cut the winning block"))
        return;
    samegame_narrate_group(narrator, removed);
    if (takes_block)
        narrator_say(narrator, "They include tiles of the winning block.");
}

const Teaching STRIP_BOARD_TEACHING = {
    .idea = "In SameGame a click removes a group of one colour, and the tiles above it fall. Each "
            "vertex is a red plank, and you have clicks to take k of them and then finish. A plank "
            "carries a marker for each of its edges, and the two markers of one edge are meant to "
            "cut the winning block on top.",
    .obstacle = "The last clicks are meant to win only if k planks are gone and the winning block "
                "is whole.",
    .credit = "This is our reading of the paper's prose, without its figures. Its wrong answers "
              "may be a fault of that reading.",
    .narrate = narrate,
};
