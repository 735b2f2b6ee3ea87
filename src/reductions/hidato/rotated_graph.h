// The idea of the reduction from grid-cycle to Hidato, after De Biasi, "Hidato is NP-complete".
//
// The grid graph is rotated by 45 degrees and laid on a board on which diagonal cells are
// neighbours too. Two of its vertices then touch, at a corner, exactly if the graph joins them:
//
//     a b          . a .
//     c d    ->    c . b
//                  . d .
//
// The cells of the vertices stay empty. All other cells hold the clues 1, 2, 3 and so on, along one
// path, the *route*. The route ends beside only one vertex, `first`, so the next number must go
// there. Another vertex, `last`, holds the board's last number. What is left to fill in is thus a
// path from `first` to `last` through every vertex. These two are the ends of an edge that every
// Hamiltonian cycle must use, so the solutions match the cycles one to one.
//
// strips.h and diamond.h each place the graph on a board, and give a route round it. In this folder
// y grows downward, as in the paper, and the rows of a board count from the top.
#ifndef HP_REDUCTIONS_HIDATO_ROTATED_GRAPH_H
#define HP_REDUCTIONS_HIDATO_ROTATED_GRAPH_H

#include "reductions/reduction.h"

// A point of the plane in which the graph lies. It need not be a vertex.
typedef struct {
    int64_t x, y;
} GraphPoint;

// A cell of the board, counted from the top left.
typedef struct {
    int64_t row, column;
} RowColumn;

// A step to the right in the graph goes down and right on the board if the rotation is clockwise,
// and up and right if it is anticlockwise. Each constant is the number of rows that it goes down.
typedef enum { ROTATED_ANTICLOCKWISE = -1, ROTATED_CLOCKWISE = 1 } GraphRotation;

// A grid graph, and its place on the board.
typedef struct {
    const Instance *graph;
    // True if the graph is empty, or a vertex at a corner of it has fewer than two neighbours. It
    // then has no Hamiltonian cycle, and the fields below have no meaning.
    bool has_no_cycle;

    Extent board;
    GraphRotation rotation;
    RowColumn origin;       // The place of the point 0,0. It may lie off the board.
    GraphPoint first, last; // The ends of the path that is left to fill in.
    // The height of the ladder that diamond.h adds, or 0. Its top left vertex is `last`.
    int64_t ladder_height;
    // The ends of the part of that path that lies in the graph itself, and not on the ladder.
    GraphPoint first_in_graph, last_in_graph;
} RotatedGraph;

// Returns true if the point is a vertex of the instance.
bool graph_point_is_vertex(const Instance *graph, GraphPoint point);
// Returns a vertex of an instance or of a witness.
GraphPoint graph_point_at(const Rows *vertices, size_t index);

// Returns the place of a point on the board.
RowColumn rotated_place_of(const RotatedGraph *rotated, GraphPoint point);
// Finds the point that lies at this place. Returns false if the place lies between the points, as
// every second cell does.
bool rotated_point_at(const RotatedGraph *rotated, RowColumn place, GraphPoint *point);
// Returns true if the place holds a vertex of the graph or of its ladder.
bool rotated_is_vertex(const RotatedGraph *rotated, RowColumn place);
// Returns the same place as a Cell, whose y counts from the bottom. It must be on the board.
Cell rotated_cell_of(const RotatedGraph *rotated, RowColumn place);

// To receive the cells of a route in order, make this the first member of a struct of your own.
typedef struct RouteVisitor RouteVisitor;
struct RouteVisitor {
    void (*visit)(RouteVisitor *visitor, Cell cell);
};

// Makes the place the next cell of the route, unless it holds a vertex.
void rotated_extend_route(const RotatedGraph *rotated, RowColumn place, RouteVisitor *visitor);

#endif
