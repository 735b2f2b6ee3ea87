// All the orders in which the pieces of a tiling can be played, as the paths of a graph.
//
// A node is a subset of the tiling's pieces, since the board after them does not depend on their
// order. Layer d holds the subsets of d pieces, and only those on a path to the whole tiling. One
// graph may hold several tilings, each with a root of its own in layer 0.
#ifndef HP_GAMES_TETRIS_SOLVER_TILINGS_ORDER_GRAPH_H
#define HP_GAMES_TETRIS_SOLVER_TILINGS_ORDER_GRAPH_H

#include "games/tetris/solver/tilings/tiling_graph.h"

typedef struct {
    Multiset played;            // The pieces that have been played after this one.
    const Placement *placement; // It is NULL in a graph of order_graph_set_order.
    uint32_t to;                // A node of the next layer.
    bool is_replayed;           // The graph's user sets this once the referee has made this move.
} OrderEdge;

typedef struct {
    Multiset played;
    uint32_t first_edge, end_edge; // It has no edges if it is a whole tiling.
} OrderNode;

typedef struct {
    OrderNode *nodes;
    size_t count, capacity;
    bool has_whole_tiling;
} OrderLayer;

typedef struct SubsetSlot SubsetSlot;
typedef struct TuckSlot TuckSlot;

// One thread keeps a graph for one tiling after another. All their areas must have the width and
// the rules that it was opened with.
typedef struct {
    OrderLayer layers[AREA_MOST_PIECES + 1];
    size_t layer_count;
    OrderEdge *edges;
    size_t edge_count, edge_capacity;
    uint64_t steps; // It counts the subsets that have been tried, and the steps of served.h.
    bool failed;    // True once the memory or the budget has run out.

    Memory *memory;
    Meter *meter; // It may be NULL.
    StackRules rules;
    SubsetSlot *subsets; // A hash table of the subsets of the current tiling.
    size_t subset_count, subset_capacity;
    uint64_t tiling_number;
    TuckSlot *tucks; // A cache for placement_can_be_tucked.
} OrderGraph;

// Returns false if memory ran out. Close the graph even then.
bool order_graph_open(OrderGraph *graph, const TetrisSetup *setup, Memory *memory, Meter *meter);
void order_graph_close(OrderGraph *graph);

void order_graph_clear(OrderGraph *graph);
// Adds the orders of a tiling, and returns true if it has any. Unless `multisets` is NULL, orders
// that suit none of its queues may be left out.
bool order_graph_add(OrderGraph *graph, const Tiling *tiling, const MultisetTable *multisets);
// Makes the graph that of a single order of pieces, which has no placements.
void order_graph_set_order(OrderGraph *graph, const uint8_t *order, size_t count);

// Returns the number of paths from the first root, which stops at INT64_MAX. It is 0 if memory ran
// out.
int64_t order_graph_count_paths(OrderGraph *graph);

// Writes the poses in which the pieces lock, if they are played in the order of the tiling's list.
void tiling_poses(const Tiling *tiling, const StackRules *rules, Pose *poses);
// Adds the moves of those poses. Returns false if memory ran out.
bool tiling_add_moves(const Tiling *tiling, const StackRules *rules, MoveList *moves);

#endif
