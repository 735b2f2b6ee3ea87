// The different queues of a pattern, as a graph in which each queue is one path from the root. Two
// starts of a queue lead to the same node if they have the same pieces and can go on in the same
// ways. So the 4,233,600 queues of `*!,*p4` take only 226 nodes.
//
// The queues are numbered from 0, in the order of a dictionary whose alphabet is PIECE_LETTERS. So
// the queues that share a start have consecutive numbers.
#ifndef HP_GAMES_TETRIS_SOLVER_QUEUE_GRAPH_H
#define HP_GAMES_TETRIS_SOLVER_QUEUE_GRAPH_H

#include "games/tetris/pattern.h"
#include "games/tetris/solver/multiset.h"
#include "search/run.h"

typedef uint32_t QueueNodeId;
enum { NO_QUEUE_NODE = 0 };

typedef struct {
    // The node after each piece. Where a queue ends, NO_PIECE leads back to the same node.
    QueueNodeId next[PIECES + 1];
    Multiset dealt; // The pieces so far. It is empty beyond QueueRules.dealt_depth.
    int64_t queues; // The number of ways to go on to an end. It stops at INT64_MAX.
    size_t depth;
} QueueNode;

// Which part of the queues is used, and how.
typedef struct {
    size_t length;      // Each queue is cut to this.
    size_t dealt_depth; // The deepest nodes that know their pieces. It is at most MULTISET_MOST.
    bool has_hold;
    // Unless this is 0, a win must leave a piece over that has its bit 1 << Piece set here.
    unsigned saves;
} QueueRules;

typedef struct {
    QueueRules rules;
    QueueNode *nodes; // Entry 0 is unused. A node comes after all that follow it.
    size_t node_count, node_capacity;
    QueueNodeId root;
    int64_t count; // The number of queues, or INT64_MAX if there are more than that.
} QueueGraph;

// The meter may be NULL. Returns false if the memory or the budget ran out. Close the graph even
// then.
bool queue_graph_open(QueueGraph *graph, QueuePattern pattern, QueueRules rules, Memory *memory,
                      Meter *meter);
void queue_graph_close(QueueGraph *graph);

// Writes the first `length` pieces of the way on from a node that has this number. Returns the node
// to which they lead.
QueueNodeId queue_graph_read(const QueueGraph *graph, QueueNodeId from, int64_t number,
                             size_t length, uint8_t *pieces);
// Returns the number of a queue, which must be in the graph.
int64_t queue_graph_number(const QueueGraph *graph, const uint8_t *pieces);
// Adds the letters of a queue to the text.
void queue_graph_write(const QueueGraph *graph, int64_t number, Text *text);

// Returns true if a win that leaves this piece over, or NO_PIECE, saves what the rules ask for.
static inline bool queue_rules_accept(const QueueRules *rules, Piece left_over) {
    return rules->saves == 0 || (rules->saves >> left_over & 1);
}

#endif
