// Grid graphs, which are the instances of grid-cycle. The vertices are points with whole
// coordinates, and two are joined if they are side by side.
//
// An instance has a row [x, y] for each vertex, counted from the bottom left of its picture. The
// rows are sorted by y and then by x. The instance's `element_count` is not used.
#ifndef HP_PROBLEMS_GRAPHS_GRID_GRAPH_H
#define HP_PROBLEMS_GRAPHS_GRID_GRAPH_H

#include <assert.h>

#include "board/cell.h"
#include "problems/problem.h"

// Returns the vertex with this index in the rows of an instance, or in a witness.
static inline Cell grid_vertex_at(const Rows *vertices, size_t index) {
    assert(2 * index + 1 < vertices->number_count);
    return (Cell){.x = (int32_t)vertices->numbers[2 * index],
                  .y = (int32_t)vertices->numbers[2 * index + 1]};
}

// Returns the index of the vertex at this point, or -1 if there is none.
int64_t grid_vertex_index(const Instance *graph, int64_t x, int64_t y);

#endif
