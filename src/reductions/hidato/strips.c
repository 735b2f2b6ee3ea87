#include "reductions/hidato/strips.h"

#include <assert.h>

#include "base/numeric.h"

// These two give the place of a point after the clockwise rotation, if the origin is at 0,0.

static int64_t row_of(GraphPoint point) {
    return point.x + point.y;
}

static int64_t column_of(GraphPoint point) {
    return point.x - point.y;
}

// Returns true if `a` is lower on the board than `b`, or as low and further right.
static bool is_lower(GraphPoint a, GraphPoint b) {
    return row_of(a) != row_of(b) ? row_of(a) > row_of(b) : column_of(a) > column_of(b);
}

RotatedGraph strips_place_graph(const Instance *graph) {
    int64_t top = INT64_MAX;
    int64_t left = INT64_MAX;
    int64_t right = INT64_MIN;
    GraphPoint lowest = {0, 0};
    for (size_t i = 0; i < graph->rows.count; i++) {
        const GraphPoint point = graph_point_at(&graph->rows, i);
        if (i == 0 || is_lower(point, lowest))
            lowest = point;
        top = min_i64(top, row_of(point));
        left = min_i64(left, column_of(point));
        right = max_i64(right, column_of(point));
    }
    const GraphPoint to_the_left = {lowest.x - 1, lowest.y};
    const GraphPoint above = {lowest.x, lowest.y - 1};
    if (!graph_point_is_vertex(graph, to_the_left) || !graph_point_is_vertex(graph, above))
        return (RotatedGraph){.graph = graph, .has_no_cycle = true};

    // The lowest vertex goes into the lower row of the last strip that has vertices. The board has
    // one more strip below that, and one more column on each side.
    const int64_t strips = (row_of(lowest) - top) / 2 + 1;
    return (RotatedGraph){.graph = graph,
                          .board = {.width = right - left + 3, .height = 2 * strips + 2},
                          .rotation = ROTATED_CLOCKWISE,
                          .origin = {.row = 2 * strips - 1 - row_of(lowest), .column = 1 - left},
                          .first = lowest,
                          .last = to_the_left,
                          .first_in_graph = lowest,
                          .last_in_graph = to_the_left};
}

void strips_visit_route(const RotatedGraph *rotated, RouteVisitor *visitor) {
    const int64_t width = rotated->board.width;
    const int64_t end_column = rotated_place_of(rotated, rotated->first).column;
    assert(end_column > 0 && end_column < width - 1 && rotated->board.height % 2 == 0);
    for (int64_t upper = 0; upper < rotated->board.height; upper += 2) {
        const int64_t lower = upper + 1;
        const int64_t step = upper % 4 == 0 ? 1 : -1;
        const int64_t past_edge = step > 0 ? width : -1;
        const bool is_last_strip = lower == rotated->board.height - 1;
        const int64_t zigzag_end = is_last_strip ? end_column : past_edge;
        for (int64_t column = step > 0 ? 0 : width - 1; column != zigzag_end; column += step) {
            rotated_extend_route(rotated, (RowColumn){upper, column}, visitor);
            rotated_extend_route(rotated, (RowColumn){lower, column}, visitor);
        }
        if (!is_last_strip)
            continue;
        for (int64_t column = end_column; column != past_edge; column += step)
            rotated_extend_route(rotated, (RowColumn){lower, column}, visitor);
        for (int64_t column = past_edge - step; column != end_column - step; column -= step)
            rotated_extend_route(rotated, (RowColumn){upper, column}, visitor);
    }
}
