// The default route. It runs to and fro through strips of two rows, where a column holds at most
// one vertex. A last strip has none, and there the route doubles back to end under the lowest
// vertex:
//
//     o o o        1  3  5  7  8 10 12
//     o . o        2  4  6  .  9 11 13
//     o o o       22 21  . 18  . 16 14
//                 23  . 20 19 17  . 15
//                 24 26 56 29  . 31 33
//                 25 27 28  . 30 32 34
//                 45 46 47 48 39 37 35
//                 44 43 42 41 40 38 36
#include "base/numeric.h"
#include "reductions/hidato/rotated_graph.h"

Turned strips_plan(const Instance *graph) {
    Turned turned = {.graph = graph, .down_by_x = 1};
    int64_t top = INT64_MAX;
    int64_t left = INT64_MAX;
    int64_t right = INT64_MIN;
    Point anchor = {0, 0};
    for (size_t i = 0; i < graph->rows.count; i++) {
        const Point point = point_at(&graph->rows, i);
        const int64_t lower = point.x + point.y - anchor.x - anchor.y;
        anchor = i == 0 || lower > 0 || (lower == 0 && point.x > anchor.x) ? point : anchor;
        top = min_i64(top, point.x + point.y);
        left = min_i64(left, point.x - point.y);
        right = max_i64(right, point.x - point.y);
    }
    turned.first = turned.own_first = anchor;
    turned.last = turned.own_last = (Point){anchor.x - 1, anchor.y};
    turned.hopeless =
        !graph_has(graph, turned.last) || !graph_has(graph, (Point){anchor.x, anchor.y - 1});
    if (turned.hopeless)
        return turned;
    const int64_t strips = (anchor.x + anchor.y - top) / 2 + 1;
    turned.extent = (Extent){right - left + 3, 2 * strips + 2};
    turned.origin = (Square){2 * strips - 1 - anchor.x - anchor.y, 1 - left};
    return turned;
}

void strips_walk(Turned *turned) {
    const int64_t width = turned->extent.width;
    const int64_t end = turned->origin.column + turned->first.x - turned->first.y;
    for (int64_t row = 0; row < turned->extent.height; row += 2) {
        const bool is_last = row + 2 == turned->extent.height;
        const int64_t step = row % 4 == 0 ? 1 : -1;
        int64_t column = step > 0 ? 0 : width - 1;
        for (; column >= 0 && column < width && !(is_last && column == end); column += step) {
            turned_pass(turned, (Square){row, column});
            turned_pass(turned, (Square){row + 1, column});
        }
        for (; column >= 0 && column < width; column += step)
            turned_pass(turned, (Square){row + 1, column});
        while (is_last && column != end)
            turned_pass(turned, (Square){row, column -= step});
    }
}
