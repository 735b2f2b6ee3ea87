// What both routes from grid-cycle to Hidato share, after De Biasi, "Hidato is NP-complete".
//
// The graph is turned by 45 degrees, so that its vertices are cells that touch at a corner exactly
// when they are joined. One numbered path, the *route*, fills every other cell and ends beside one
// vertex only: the first. Another vertex holds the last number. What is left is a Hamiltonian path
// between the two, which are the ends of an edge that every cycle must use.
//
// Here y grows downward, as in the paper, and a board's rows count from the top.
#ifndef HP_REDUCTIONS_HIDATO_ROTATED_GRAPH_H
#define HP_REDUCTIONS_HIDATO_ROTATED_GRAPH_H

#include "games/hidato/hidato.h"
#include "problems/graphs/grid_graph.h"
#include "reductions/reduction.h"

typedef struct {
    int64_t x, y;
} Point;

typedef struct {
    int64_t row, column;
} Square;

typedef struct Turned Turned;
struct Turned {
    const Instance *graph;
    bool hopeless; // a corner vertex lacks a neighbour, so the board is a fixed lost one
    Extent extent;
    Square origin;     // of the point 0,0
    int64_t down_by_x; // a step in x goes right and this far down; one in y goes down, and right by
                       // minus that
    Point first, last; // of the Hamiltonian path
    Point own_first, own_last; // of its part in the graph itself
    int64_t ladder;            // its rungs; they stand in the two columns from `last` rightward

    // While the route is walked
    void (*visit)(Turned *turned, Square square);
    void *context;
};

static inline bool graph_has(const Instance *graph, Point point) {
    return grid_vertex_index(graph, point.x, -point.y) >= 0;
}

static inline Point point_at(const Rows *vertices, size_t index) {
    return (Point){grid_vertex_at(vertices, index).x, -(int64_t)grid_vertex_at(vertices, index).y};
}

// Of the graph or its ladder.
bool turned_is_vertex(const Turned *turned, Square square);
// Visits the square unless it is a vertex.
void turned_pass(Turned *turned, Square square);

Turned strips_plan(const Instance *graph);
void strips_walk(Turned *turned);
Turned diamond_plan(const Instance *graph);
void diamond_walk(Turned *turned);

#endif
