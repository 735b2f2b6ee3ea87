// All the tilings of an area, as the paths of a graph.
//
// A *tiling* is a set of placements that do not overlap, and that cover the required cells. A path
// always covers the leftmost required cell next, so it meets each tiling once, and not once for
// each order of its pieces. A node is a set of covered cells. It knows with which multisets of
// pieces it can be completed to a tiling that suits some queue, so a walk through the graph has no
// dead ends.
#ifndef HP_GAMES_TETRIS_SOLVER_TILINGS_TILING_GRAPH_H
#define HP_GAMES_TETRIS_SOLVER_TILINGS_TILING_GRAPH_H

#include "games/tetris/solver/tilings/multiset_table.h"

typedef struct {
    uint32_t placement; // Its index in the area.
    uint32_t to;
} TilingEdge;

typedef struct {
    AreaBits covered;
    uint32_t size;                 // The number of pieces.
    uint32_t first_edge, end_edge; // They are sorted by piece.
    // Where its set of multisets starts in TilingGraph.completable. The set has a bit for each
    // multiset of its size. It is NOT_COMPLETABLE if the set is empty.
    uint32_t completable;
} TilingNode;

#define NOT_COMPLETABLE UINT32_MAX

typedef struct {
    const Area *area;
    const MultisetTable *multisets;
    TilingNode *nodes; // The root comes first, and smaller nodes come before larger ones.
    size_t node_count, node_capacity;
    TilingEdge *edges;
    size_t edge_count, edge_capacity;
    uint64_t *completable;
    size_t word_count, word_capacity;

    // ---- While it is built. Its nodes get their edges, and then, from the last, their multisets.
    HashIndex node_ids;
    size_t with_edges, with_multisets;
    bool out_of_memory;
} TilingGraph;

void tiling_graph_open(TilingGraph *graph, const Area *area, const MultisetTable *multisets,
                       Memory *memory);
void tiling_graph_close(TilingGraph *graph);

// Builds on for about `nodes` nodes of the meter.
void tiling_graph_build(TilingGraph *graph, uint64_t nodes, Meter *meter);

static inline bool tiling_graph_is_built(const TilingGraph *graph) {
    return !graph->out_of_memory && graph->with_multisets == graph->node_count;
}

// ---- Walking through a graph that is built

typedef struct {
    const Area *area;
    const Placement *placements[AREA_MOST_PIECES];
    size_t count;
} Tiling;

typedef struct {
    uint32_t next_edge, end_edge; // The edges that are still to be tried.
    MultisetId pieces;
} TilingFrame;

// A walk through some of the tilings. It is at its end if its depth is 0.
typedef struct {
    _Alignas(MEMORY_ALIGNMENT) size_t depth; // No two cursors share a cache line.
    TilingFrame frames[AREA_MOST_PIECES];
    Tiling tiling;
} TilingCursor;

// Returns a cursor that has all the tilings ahead of it. The area must have a required cell.
TilingCursor tiling_cursor_start(const TilingGraph *graph);
// Moves on to the next tiling whose pieces the table wants. It adds the edges that it follows to
// `steps`, and gives up once that reaches `most_steps`. Returns true if it has found one.
bool tiling_cursor_next(TilingCursor *cursor, const TilingGraph *graph, uint64_t *steps,
                        uint64_t most_steps);
// Hands a part of what lies ahead over to `other`. Returns false if there is too little.
bool tiling_cursor_split(TilingCursor *cursor, TilingCursor *other);

#endif
