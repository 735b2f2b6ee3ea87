#include "problems/graphs/cycle_search.h"

#include <assert.h>

#include "problems/graphs/grid_graph.h"
#include "sat/sat.h"

// The sides of a vertex, as cell_beside numbers them.
enum { RIGHT, LEFT, UP, DOWN };
enum { NO_VERTEX = -1 };

// Vertices refer to each other by their index in the instance.
typedef struct {
    int32_t neighbours[SIDES]; // The vertex on each side, or NO_VERTEX.
    // The first vertex of this vertex's loop. While loops are being joined, it is the parent in a
    // union-find forest, whose roots stand for the loops.
    int32_t loop;
    int32_t next; // The next vertex along the loop.
} CycleVertex;

typedef struct {
    CycleVertex *vertices;
    int32_t count;
    Cnf cnf;
    SatSolver sat; // Its model says which edges are chosen.
} CycleSearch;

// Returns the variable that is true if the edge on this side of the vertex is chosen. Vertex v has
// variable 2v + 1 for its edge to the right, and 2v + 2 for its edge upward.
static Literal edge_variable(const CycleSearch *search, int32_t vertex, int side) {
    const int32_t neighbour = search->vertices[vertex].neighbours[side];
    assert(neighbour != NO_VERTEX);
    const int32_t owner = side == RIGHT || side == UP ? vertex : neighbour;
    return 2 * owner + (side == RIGHT || side == LEFT ? 1 : 2);
}

// Returns true if the vertex has an edge on this side, and that edge is chosen.
static bool is_chosen(const CycleSearch *search, int32_t vertex, int side) {
    return search->vertices[vertex].neighbours[side] != NO_VERTEX &&
           sat_is_true(&search->sat, edge_variable(search, vertex, side));
}

static void set_chosen(CycleSearch *search, int32_t vertex, int side, bool chosen) {
    assert(is_chosen(search, vertex, side) != chosen);
    search->sat.model[edge_variable(search, vertex, side)] = chosen;
}

// ---- Before the search

static void find_neighbours(CycleSearch *search, const Instance *graph) {
    for (int32_t v = 0; v < search->count; v++) {
        const Cell point = grid_vertex_at(&graph->rows, (size_t)v);
        for (int side = 0; side < SIDES; side++) {
            const Cell beside = cell_beside(point, side);
            search->vertices[v].neighbours[side] =
                (int32_t)grid_vertex_index(graph, beside.x, beside.y);
        }
    }
}

// Returns false if there is a simple reason why the graph has no cycle. Each vertex needs two
// edges. A cycle also alternates between the colours of a chessboard, so there must be as many
// vertices of each. A SAT solver would be very slow to find that out.
static bool may_have_cycle(const CycleSearch *search, const Instance *graph) {
    int64_t black_minus_white = 0;
    for (int32_t v = 0; v < search->count; v++) {
        int degree = 0;
        for (int side = 0; side < SIDES; side++)
            degree += search->vertices[v].neighbours[side] != NO_VERTEX;
        if (degree < 2)
            return false;
        const Cell point = grid_vertex_at(&graph->rows, (size_t)v);
        black_minus_white += (point.x + point.y) % 2 == 0 ? 1 : -1;
    }
    return search->count > 0 && black_minus_white == 0;
}

// Adds the clauses which say that exactly two edges of the vertex are chosen.
static void require_two_edges(CycleSearch *search, int32_t vertex) {
    Literal edges[SIDES];
    int count = 0;
    for (int side = 0; side < SIDES; side++)
        if (search->vertices[vertex].neighbours[side] != NO_VERTEX)
            edges[count++] = edge_variable(search, vertex, side);
    assert(count >= 2);
    for (int i = 0; i < count; i++) {
        // At least two are chosen if, whichever edge is left out, one of the others is chosen.
        for (int other = 0; other < count; other++)
            if (other != i)
                cnf_add(&search->cnf, edges[other]);
        cnf_add(&search->cnf, 0);
        // At most two are chosen if no three are. Among four edges or fewer, any three follow each
        // other when they are counted round.
        if (count >= 3)
            cnf_clause(&search->cnf, -edges[i], -edges[(i + 1) % count], -edges[(i + 2) % count]);
    }
}

// ---- The loops of a solution

// Returns the vertex that a chosen edge leads to, other than `previous`.
static int32_t next_vertex(const CycleSearch *search, int32_t vertex, int32_t previous) {
    const int32_t *neighbours = search->vertices[vertex].neighbours;
    for (int side = 0;; side++) {
        assert(side < SIDES);
        if (is_chosen(search, vertex, side) && neighbours[side] != previous)
            return neighbours[side];
    }
}

// Follows the chosen edges to set `loop` and `next` of every vertex. Returns the number of loops.
static int32_t trace_loops(CycleSearch *search) {
    CycleVertex *vertices = search->vertices;
    for (int32_t v = 0; v < search->count; v++)
        vertices[v].loop = NO_VERTEX;
    int32_t loops = 0;
    for (int32_t first = 0; first < search->count; first++) {
        if (vertices[first].loop != NO_VERTEX)
            continue;
        loops++;
        int32_t previous = NO_VERTEX;
        int32_t v = first;
        do {
            assert(vertices[v].loop == NO_VERTEX);
            vertices[v].loop = first;
            vertices[v].next = next_vertex(search, v, previous);
            previous = v;
            v = vertices[v].next;
        } while (v != first);
    }
    return loops;
}

// Returns the root of the vertex's tree in the union-find forest, and halves the path to it.
static int32_t find_root(CycleVertex *vertices, int32_t v) {
    while (vertices[v].loop != v) {
        vertices[v].loop = vertices[vertices[v].loop].loop;
        v = vertices[v].loop;
    }
    return v;
}

// Looks at the unit square whose bottom left is `corner`. If two different loops use its two edges
// in the direction `along`, they use its two edges in the direction `across` instead, which makes
// them one loop:
//
//     --o---o--        --o   o--
//                 =>     |   |
//     --o---o--        --o   o--
static void join_at_square(CycleSearch *search, int32_t corner, int along, int across) {
    CycleVertex *vertices = search->vertices;
    const int32_t opposite = vertices[corner].neighbours[across];
    if (opposite == NO_VERTEX || !is_chosen(search, corner, along) ||
        !is_chosen(search, opposite, along))
        return;
    const int32_t corner_root = find_root(vertices, corner);
    const int32_t opposite_root = find_root(vertices, opposite);
    if (corner_root == opposite_root)
        return;
    vertices[corner_root].loop = opposite_root;
    set_chosen(search, corner, along, false);
    set_chosen(search, opposite, along, false);
    set_chosen(search, corner, across, true);
    set_chosen(search, vertices[corner].neighbours[along], across, true);
}

// Joins traced loops wherever it can. They must be traced again afterwards.
static void join_loops(CycleSearch *search) {
    for (int32_t corner = 0; corner < search->count; corner++) {
        join_at_square(search, corner, RIGHT, UP);
        join_at_square(search, corner, UP, RIGHT);
    }
}

// Adds a clause which says that some chosen edge leads out of the loop that starts at `first`.
static void require_exit(CycleSearch *search, int32_t first) {
    const CycleVertex *vertices = search->vertices;
    int32_t v = first;
    do {
        for (int side = 0; side < SIDES; side++) {
            const int32_t neighbour = vertices[v].neighbours[side];
            if (neighbour != NO_VERTEX && vertices[neighbour].loop != first)
                cnf_add(&search->cnf, edge_variable(search, v, side));
        }
        v = vertices[v].next;
    } while (v != first);
    cnf_add(&search->cnf, 0);
}

// ---- The search

// With DECIDED_YES, the cycle is left in `next`.
static Decision search_cycle(CycleSearch *search) {
    cnf_new_variables(&search->cnf, 2 * (size_t)search->count);
    for (int32_t v = 0; v < search->count; v++)
        require_two_edges(search, v);
    for (;;) {
        const Decision decision = sat_solve(&search->sat);
        if (decision != DECIDED_YES)
            return decision;
        trace_loops(search);
        join_loops(search);
        if (trace_loops(search) == 1)
            return DECIDED_YES;
        for (int32_t v = 0; v < search->count; v++)
            if (search->vertices[v].loop == v)
                require_exit(search, v);
    }
}

static void write_cycle(const CycleSearch *search, const Instance *graph, Witness *witness) {
    int32_t v = 0;
    for (int32_t i = 0; i < search->count; i++) {
        rows_add_row(witness, rows_get(&graph->rows, (size_t)v));
        v = search->vertices[v].next;
    }
    assert(v == 0);
}

Decision cycle_search(const Instance *graph, Meter *meter, Witness *witness) {
    Memory *memory = meter->run->memory;
    CycleSearch search = {
        .vertices = memory_alloc(memory, graph->rows.count, sizeof(CycleVertex)),
        .count = (int32_t)graph->rows.count,
        .cnf = {.memory = memory},
    };
    if (!search.vertices)
        return UNDECIDED;
    search.sat = (SatSolver){.cnf = &search.cnf, .meter = meter};
    find_neighbours(&search, graph);
    const Decision decision = may_have_cycle(&search, graph) ? search_cycle(&search) : DECIDED_NO;
    if (decision == DECIDED_YES)
        write_cycle(&search, graph, witness);
    sat_free(&search.sat);
    cnf_free(&search.cnf);
    memory_free(search.vertices);
    return decision;
}
