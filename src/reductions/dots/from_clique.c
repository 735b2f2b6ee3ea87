// clique to TwoDots on four rows, from Misra, "TwoDots is NP-Complete", with two repairs.
//
// Each vertex has a colour. The board has a gadget for each vertex, and to their right a gadget for
// each edge. Here A is the colour alpha, B is beta, and the other cells are blank.
//
//      vertex v            edge (p, q)
//     .  A  .           .  .  .  .  .
//     .  v  v           .  B  B  .  .
//     .  v  v           B  q  p  B  .
//     .  A  .           .  .  .  .  .
//
// A clique of k vertices has h = k(k-1)/2 edges. The goal is to collect 2k alphas and 4h betas in
// 2k + h moves, and that leaves no move to spare:
//
// - A pair of alphas costs two moves: one in the vertex's colour, which brings them together, and
//   the pair itself. So the alphas take 2k moves, and choose k vertices.
// - Each of the other h moves must then take four betas. The betas of an edge line up only after
//   squares have wiped the colours of both its vertices.
//
// So the board can be won exactly if some k vertices have h edges among them.
//
// The variant `published` follows the paper's text in the two places that are repaired here. The
// last beta of an edge stands one column further right, which loses yes-instances. And the goal is
// k alphas, where the paper's overview has 2k, which leaves moves over for no-instances to win
// with.
#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/dots/moves.h"

enum { REPAIRED, PUBLISHED };
enum { VERTEX_WIDTH = 3, EDGE_WIDTH = 5, BOARD_HEIGHT = 4, BETAS_PER_EDGE = 4 };

// Returns the column of a vertex's alphas. Vertices count from 1.
static int64_t alpha_column(int64_t vertex) {
    assert(vertex >= 1);
    return VERTEX_WIDTH * (vertex - 1) + 1;
}

// Returns the column of an edge's first beta. Edges count from 0.
static int64_t edge_column(const Instance *graph, size_t edge) {
    return VERTEX_WIDTH * graph->element_count + EDGE_WIDTH * (int64_t)edge;
}

// Returns k, but at most one more than the number of vertices. That is already impossible, and a
// larger k could overflow the goal.
static int64_t capped_k(const Instance *graph) {
    return min_i64(graph->k, graph->element_count + 1);
}

static int64_t clique_edges(int64_t k) {
    return k * (k - 1) / 2;
}

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    const Instance *graph = input->instance;
    *extent = (Extent){max_i64(1, edge_column(graph, graph->rows.count)), BOARD_HEIGHT};
    const int64_t k = capped_k(graph);
    if (BETAS_PER_EDGE * clique_edges(k) > INT32_MAX)
        return fail_input(error, 0, "k = %" PRId64 " asks for more dots than a goal can count", k);
    return true;
}

static void draw_vertex(const BuildInput *input, int64_t vertex, Symbol alpha, Canvas *canvas) {
    const Phrase name = vertex_name(input->names, vertex);
    const int64_t x = alpha_column(vertex);
    canvas_put(canvas, x, 0, alpha);
    canvas_fill(canvas, x, 1, (Extent){2, 2}, dots_vertex_colour(input, vertex, canvas));
    canvas_put(canvas, x, 3, alpha);
    canvas_gadget(canvas, "vertex", x, 0, (Extent){2, BOARD_HEIGHT}, "%s", name.text);
    canvas_role(canvas,
                "The square chooses %s. It brings the two alphas together, and wipes the vertex's "
                "dot from each of its edges. That and collecting the alphas cost two moves, and k "
                "such choices are needed.",
                name.text);
    canvas_role(canvas, "%s", parts_note(&input->names->elements, vertex));
}

static Phrase name_of_edge(const BuildInput *input, size_t edge) {
    const int64_t *ends = rows_get(&input->instance->rows, edge).items;
    return edge_name(input->names, ends[0], ends[1]);
}

static void draw_edge(const BuildInput *input, size_t edge, Symbol beta, Canvas *canvas) {
    const Instance *graph = input->instance;
    const bool is_published = input->construction->variant_id == PUBLISHED;
    const int64_t last_beta = is_published ? 4 : 3; // It counts from the edge's first column.
    const int64_t *ends = rows_get(&graph->rows, edge).items;
    const int64_t x = edge_column(graph, edge);
    canvas_put(canvas, x, 1, beta);
    canvas_put(canvas, x + 1, 1, dots_vertex_colour(input, ends[1], canvas));
    canvas_put(canvas, x + 2, 1, dots_vertex_colour(input, ends[0], canvas));
    canvas_put(canvas, x + last_beta, 1, beta);
    canvas_fill(canvas, x + 1, 2, (Extent){2, 1}, beta);
    canvas_gadget(canvas, "edge", x, 1, (Extent){last_beta + 1, 2}, "%s",
                  name_of_edge(input, edge).text);
    canvas_role(
        canvas,
        "This edge holds a dot of each of its ends. Once both are chosen, its upper betas fall "
        "into line. %s",
        is_published
            ? "But the last beta stands a column too far right, so only three can be joined."
            : "One move then takes all four, and the goal needs four for each pair of chosen "
              "vertices.");
    for (int end = 0; end < 2; end++)
        canvas_wire(canvas, ends[end] - 1, graph->element_count + (int64_t)edge);
}

static void build(const BuildInput *input, Canvas *canvas) {
    const Instance *graph = input->instance;
    const bool is_published = input->construction->variant_id == PUBLISHED;
    const Symbol alpha = canvas_colour(canvas, "alpha");
    const Symbol beta = canvas_colour(canvas, "beta");
    for (int64_t vertex = 1; vertex <= graph->element_count; vertex++)
        draw_vertex(input, vertex, alpha, canvas);
    for (size_t edge = 0; edge < graph->rows.count; edge++)
        draw_edge(input, edge, beta, canvas);
    const int64_t k = capped_k(graph);
    canvas_key(canvas, "goal", "collect alpha %" PRId64 ", beta %" PRId64, is_published ? k : 2 * k,
               BETAS_PER_EDGE * clique_edges(k));
    canvas_key(canvas, "moves", "%" PRId64, 2 * k + clique_edges(k));
}

// A witness may name more than k vertices. There are moves only for the first k.
static bool embed(const BuildInput *input, const Witness *witness, MoveList *moves) {
    const Instance *graph = input->instance;
    Witness first_k = *witness;
    first_k.number_count = min_size(witness->number_count, (size_t)capped_k(graph));
    bool *is_chosen = witness_to_flags(&first_k, graph->element_count);
    bool added = is_chosen != NULL;
    for (size_t i = 0; added && i < first_k.number_count; i++)
        added = dots_add_square(moves, alpha_column(first_k.numbers[i]), 1);
    for (size_t i = 0; added && i < first_k.number_count; i++)
        added = dots_add_pair_upward(moves, alpha_column(first_k.numbers[i]), 0);
    for (size_t edge = 0; added && edge < graph->rows.count; edge++) {
        const int64_t *ends = rows_get(&graph->rows, edge).items;
        if (is_chosen[ends[0]] && is_chosen[ends[1]])
            added = dots_add_path_rightward(moves, edge_column(graph, edge), 1, BETAS_PER_EDGE);
    }
    memory_free(is_chosen);
    return added;
}

// The clique is the vertices whose alphas were taken. The squares would not show it, since a path
// in the vertex's colour can also bring two alphas together.
static void lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    dots_lift_played_gadgets(referee, moves, "alpha", VERTEX_WIDTH, input->instance->element_count,
                             witness);
}

// ---- Explaining

static void narrate(Narrator *narrator, Move move) {
    const BuildInput *input = &narrator->input;
    const Symbol colour = dots_replay_move(&narrator->referee, move);
    const int64_t past_vertices = move.cells[0].x - edge_column(input->instance, 0);
    if (past_vertices >= 0) {
        const Phrase edge = name_of_edge(input, (size_t)(past_vertices / EDGE_WIDTH));
        if (move.count == BETAS_PER_EDGE)
            narrator_say(narrator,
                         "Both ends of %s are chosen, so its four betas have lined up, and one "
                         "move takes them.",
                         edge.text);
        else
            narrator_say(narrator, "This takes only %zu of the four betas of %s.", move.count,
                         edge.text);
        return;
    }
    const int64_t vertex = move.cells[0].x / VERTEX_WIDTH + 1;
    const Phrase name = vertex_name(input->names, vertex);
    if (dots_colour_is(&narrator->referee, colour, "alpha")) {
        narrator_say(narrator, "This collects the two alphas of %s, which have fallen together.",
                     name.text);
    } else if (dots_is_loop(move)) {
        narrator_say(narrator, "This square chooses %s, and wipes its dot from each of its edges.",
                     name.text);
        narrator_choose(narrator, (WitnessChoice){.part = vertex}, name.text);
    } else {
        narrator_say(narrator, "This takes dots of %s without a square, so its edges keep theirs.",
                     name.text);
    }
}

static const Teaching TEACHING = {
    .idea = "In TwoDots, closing a square removes every dot of its colour from the whole board. "
            "The goal asks for dots of two colours, called alpha and beta, and gives two moves for "
            "each of k vertices and one for each pair of them. The alphas make you choose k "
            "vertices. An edge gives four betas in one move only if both its ends are chosen, and "
            "every move that is left must do that.",
    .obstacle = "Too few edges have both their ends chosen, so the betas fall short.",
    .credit = "The board is the paper's, rebuilt from its text, with two slips in that text "
              "repaired by us.",
    .narrate = narrate,
};

#define COMMON_FIELDS                                                                              \
    .from = &CLIQUE, .to = &DOTS, .size = size, .build = build, .embed = embed, .lift = lift,      \
    .teaching = &TEACHING

const Construction CLIQUE_TO_DOTS[] = {
    {COMMON_FIELDS, .summary = "four rows; the move limit depends on k alone",
     .variant_id = REPAIRED},
    {COMMON_FIELDS, .variant = "published",
     .summary = "four rows, as the paper's text gives them, with its two slips",
     .flaw = "a misplaced dot loses yes-instances, and too low a goal lets no-instances win",
     .variant_id = PUBLISHED},
    {0},
};
