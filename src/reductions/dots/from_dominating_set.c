// dominating-set to TwoDots with a goal of two dots. Misra's "TwoDots is NP-Complete" remarks that
// its 3sat board could start from this problem instead, and gives no layout. This one is ours.
//
// Each of the n vertices has two colours: one to choose it, and one that stands between the stars
// of stars.h until the vertex is dominated. From left to right, the board has the goal column, a
// *selector* for each vertex, and the slots of each vertex. A selector is a square of the colour
// that chooses. Vertex v has a slot for itself and one for each neighbour u, which holds a dot of
// the colour that chooses u.
//
// The move limit is k + n + 1. The stars take one move, and each of the n dots between them takes a
// square. That leaves at most k squares for the selectors, and the square of v can form only once
// v or a neighbour is chosen. So the board can be won exactly if k vertices dominate the graph.
// Unlike the 3sat board, this one needs its limit.
#include <inttypes.h>

#include "base/numeric.h"
#include "problems/graphs/dominating_set.h"
#include "reductions/dots/stars.h"

// Returns the bottom left cell of a gadget. The selectors are the gadgets 1 to n, and the slots
// follow them.
static Cell gadget_corner(int64_t gadget) {
    return (Cell){(int32_t)(GADGET_PITCH * gadget - 1), 0};
}

static bool size(const BuildInput *input, Extent *extent, hp_error *error) {
    (void)error;
    const Instance *graph = input->instance;
    const int64_t gadgets = 2 * graph->element_count + 2 * (int64_t)graph->rows.count;
    *extent = (Extent){1 + GADGET_PITCH * gadgets, graph->element_count + 2};
    return true;
}

// The gadgets are the goal, and then the selector and the slots of each vertex in turn.
static int64_t selector_gadget(int64_t vertex) {
    return 2 * vertex - 1;
}

// `near` holds the vertex and its neighbours, and `slot` is the place of its first slot.
static void draw_vertex(const BuildInput *input, int64_t vertex, Row near, int64_t slot,
                        Canvas *canvas) {
    const Phrase name = vertex_short_name(input->names, vertex);
    const int32_t x = gadget_corner(vertex).x;
    canvas_fill(canvas, x, 0, (Extent){2, 2}, dots_vertex_colour(input, vertex, canvas));
    canvas_gadget(canvas, "selector", x, 0, (Extent){2, 2}, "choose %s", name.text);
    canvas_role(canvas,
                "This square chooses vertex %s, and wipes its dot from its own slot and from those "
                "of its neighbours. The move limit leaves only k moves for such squares.",
                name.text);

    const Symbol colour = canvas_meaning(canvas, canvas_colour(canvas, "d%" PRId64, vertex),
                                         phrase_of("dominate %s", name.text).text);
    canvas_put(canvas, 0, vertex, colour);
    canvas_gadget(canvas, "slots", gadget_corner(slot).x, 0,
                  (Extent){GADGET_PITCH * (int64_t)near.count - 1, SLOT_HEIGHT}, "dominate %s",
                  name.text);
    canvas_role(canvas,
                "Each slot is a square with a dot in the way, one for %s itself and one for each "
                "neighbour. Once one of those is chosen, its square forms, and removes a dot from "
                "between the stars.",
                name.text);
    canvas_wire(canvas, selector_gadget(vertex) + 1, 0);
    for (size_t i = 0; i < near.count; i++) {
        stars_draw_slot(canvas, gadget_corner(slot++), colour,
                        dots_vertex_colour(input, near.items[i], canvas));
        canvas_wire(canvas, selector_gadget(near.items[i]), selector_gadget(vertex) + 1);
    }
}

static void build(const BuildInput *input, Canvas *canvas) {
    const Instance *graph = input->instance;
    const int64_t n = graph->element_count;
    Rows dominators = {.memory = input->memory};
    if (!list_dominators(graph, &dominators))
        fail_memory(&canvas->error, input->memory);
    stars_draw(canvas, n, "vertex");
    int64_t slot = n + 1;
    for (int64_t vertex = 1; !dominators.failed && vertex <= n; vertex++) {
        const Row near = rows_get(&dominators, (size_t)vertex - 1);
        draw_vertex(input, vertex, near, slot, canvas);
        slot += (int64_t)near.count;
    }
    rows_free(&dominators);
    canvas_key(canvas, "moves", "%" PRId64, min_i64(graph->k, n) + n + 1);
}

static bool embed(const BuildInput *input, const Witness *witness, MoveList *moves) {
    const Instance *graph = input->instance;
    Rows dominators = {.memory = input->memory};
    bool *is_chosen = witness_to_flags(witness, graph->element_count);
    bool added = is_chosen && list_dominators(graph, &dominators);
    for (size_t i = 0; added && i < witness->number_count; i++)
        added = dots_add_square(moves, gadget_corner(witness->numbers[i]).x, 0);
    int64_t first_slot = graph->element_count + 1;
    for (size_t v = 0; added && v < dominators.count; v++) {
        // The vertices are positive, so the first chosen one is like the first true literal.
        const Row near = rows_get(&dominators, v);
        const size_t slot = first_true_literal(is_chosen, near);
        if (slot < near.count)
            added = dots_add_square(moves, gadget_corner(first_slot + (int64_t)slot).x, 0);
        first_slot += (int64_t)near.count;
    }
    memory_free(is_chosen);
    rows_free(&dominators);
    return added && dots_add_pair_upward(moves, 0, 0);
}

// A vertex is chosen if a square wiped the colour of its selector.
static void lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                 Witness *witness) {
    bool *is_wiped = stars_find_wiped_colours(referee, moves, input->memory);
    witness->failed = !is_wiped;
    for (int64_t vertex = 1; is_wiped && vertex <= input->instance->element_count; vertex++)
        if (is_wiped[*grid_at(referee->setup->grid, gadget_corner(vertex).x, 0)])
            rows_add(witness, vertex);
    memory_free(is_wiped);
}

static void narrate(Narrator *narrator, Move move) {
    int64_t gadget = 0;
    while (!gadget_covers(&narrator->gadgets->items[gadget], (Cell){move.cells[0].x, 0}))
        gadget++;
    const int64_t vertex = (gadget + 1) / 2;
    if (vertex == 0) {
        stars_narrate_goal(narrator);
        return;
    }
    const Phrase name = vertex_name(narrator->input.names, vertex);
    if (!dots_is_loop(move)) {
        narrator_say(narrator,
                     "This takes dots of %s without a square, so nothing changes elsewhere.",
                     name.text);
    } else if (gadget == selector_gadget(vertex)) {
        narrator_say(narrator,
                     "This square chooses %s, and wipes its dot from its own slot and from those "
                     "of its neighbours.",
                     name.text);
        narrator_choose(narrator, (WitnessChoice){.part = vertex}, name.text);
    } else {
        narrator_say(narrator,
                     "A slot of %s has become a square, since it or a neighbour is chosen. That "
                     "removes its dot from between the stars.",
                     name.text);
    }
}

static const Teaching TEACHING = {
    .idea =
        "In TwoDots, closing a square removes every dot of its colour from the whole board. You "
        "have moves for k squares that choose vertices. Each unblocks a square for that vertex and "
        "for its neighbours, and the two stars meet only when every vertex has had its square.",
    .obstacle = "A vertex that is not dominated keeps its dot between the stars, and more than k "
                "choices use up the moves.",
    .credit = "The paper only remarks that such a board exists. This layout is ours.",
    .narrate = narrate,
};

const Construction DOMINATING_SET_TO_DOTS[] = {
    {.from = &DOMINATING_SET,
     .to = &DOTS,
     .summary = "collect two dots, within k + n + 1 moves",
     .size = size,
     .build = build,
     .embed = embed,
     .lift = lift,
     .teaching = &TEACHING},
    {0},
};
