// Clique to TwoDots on four rows, from Misra, "TwoDots is NP-Complete", with two repairs.
//
//      vertex v            edge (p, q)
//     .  A  .           .  .  .  .  .          A is alpha, B is beta
//     .  v  v           .  B  B  .  .
//     .  v  v           B  q  p  B  .
//     .  A  .           .  .  .  .  .
//
// With h = k(k-1)/2, the goals are 2k alphas and 4h betas in 2k + h moves. A pair of alphas costs
// two moves: one in the vertex's colour, and the pair. That leaves h moves of four betas each, and
// an edge's betas line up only after squares have wiped both of its vertices.
//
// As published, an edge's last beta stands one column further right, and the goal is k alphas.
#include <inttypes.h>

#include "base/numeric.h"
#include "reductions/dots/moves.h"

enum { REPAIRED, PUBLISHED };
enum { VERTEX_WIDTH = 3, EDGE_WIDTH = 5, HEIGHT = 4 };

static int64_t vertex_left(int64_t vertex) {
    return VERTEX_WIDTH * (vertex - 1);
}

static int64_t edge_left(const Instance *graph, size_t edge) {
    return VERTEX_WIDTH * graph->element_count + EDGE_WIDTH * (int64_t)edge;
}

static bool size(const BuildInput *source, Extent *extent, hp_error *error) {
    const Instance *graph = source->instance;
    *extent = (Extent){max_i64(1, edge_left(graph, graph->rows.count)), HEIGHT};
    const int64_t k = min_i64(graph->k, graph->element_count + 1);
    return 2 * k * (k - 1) <= INT32_MAX ||
           fail_input(error, 0, "k = %" PRId64 " asks for more dots than a goal can count", k);
}

static void build(const BuildInput *source, Canvas *canvas) {
    const Instance *graph = source->instance;
    const bool published = source->construction->variant_id == PUBLISHED;
    const Symbol alpha = canvas_colour(canvas, "alpha");
    const Symbol beta = canvas_colour(canvas, "beta");
    for (int64_t vertex = 1; vertex <= graph->element_count; vertex++) {
        const int64_t x = vertex_left(vertex) + 1;
        canvas_put(canvas, x, 0, alpha);
        canvas_fill(canvas, x, 1, (Extent){2, 2}, canvas_colour(canvas, "v%" PRId64, vertex));
        canvas_put(canvas, x, 3, alpha);
        canvas_gadget(canvas, x, 0, (Extent){2, HEIGHT}, "vertex %" PRId64, vertex);
    }
    for (size_t edge = 0; edge < graph->rows.count; edge++) {
        const int64_t *ends = rows_get(&graph->rows, edge).items;
        const int64_t x = edge_left(graph, edge);
        canvas_put(canvas, x, 1, beta);
        canvas_put(canvas, x + 1, 1, canvas_colour(canvas, "v%" PRId64, ends[1]));
        canvas_put(canvas, x + 2, 1, canvas_colour(canvas, "v%" PRId64, ends[0]));
        canvas_put(canvas, x + 3 + published, 1, beta);
        canvas_fill(canvas, x + 1, 2, (Extent){2, 1}, beta);
        canvas_gadget(canvas, x, 1, (Extent){4 + published, 2}, "edge %" PRId64 "-%" PRId64,
                      ends[0], ends[1]);
    }
    // Any larger k is as impossible.
    const int64_t k = min_i64(graph->k, graph->element_count + 1);
    const int64_t pairs = k * (k - 1) / 2;
    canvas_key(canvas, "goal", "collect alpha %" PRId64 ", beta %" PRId64, published ? k : 2 * k,
               4 * pairs);
    canvas_key(canvas, "moves", "%" PRId64, 2 * k + pairs);
}

static bool embed(const BuildInput *source, const Witness *witness, MoveList *moves) {
    const Instance *graph = source->instance;
    Witness first_k = *witness;
    first_k.number_count = (size_t)graph->k;
    bool *chosen = witness_to_flags(&first_k, graph->element_count);
    bool added = chosen != NULL;
    for (size_t i = 0; added && i < first_k.number_count; i++)
        added = add_square(moves, vertex_left(witness->numbers[i]) + 1, 1);
    for (size_t i = 0; added && i < first_k.number_count; i++)
        added = add_pair_upward(moves, vertex_left(witness->numbers[i]) + 1, 0);
    for (size_t edge = 0; added && edge < graph->rows.count; edge++) {
        const int64_t *ends = rows_get(&graph->rows, edge).items;
        if (chosen[ends[0]] && chosen[ends[1]])
            added = add_path_across(moves, edge_left(graph, edge), 1, 4);
    }
    memory_free(chosen);
    return added;
}

// The alphas tell, not the squares: a path can also join two alphas.
static void lift(const BuildInput *source, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    lift_gadgets_played(referee, moves, "alpha", VERTEX_WIDTH, source->instance->element_count,
                        witness);
}

#define SHARED                                                                                     \
    .from = &CLIQUE, .to = &DOTS, .size = size, .build = build, .embed = embed, .lift = lift

const Construction CLIQUE_TO_DOTS[] = {
    {SHARED, .summary = "four rows; the move limit depends on k alone", .variant_id = REPAIRED},
    {SHARED, .variant = "published", .summary = "as printed, without the two repairs",
     .flaw = "a misplaced dot loses yes-instances, and too low a goal lets no-instances win",
     .variant_id = PUBLISHED},
    {0},
};
