#include "games/tetris/solver/tilings/tiling_graph.h"

#include "base/numeric.h"
#include "base/random.h"

enum { WORD_BITS = 64 };

// Returns the node of these cells, which is added if it is new. It sets `out_of_memory` if need be.
static uint32_t node_for(TilingGraph *graph, AreaBits covered, uint32_t size) {
    // No two sets have the same hash, since random_mix can be undone.
    const uint64_t high = (uint64_t)(covered >> WORD_BITS);
    const Hash128 hash = {random_mix((uint64_t)covered ^ high * RANDOM_STEP), high};
    size_t id = 0;
    if (hash_index_find(&graph->node_ids, hash, &id))
        return (uint32_t)id;
    id = graph->node_count;
    graph->out_of_memory = !hash_index_add(&graph->node_ids, hash, id) ||
                           !memory_reserve(graph->node_ids.memory, &graph->nodes,
                                           &graph->node_capacity, id + 1, sizeof(TilingNode));
    if (!graph->out_of_memory)
        graph->nodes[graph->node_count++] = (TilingNode){.covered = covered, .size = size};
    return (uint32_t)id;
}

void tiling_graph_open(TilingGraph *graph, const Area *area, const MultisetTable *multisets,
                       Memory *memory) {
    *graph = (TilingGraph){.area = area, .multisets = multisets, .node_ids.memory = memory};
    node_for(graph, 0, 0);
}

void tiling_graph_close(TilingGraph *graph) {
    memory_free(graph->nodes);
    memory_free(graph->edges);
    memory_free(graph->completable);
    hash_index_free(&graph->node_ids);
    *graph = (TilingGraph){0};
}

// ---- Building

static void add_edges(TilingGraph *graph, size_t id) {
    const Area *area = graph->area;
    const MultisetTable *multisets = graph->multisets;
    const TilingNode node = graph->nodes[id];
    const AreaBits uncovered = area->required & ~node.covered;
    if (!uncovered || node.size == multisets->most_pieces)
        return;
    const size_t *range = &area->first_placement[area_lowest_cell(uncovered)];
    const size_t most = graph->edge_count + range[1] - range[0];
    graph->out_of_memory =
        most > UINT32_MAX || !memory_reserve(graph->node_ids.memory, &graph->edges,
                                             &graph->edge_capacity, most, sizeof(TilingEdge));
    graph->nodes[id].first_edge = (uint32_t)graph->edge_count;
    for (size_t i = range[0]; i < range[1] && !graph->out_of_memory; i++) {
        const Placement *placement = &area->placements[i];
        if (!(placement->cells & node.covered) &&
            multisets->entries[multisets->empty].with[placement->piece] != NO_MULTISET)
            graph->edges[graph->edge_count++] = (TilingEdge){
                (uint32_t)i, node_for(graph, node.covered | placement->cells, node.size + 1)};
    }
    graph->nodes[id].end_edge = (uint32_t)graph->edge_count;
}

static size_t words_of_size(const TilingGraph *graph, size_t size) {
    return (graph->multisets->count_of_size[size] + WORD_BITS - 1) / WORD_BITS;
}

static void add_to_set(const TilingGraph *graph, size_t size, MultisetId id, uint64_t *set) {
    const MultisetId place = id - graph->multisets->first_of_size[size];
    assert(place < graph->multisets->count_of_size[size]);
    set[place / WORD_BITS] |= (uint64_t)1 << place % WORD_BITS;
}

// Adds to the set what can be completed along some edges of a node, which have the same piece.
static void add_through_edges(const TilingGraph *graph, size_t size, const TilingEdge *edges,
                              size_t count, uint64_t *set) {
    const Piece piece = graph->area->placements[edges[0].placement].piece;
    const MultisetEntry *larger =
        graph->multisets->entries + graph->multisets->first_of_size[size + 1];
    for (size_t w = 0; w < words_of_size(graph, size + 1); w++) {
        uint64_t word = 0;
        for (size_t i = 0; i < count; i++)
            word |= graph->completable[graph->nodes[edges[i].to].completable + w];
        for (; word; word &= word - 1) {
            const MultisetId id =
                larger[w * WORD_BITS + (size_t)__builtin_ctzll(word)].without[piece];
            if (id != NO_MULTISET)
                add_to_set(graph, size, id, set);
        }
    }
}

// It also drops the edges that lead to no tiling.
static void add_multisets(TilingGraph *graph, TilingNode *node) {
    const MultisetTable *multisets = graph->multisets;
    const size_t end = graph->word_count + words_of_size(graph, node->size);
    graph->out_of_memory =
        end >= UINT32_MAX || !memory_reserve(graph->node_ids.memory, &graph->completable,
                                             &graph->word_capacity, end + 1, sizeof(uint64_t));
    if (graph->out_of_memory)
        return;
    uint64_t *set = graph->completable + graph->word_count;
    const MultisetId first = multisets->first_of_size[node->size];
    if (!(graph->area->required & ~node->covered))
        for (MultisetId id = first; id < first + multisets->count_of_size[node->size]; id++)
            if (multisets->entries[id].suits)
                add_to_set(graph, node->size, id, set);
    uint32_t kept = node->first_edge;
    for (uint32_t i = node->first_edge; i < node->end_edge; i++)
        if (graph->nodes[graph->edges[i].to].completable != NOT_COMPLETABLE)
            graph->edges[kept++] = graph->edges[i];
    node->end_edge = kept;
    const Placement *placements = graph->area->placements;
    for (uint32_t from = node->first_edge, to = from; from < kept; from = to) {
        while (to < kept && placements[graph->edges[to].placement].piece ==
                                placements[graph->edges[from].placement].piece)
            to++;
        add_through_edges(graph, node->size, graph->edges + from, to - from, set);
    }
    while (set < graph->completable + end && !*set)
        set++;
    node->completable =
        set < graph->completable + end ? (uint32_t)graph->word_count : NOT_COMPLETABLE;
    if (node->completable != NOT_COMPLETABLE)
        graph->word_count = end;
}

void tiling_graph_build(TilingGraph *graph, uint64_t nodes, Meter *meter) {
    const uint64_t end = meter->nodes + nodes;
    while (!graph->out_of_memory && !tiling_graph_is_built(graph) && meter->nodes < end) {
        const size_t edges_before = graph->edge_count;
        if (graph->with_edges < graph->node_count)
            add_edges(graph, graph->with_edges++);
        else
            add_multisets(graph, &graph->nodes[graph->node_count - ++graph->with_multisets]);
        if (!meter_spend(meter, 1 + graph->edge_count - edges_before))
            return;
    }
}

// ---- Walking

TilingCursor tiling_cursor_start(const TilingGraph *graph) {
    assert(tiling_graph_is_built(graph) && graph->area->required);
    const TilingNode *root = graph->nodes;
    return (TilingCursor){.depth = root->completable != NOT_COMPLETABLE,
                          .frames = {{root->first_edge, root->end_edge, graph->multisets->empty}},
                          .tiling.area = graph->area};
}

static bool can_complete(const TilingGraph *graph, const TilingNode *node, MultisetId pieces) {
    const MultisetId place = pieces - graph->multisets->first_of_size[node->size];
    return graph->completable[node->completable + place / WORD_BITS] >> place % WORD_BITS & 1;
}

// Returns true if this placement and an earlier one each skip a row of the other. Each must then
// wait for the other, and so neither can be played.
static bool has_deadlock(const Placement *const *earlier, size_t count,
                         const Placement *placement) {
    for (size_t i = 0; placement->skipped_rows && i < count; i++)
        if ((earlier[i]->skipped_rows & placement->rows) &&
            (earlier[i]->rows & placement->skipped_rows))
            return true;
    return false;
}

bool tiling_cursor_next(TilingCursor *cursor, const TilingGraph *graph, uint64_t *steps,
                        uint64_t most_steps) {
    const MultisetEntry *multisets = graph->multisets->entries;
    while (cursor->depth > 0 && *steps < most_steps) {
        TilingFrame *frame = &cursor->frames[cursor->depth - 1];
        if (frame->next_edge == frame->end_edge) {
            cursor->depth--;
            continue;
        }
        const TilingEdge edge = graph->edges[frame->next_edge++];
        const Placement *placement = &graph->area->placements[edge.placement];
        const TilingNode *node = &graph->nodes[edge.to];
        const MultisetId pieces = multisets[frame->pieces].with[placement->piece];
        if (!multisets[pieces].is_wanted || !can_complete(graph, node, pieces))
            continue;
        ++*steps;
        if (has_deadlock(cursor->tiling.placements, cursor->depth - 1, placement))
            continue;
        cursor->tiling.placements[cursor->depth - 1] = placement;
        cursor->tiling.count = cursor->depth;
        if (node->first_edge == node->end_edge)
            return true;
        assert(cursor->depth < AREA_MOST_PIECES);
        cursor->frames[cursor->depth++] = (TilingFrame){node->first_edge, node->end_edge, pieces};
    }
    return false;
}

// The shallowest frame that has edges to spare is split, since its edges lead to the most tilings.
bool tiling_cursor_split(TilingCursor *cursor, TilingCursor *other) {
    for (size_t depth = 1; depth <= cursor->depth; depth++) {
        TilingFrame *frame = &cursor->frames[depth - 1];
        const uint32_t spare = (frame->end_edge - frame->next_edge + (depth < cursor->depth)) / 2;
        if (spare == 0)
            continue;
        *other = *cursor;
        other->depth = depth;
        frame->end_edge -= spare;
        other->frames[depth - 1].next_edge = frame->end_edge;
        return true;
    }
    return false;
}
