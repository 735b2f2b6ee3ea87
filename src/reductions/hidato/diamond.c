#include "reductions/hidato/diamond.h"

#include <assert.h>
#include <stdlib.h>

#include "base/numeric.h"

RotatedGraph diamond_place_graph(const Instance *graph) {
    GraphPoint p = {INT64_MAX, INT64_MAX};   // The top vertex of the leftmost column.
    GraphPoint low = {INT64_MAX, INT64_MAX}; // This and the next are corners of the bounding box.
    GraphPoint high = {INT64_MIN, INT64_MIN};
    for (size_t i = 0; i < graph->rows.count; i++) {
        const GraphPoint point = graph_point_at(&graph->rows, i);
        if (point.x < p.x || (point.x == p.x && point.y < p.y))
            p = point;
        low = (GraphPoint){min_i64(low.x, point.x), min_i64(low.y, point.y)};
        high = (GraphPoint){max_i64(high.x, point.x), max_i64(high.y, point.y)};
    }
    // The only neighbours that p can have are below it and to its right.
    if (graph->rows.count == 0 || !graph_point_is_vertex(graph, (GraphPoint){p.x, p.y + 1}) ||
        !graph_point_is_vertex(graph, (GraphPoint){p.x + 1, p.y}))
        return (RotatedGraph){.graph = graph, .has_no_cycle = true};

    const GraphPoint last = {low.x - 2, low.y};
    // Counted from `last`, the vertices must have coordinates of at most w - 2, which leaves the
    // route space to turn. So w is the least even number that allows that.
    const int64_t largest = max_i64(high.x - last.x, high.y - last.y);
    const int64_t w = (largest + 3) / 2 * 2;
    assert(w >= 4 && largest <= w - 2);
    // The origin is chosen so that `last` lands in row w and column 1.
    return (RotatedGraph){.graph = graph,
                          .board = {2 * w + 1, 2 * w + 1},
                          .rotation = ROTATED_ANTICLOCKWISE,
                          .origin = {.row = w + last.x - last.y, .column = 1 - last.x - last.y},
                          .first = {last.x, last.y + 1},
                          .last = last,
                          .ladder_height = p.y + 2 - low.y,
                          .first_in_graph = {p.x, p.y + 1},
                          .last_in_graph = p};
}

// A point (X, Y) of the diamond, in the doubled coordinates that the header describes.
typedef struct {
    int64_t x, y;
} DiamondPoint;

static int64_t w_of(const RotatedGraph *rotated) {
    return rotated->board.width / 2;
}

static RowColumn place_of(const RotatedGraph *rotated, DiamondPoint point) {
    assert((point.x + point.y) % 2 == 0);
    return (RowColumn){.row = (point.y - point.x) / 2 + w_of(rotated),
                       .column = (point.x + point.y) / 2};
}

static void extend_route(const RotatedGraph *rotated, DiamondPoint point, RouteVisitor *visitor) {
    rotated_extend_route(rotated, place_of(rotated, point), visitor);
}

// Returns the Y of the rim in this column.
static int64_t rim_y(int64_t w, int64_t x) {
    return 3 * w - llabs(x - w);
}

// Returns true if the point lies in the diamond, and is not on the rim, the start or a vertex.
static bool belongs_to_a_lane(const RotatedGraph *rotated, DiamondPoint point) {
    const int64_t w = w_of(rotated);
    const bool is_inside = llabs(point.x - w) + llabs(point.y - w) <= 2 * w;
    const bool is_start = point.x == 0 && point.y == 0;
    if (!is_inside || is_start || point.y == rim_y(w, point.x))
        return false;
    return !rotated_is_vertex(rotated, place_of(rotated, point));
}

// Goes through the points of a lane by rising or by falling Y. Each Y has at most one.
typedef struct {
    const RotatedGraph *rotated;
    int64_t x;      // The lane's right column.
    int64_t step;   // It is 1 in a lane that goes down, and -1 in one that goes up.
    int64_t next_y; // The next row to look at.
} LaneCursor;

// Finds the lane's next point. Returns false if there is none.
static bool next_in_lane(LaneCursor *lane, DiamondPoint *point) {
    const int64_t w = w_of(lane->rotated);
    while (llabs(lane->next_y - w) <= 2 * w) {
        const int64_t y = lane->next_y;
        lane->next_y += lane->step;
        *point = (DiamondPoint){y % 2 == 0 ? lane->x : lane->x - 1, y};
        if (belongs_to_a_lane(lane->rotated, *point))
            return true;
    }
    return false;
}

static void swap_points(DiamondPoint pair[2]) {
    const DiamondPoint first = pair[0];
    pair[0] = pair[1];
    pair[1] = first;
}

// Visits lane x. To touch the lanes before and after it, a lane should begin in its left column and
// end in its right one. So its first two points, and its last two, change places where that helps.
// Two points are always held back, since any two may turn out to be the last.
static void visit_lane(const RotatedGraph *rotated, int64_t x, RouteVisitor *visitor) {
    assert(x % 2 == 0);
    const int64_t w = w_of(rotated);
    const int64_t step = x % 4 != 0 ? 1 : -1;
    LaneCursor lane = {.rotated = rotated, .x = x, .step = step, .next_y = w - step * 2 * w};
    DiamondPoint held[2];
    if (!next_in_lane(&lane, &held[0]))
        return;
    if (!next_in_lane(&lane, &held[1])) {
        extend_route(rotated, held[0], visitor);
        return;
    }
    if (held[0].x == x && held[1].x != x)
        swap_points(held);
    for (DiamondPoint point; next_in_lane(&lane, &point);) {
        extend_route(rotated, held[0], visitor);
        held[0] = held[1];
        held[1] = point;
    }
    if (held[1].x != x)
        swap_points(held);
    extend_route(rotated, held[0], visitor);
    extend_route(rotated, held[1], visitor);
}

void diamond_visit_route(const RotatedGraph *rotated, RouteVisitor *visitor) {
    const int64_t w = w_of(rotated);
    extend_route(rotated, (DiamondPoint){0, 0}, visitor);
    for (int64_t x = 2; x <= 3 * w; x += 2)
        visit_lane(rotated, x, visitor);
    for (int64_t x = 3 * w; x >= -w; x--)
        extend_route(rotated, (DiamondPoint){x, rim_y(w, x)}, visitor);
    for (int64_t x = 2 - w; x <= 0; x += 2)
        visit_lane(rotated, x, visitor);
}
