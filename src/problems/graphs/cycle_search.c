// The SAT solver chooses two edges at each vertex. While those form several loops, each loop is
// told to have an edge that leaves it, and the solver goes on. Loops that run side by side are
// first joined, which usually ends the search at once.
#include "problems/graphs/cycle_search.h"

#include "problems/graphs/grid_graph.h"
#include "sat/sat.h"

enum { RIGHT, LEFT, UP, DOWN, NONE = -1 };

typedef struct {
    int32_t beside[SIDES]; // a vertex, or NONE
    int32_t loop;          // the first vertex of its loop
    int32_t next;
} Vertex;

typedef struct {
    Vertex *vertices;
    int32_t count;
    Cnf cnf;
    SatSolver sat;
} Search;

// Each vertex has a variable for its edge to the right, and one for that upward.
static Literal edge_of(const Search *search, int32_t vertex, int side) {
    const int32_t owner =
        side == LEFT || side == DOWN ? search->vertices[vertex].beside[side] : vertex;
    return 2 * owner + 1 + (side >= UP);
}

static bool is_chosen(const Search *search, int32_t vertex, int side) {
    return search->vertices[vertex].beside[side] != NONE &&
           sat_is_true(&search->sat, edge_of(search, vertex, side));
}

// Any three edges hold one that is not chosen, and all but any one hold one that is.
static void require_two_edges(Search *search, int32_t vertex) {
    Literal edges[SIDES];
    int count = 0;
    for (int side = 0; side < SIDES; side++)
        if (search->vertices[vertex].beside[side] != NONE)
            edges[count++] = edge_of(search, vertex, side);
    for (int left_out = 0; left_out < count; left_out++) {
        for (int i = 0; i < count; i++)
            if (i != left_out)
                cnf_add(&search->cnf, edges[i]);
        cnf_add(&search->cnf, 0);
        if (count >= 3)
            cnf_clause(&search->cnf, -edges[left_out], -edges[(left_out + 1) % count],
                       -edges[(left_out + 2) % count]);
    }
}

// A cycle alternates between the colours of a chessboard, which a SAT solver is slow to count.
static bool is_plausible(Search *search, const Instance *graph) {
    int64_t balance = 0;
    for (int32_t v = 0; v < search->count; v++) {
        const Cell at = grid_vertex_at(&graph->rows, (size_t)v);
        int degree = 0;
        for (int side = 0; side < SIDES; side++) {
            const Cell next = cell_beside(at, side);
            search->vertices[v].beside[side] = (int32_t)grid_vertex_index(graph, next.x, next.y);
            degree += search->vertices[v].beside[side] != NONE;
        }
        if (degree < 2)
            return false;
        balance += (at.x + at.y) % 2 == 0 ? 1 : -1;
    }
    return search->count > 0 && balance == 0;
}

// Returns their number.
static int32_t trace_loops(const Search *search) {
    Vertex *vertices = search->vertices;
    int32_t loops = 0;
    for (int32_t v = 0; v < search->count; v++)
        vertices[v].loop = NONE;
    for (int32_t first = 0; first < search->count; first++) {
        loops += vertices[first].loop == NONE;
        for (int32_t v = first, before = NONE; vertices[v].loop == NONE;
             before = v, v = vertices[v].next) {
            int side = 0;
            while (!is_chosen(search, v, side) || vertices[v].beside[side] == before)
                side++;
            vertices[v].loop = first;
            vertices[v].next = vertices[v].beside[side];
        }
    }
    return loops;
}

static void forbid_loops(Search *search) {
    const Vertex *vertices = search->vertices;
    for (int32_t first = 0; first < search->count; first++) {
        if (vertices[first].loop != first)
            continue;
        int32_t v = first;
        do {
            for (int side = 0; side < SIDES; side++)
                if (vertices[v].beside[side] != NONE &&
                    vertices[vertices[v].beside[side]].loop != first)
                    cnf_add(&search->cnf, edge_of(search, v, side));
        } while ((v = vertices[v].next) != first);
        cnf_add(&search->cnf, 0);
    }
}

static int32_t root_of(Vertex *vertices, int32_t v) {
    while (vertices[v].loop != v)
        v = vertices[v].loop = vertices[vertices[v].loop].loop;
    return v;
}

// Where two loops take opposite sides of a square, they take its other sides instead, and are one.
static void join_loops(const Search *search) {
    Vertex *vertices = search->vertices;
    for (int32_t corner = 0; corner < search->count; corner++) {
        for (int along = RIGHT; along <= UP; along += UP) {
            const int across = UP - along;
            const int32_t other = vertices[corner].beside[across];
            if (other == NONE || !is_chosen(search, corner, along) ||
                !is_chosen(search, other, along) ||
                root_of(vertices, corner) == root_of(vertices, other))
                continue;
            vertices[root_of(vertices, corner)].loop = root_of(vertices, other);
            bool *chosen = search->sat.model;
            chosen[edge_of(search, corner, along)] = chosen[edge_of(search, other, along)] = false;
            chosen[edge_of(search, corner, across)] =
                chosen[edge_of(search, vertices[corner].beside[along], across)] = true;
        }
    }
}

Decision cycle_search(const Instance *graph, Meter *meter, Witness *witness) {
    Memory *memory = meter->run->memory;
    Search search = {memory_alloc(memory, graph->rows.count, sizeof(Vertex)),
                     (int32_t)graph->rows.count,
                     {.memory = memory},
                     {0}};
    search.sat = (SatSolver){.cnf = &search.cnf, .meter = meter};
    Decision decision = search.vertices ? decision_of(is_plausible(&search, graph)) : UNDECIDED;
    cnf_new_variables(&search.cnf, 2 * graph->rows.count);
    for (int32_t v = 0; decision == DECIDED_YES && v < search.count; v++)
        require_two_edges(&search, v);
    while (decision == DECIDED_YES && (decision = sat_solve(&search.sat)) == DECIDED_YES) {
        trace_loops(&search);
        join_loops(&search);
        if (trace_loops(&search) == 1)
            break;
        forbid_loops(&search);
    }
    for (int32_t i = 0, v = 0; decision == DECIDED_YES && i < search.count;
         i++, v = search.vertices[v].next)
        rows_add_row(witness, rows_get(&graph->rows, (size_t)v));
    sat_free(&search.sat);
    cnf_free(&search.cnf);
    memory_free(search.vertices);
    return decision;
}
