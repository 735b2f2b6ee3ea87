// De Biasi's own route round a rotated graph, on a square board of side 2w + 1, where w is even.
// The paper leaves the turns of the route to a figure, and the rule for them here is ours.
//
// The route needs a vertex in the top left corner of the graph's bounding box, and not every graph
// can be moved or turned to have one. So a ladder of two columns is added on the left. It reaches
// from the graph's top row to the row below p, the top vertex of the graph's leftmost column:
//
//     l + . o o        The vertices + are the ladder's, and so are l, `last`, and f, `first`.
//     f + p o o        Every cycle of the graph uses the edge from p to q. The ladder takes the
//     + + q o o        place of that edge, and a path can go through it in only one way.
//
// The route is easiest to follow with the graph upright and its coordinates doubled, so that `last`
// is at (1, 1), and every vertex at an odd X and an odd Y. The board is then a diamond. It has the
// points (X, Y) for which X + Y is even and |X - w| + |Y - w| <= 2w.
//
// The *rim* is the lower boundary of the diamond. For an even X, *lane* X is the rest of the
// columns X - 1 and X, without the vertices and (0, 0). The route
//
// 1. starts at (0, 0),
// 2. goes down lane 2, up lane 4, and so on to the right corner,
// 3. comes back along the rim to the left corner, and
// 4. goes through the lanes on the left in the same way, to end at (0, 2), beside `first`.
#ifndef HP_REDUCTIONS_HIDATO_DIAMOND_H
#define HP_REDUCTIONS_HIDATO_DIAMOND_H

#include "reductions/hidato/rotated_graph.h"

RotatedGraph diamond_place_graph(const Instance *graph);
// Visits every cell that is not a vertex, in the order of the route.
void diamond_visit_route(const RotatedGraph *rotated, RouteVisitor *visitor);

#endif
