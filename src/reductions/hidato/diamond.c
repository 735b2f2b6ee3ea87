// De Biasi's own route, on a square of side 2w + 1. It needs the graph to have a corner at the top
// left, so a ladder of two columns is added there, which a cycle can cross in one way only.
//
// Seen with the graph upright and doubled, the board is the diamond of points (X, Y) with X + Y
// even and |X - w| + |Y - w| <= 2w, and the vertices are at odd points. The route starts at (0, 0)
// and goes down and up through lanes of two columns to the right corner. It comes back along the
// lower rim, and ends through the left lanes at (0, 2).
#include "base/numeric.h"
#include "reductions/hidato/rotated_graph.h"

Turned diamond_plan(const Instance *graph) {
    Turned turned = {.graph = graph, .down_by_x = -1};
    Point corner = {INT64_MAX, INT64_MAX}; // the top of the leftmost column
    Point low = corner;
    Point high = {INT64_MIN, INT64_MIN};
    for (size_t i = 0; i < graph->rows.count; i++) {
        const Point point = point_at(&graph->rows, i);
        corner = point.x < corner.x || (point.x == corner.x && point.y < corner.y) ? point : corner;
        low = (Point){min_i64(low.x, point.x), min_i64(low.y, point.y)};
        high = (Point){max_i64(high.x, point.x), max_i64(high.y, point.y)};
    }
    turned.hopeless = graph->rows.count == 0 ||
                      !graph_has(graph, (Point){corner.x, corner.y + 1}) ||
                      !graph_has(graph, (Point){corner.x + 1, corner.y});
    if (turned.hopeless)
        return turned;
    turned.own_first = (Point){corner.x, corner.y + 1};
    turned.own_last = corner;
    turned.last = (Point){low.x - 2, low.y};
    turned.first = (Point){low.x - 2, low.y + 1};
    turned.ladder = corner.y + 2 - low.y;
    const int64_t w = (max_i64(high.x - turned.last.x, high.y - turned.last.y) + 3) / 2 * 2;
    turned.extent = (Extent){2 * w + 1, 2 * w + 1};
    turned.origin = (Square){w + turned.last.x - turned.last.y, 1 - turned.last.x - turned.last.y};
    return turned;
}

static Square square_of(int64_t w, Point doubled) {
    return (Square){(doubled.y - doubled.x) / 2 + w, (doubled.x + doubled.y) / 2};
}

static int64_t rim_at(int64_t w, int64_t x) {
    return 3 * w - llabs(x - w);
}

// The lane's next point after the row `*y`, going by `step`. False if there is none.
static bool next_in_lane(const Turned *turned, int64_t x, int64_t step, int64_t *y, Point *point) {
    const int64_t w = turned->extent.width / 2;
    while (llabs((*y += step) - w) <= 2 * w) {
        *point = (Point){*y % 2 == 0 ? x : x - 1, *y};
        if (llabs(point->x - w) + llabs(point->y - w) <= 2 * w && point->y != rim_at(w, point->x) &&
            (point->x != 0 || point->y != 0) && !turned_is_vertex(turned, square_of(w, *point)))
            return true;
    }
    return false;
}

// A lane should begin in its left column and end in its right one; the two points at either end
// swap if that helps.
static void walk_lane(Turned *turned, int64_t x) {
    const int64_t w = turned->extent.width / 2;
    const int64_t step = x / 2 % 2 != 0 ? 1 : -1;
    int64_t y = w - step * (2 * w + 1);
    Point waiting[2];
    size_t count = 0;
    for (Point point; next_in_lane(turned, x, step, &y, &point); count++) {
        if (count >= 2)
            turned_pass(turned, square_of(w, waiting[0]));
        const bool swapped = count == 1 && waiting[1].x == x && point.x != x;
        waiting[0] = swapped || count == 0 ? point : waiting[1];
        waiting[1] = swapped ? waiting[1] : point;
    }
    const size_t swapped = count >= 2 && waiting[1].x != x;
    for (size_t i = count<2; count> 0 && i < 2; i++)
        turned_pass(turned, square_of(w, waiting[i ^ swapped]));
}

void diamond_walk(Turned *turned) {
    const int64_t w = turned->extent.width / 2;
    turned_pass(turned, square_of(w, (Point){0, 0}));
    for (int64_t x = 2; x <= 3 * w; x += 2)
        walk_lane(turned, x);
    for (int64_t x = 3 * w; x >= -w; x--)
        turned_pass(turned, square_of(w, (Point){x, rim_at(w, x)}));
    for (int64_t x = 2 - w; x <= 0; x += 2)
        walk_lane(turned, x);
}
