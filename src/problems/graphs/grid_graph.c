#include "problems/graphs/grid_graph.h"

// The vertices are sorted, so this is a binary search.
int64_t grid_vertex_index(const Instance *graph, int64_t x, int64_t y) {
    size_t low = 0;
    size_t high = graph->rows.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const Cell vertex = grid_vertex_at(&graph->rows, middle);
        if (vertex.x == x && vertex.y == y)
            return (int64_t)middle;
        if (vertex.y < y || (vertex.y == y && vertex.x < x))
            low = middle + 1;
        else
            high = middle;
    }
    return -1;
}
