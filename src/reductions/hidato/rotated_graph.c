#include "reductions/hidato/rotated_graph.h"

#include <assert.h>

#include "problems/graphs/grid_graph.h"

// In an instance y grows upward, so these two functions change its sign.

bool graph_point_is_vertex(const Instance *graph, GraphPoint point) {
    return grid_vertex_index(graph, point.x, -point.y) >= 0;
}

GraphPoint graph_point_at(const Rows *vertices, size_t index) {
    const Cell vertex = grid_vertex_at(vertices, index);
    return (GraphPoint){vertex.x, -(int64_t)vertex.y};
}

RowColumn rotated_place_of(const RotatedGraph *rotated, GraphPoint point) {
    assert(!rotated->has_no_cycle);
    const int64_t sign = rotated->rotation;
    return (RowColumn){.row = rotated->origin.row + sign * point.x + point.y,
                       .column = rotated->origin.column + point.x - sign * point.y};
}

bool rotated_point_at(const RotatedGraph *rotated, RowColumn place, GraphPoint *point) {
    const int64_t sign = rotated->rotation;
    const int64_t down = place.row - rotated->origin.row;
    const int64_t right = place.column - rotated->origin.column;
    if ((down + right) % 2 != 0)
        return false;
    *point = (GraphPoint){(right + sign * down) / 2, (down - sign * right) / 2};
    return true;
}

static bool is_on_ladder(const RotatedGraph *rotated, GraphPoint point) {
    const int64_t right = point.x - rotated->last.x;
    const int64_t down = point.y - rotated->last.y;
    return right >= 0 && right < 2 && down >= 0 && down < rotated->ladder_height;
}

bool rotated_is_vertex(const RotatedGraph *rotated, RowColumn place) {
    GraphPoint point;
    if (!rotated_point_at(rotated, place, &point))
        return false;
    return graph_point_is_vertex(rotated->graph, point) || is_on_ladder(rotated, point);
}

Cell rotated_cell_of(const RotatedGraph *rotated, RowColumn place) {
    assert(place.row >= 0 && place.row < rotated->board.height);
    assert(place.column >= 0 && place.column < rotated->board.width);
    return (Cell){(int32_t)place.column, (int32_t)(rotated->board.height - 1 - place.row)};
}

void rotated_extend_route(const RotatedGraph *rotated, RowColumn place, RouteVisitor *visitor) {
    if (!rotated_is_vertex(rotated, place))
        visitor->visit(visitor, rotated_cell_of(rotated, place));
}
