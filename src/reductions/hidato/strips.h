// The default route round a rotated graph. It is not the paper's, and it suits any graph.
//
// The board is cut into strips of two rows. The route takes the first strip from left to right, the
// next from right to left, and so on. In each column it takes the upper cell and then the lower,
// and skips a vertex. Two vertices never share a side, so the route has a cell in every column of a
// strip, and does not break. The outer columns have no vertex, so it can turn there.
//
// The last strip has no vertex at all. There the route goes on to the far edge along the lower row,
// and comes back along the upper row, to end directly under the lowest vertex. This is a ring of
// eight vertices and its board:
//
//     o o o        1  3  5  7  8 10 12
//     o . o        2  4  6  .  9 11 13
//     o l f       22 21  . 18  . 16 14        The route ends at 48.
//                 23  . 20 19 17  . 15        The vertex f, `first`, must get 49.
//                 24 26 56 29  . 31 33        The vertex l, `last`, holds 56.
//                 25 27 28  . 30 32 34
//                 45 46 47 48 39 37 35
//                 44 43 42 41 40 38 36
//
// The lowest vertex can have neighbours only to its left and above it in the graph. So every cycle
// uses both of those edges, and the left neighbour serves as `last`.
#ifndef HP_REDUCTIONS_HIDATO_STRIPS_H
#define HP_REDUCTIONS_HIDATO_STRIPS_H

#include "reductions/hidato/rotated_graph.h"

RotatedGraph strips_place_graph(const Instance *graph);
// Visits every cell that is not a vertex, in the order of the route.
void strips_visit_route(const RotatedGraph *rotated, RouteVisitor *visitor);

#endif
