// The queues that an order graph *serves*: those from which one of its orders can be played.
//
// A queue is read piece by piece. After each, the *live* nodes of the order graph are those that
// the player may have come to. They are the nodes one edge on from the live ones before, whose
// pieces have all been dealt. With hold, the reading is one piece ahead of the play, and the piece
// that is dealt but not played is the one in the hold.
//
// Two starts of a queue have the same future if they lead to the same node of the queues, and leave
// the same nodes live. Counting merges them, so it does not depend on the number of queues.
#ifndef HP_GAMES_TETRIS_SOLVER_TILINGS_SERVED_H
#define HP_GAMES_TETRIS_SOLVER_TILINGS_SERVED_H

#include "games/tetris/solver/tilings/order_graph.h"

// Some starts of queues by which a whole tiling has been played.
typedef struct {
    QueueNodeId node; // Where they lead.
    int64_t count;
} ServedStarts;

// The working space of one thread. Start one as {.orders = ..., .queues = ...}. If the memory or
// the budget runs out, the functions set the order graph's `failed`.
typedef struct {
    OrderGraph *orders;
    const QueueGraph *queues;

    ServedStarts *starts; // What served_count has found.
    size_t start_count, start_capacity;

    size_t words; // The size of a set of live nodes.
    uint64_t *sets, *states[2];
    size_t set_capacity, state_capacities[2];
    uint32_t *slots;
    size_t slot_capacity;
} Served;

void served_close(Served *served);

// Returns the number of queues that are served.
int64_t served_count(Served *served);

// One start of a queue by which a whole tiling has been played.
typedef struct {
    int64_t first, count; // The numbers of the queues that start like this.
    uint8_t pieces[AREA_MOST_PIECES + 1];
    size_t length;
    // The live nodes of each layer, up to that of the tiling.
    const uint64_t *live[AREA_MOST_PIECES + 1];
    size_t played;
} ServedStart;

// `visit` returns false to end the listing.
typedef struct ServedVisitor ServedVisitor;
struct ServedVisitor {
    bool (*visit)(ServedVisitor *visitor, const ServedStart *start);
};

// Visits the queues that are served, by rising number. Unless `only` is NULL, it skips starts that
// have no queue in that set. The visitor may take queues out of the set.
void served_visit(Served *served, const QueueSet *only, ServedVisitor *visitor);

// Writes the start's `played` edges of an order that it allows.
void served_find_order(const Served *served, const ServedStart *start, OrderEdge **path);

#endif
