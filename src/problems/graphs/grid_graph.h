// An instance of grid-cycle has a row [x, y] for each vertex, from the picture's bottom left. They
// are sorted by y and then x, and `atoms` is not used.
#ifndef HP_PROBLEMS_GRAPHS_GRID_GRAPH_H
#define HP_PROBLEMS_GRAPHS_GRID_GRAPH_H

#include "board/cell.h"
#include "problems/problem.h"

// Of an instance or a witness.
static inline Cell grid_vertex_at(const Rows *vertices, size_t index) {
    return (Cell){(int32_t)vertices->numbers[2 * index], (int32_t)vertices->numbers[2 * index + 1]};
}

// The vertex's place in the instance, or -1.
int64_t grid_vertex_index(const Instance *graph, int64_t x, int64_t y);

#endif
