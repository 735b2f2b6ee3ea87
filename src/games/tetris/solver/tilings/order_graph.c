#include "games/tetris/solver/tilings/order_graph.h"

#include "base/numeric.h"
#include "base/random.h"

enum { FIRST_SUBSET_CAPACITY = 256, TUCK_CACHE_BITS = 14 };
#define NO_NODE UINT32_MAX

struct SubsetSlot {
    uint64_t tiling_number; // The slot is free unless this is the number of the current tiling.
    uint32_t subset;
    uint32_t node; // It is NO_NODE if the rest of the tiling cannot be played.
};

struct TuckSlot {
    AreaBits filled;
    const Placement *placement;
    bool is_reachable;
};

bool order_graph_open(OrderGraph *graph, const TetrisSetup *setup, Memory *memory, Meter *meter) {
    *graph =
        (OrderGraph){.memory = memory,
                     .meter = meter,
                     .subsets = memory_alloc(memory, FIRST_SUBSET_CAPACITY, sizeof(SubsetSlot)),
                     .subset_capacity = FIRST_SUBSET_CAPACITY,
                     .tucks = memory_alloc(memory, (size_t)setup->soft_drop << TUCK_CACHE_BITS,
                                           sizeof(TuckSlot))};
    return stack_rules_open(&graph->rules, setup, AREA_MOST_ROWS, memory) && graph->subsets &&
           graph->tucks;
}

void order_graph_close(OrderGraph *graph) {
    for (size_t depth = 0; depth < COUNT_OF(graph->layers); depth++)
        memory_free(graph->layers[depth].nodes);
    memory_free(graph->edges);
    memory_free(graph->subsets);
    memory_free(graph->tucks);
    stack_rules_close(&graph->rules);
    *graph = (OrderGraph){0};
}

void order_graph_clear(OrderGraph *graph) {
    for (size_t depth = 0; depth < graph->layer_count; depth++) {
        graph->layers[depth].count = 0;
        graph->layers[depth].has_whole_tiling = false;
    }
    graph->layer_count = graph->edge_count = 0;
}

// Returns the node's place in its layer, or NO_NODE if memory ran out.
static uint32_t add_node(OrderGraph *graph, size_t depth, Multiset played, const OrderEdge *edges,
                         size_t edge_count) {
    OrderLayer *layer = &graph->layers[depth];
    const size_t end = graph->edge_count + edge_count;
    graph->failed = graph->failed || end >= UINT32_MAX ||
                    !memory_reserve(graph->memory, &layer->nodes, &layer->capacity,
                                    layer->count + 1, sizeof(OrderNode)) ||
                    !memory_reserve(graph->memory, &graph->edges, &graph->edge_capacity, end,
                                    sizeof(OrderEdge));
    if (graph->failed)
        return NO_NODE;
    layer->nodes[layer->count] = (OrderNode){played, (uint32_t)graph->edge_count, (uint32_t)end};
    for (size_t i = 0; i < edge_count; i++)
        graph->edges[graph->edge_count++] = edges[i];
    layer->has_whole_tiling |= edge_count == 0;
    graph->layer_count = max_size(graph->layer_count, depth + 1);
    return (uint32_t)layer->count++;
}

// ---- The subsets that have been searched

// Returns the subset's slot, or else the free one in which it belongs.
static SubsetSlot *slot_for(const OrderGraph *graph, uint32_t subset) {
    for (uint64_t i = subset * RANDOM_STEP >> 32;; i++) {
        SubsetSlot *slot = &graph->subsets[i & (graph->subset_capacity - 1)];
        if (slot->tiling_number != graph->tiling_number || slot->subset == subset)
            return slot;
    }
}

static bool grow_subsets(OrderGraph *graph) {
    SubsetSlot *old = graph->subsets;
    SubsetSlot *larger = memory_alloc(graph->memory, 2 * graph->subset_capacity, sizeof *old);
    if (!larger)
        return false;
    graph->subsets = larger;
    graph->subset_capacity *= 2;
    for (size_t i = 0; i < graph->subset_capacity / 2; i++)
        if (old[i].tiling_number == graph->tiling_number)
            *slot_for(graph, old[i].subset) = old[i];
    memory_free(old);
    return true;
}

static void remember_subset(OrderGraph *graph, uint32_t subset, uint32_t node) {
    if (++graph->subset_count > graph->subset_capacity / 4 && !grow_subsets(graph))
        graph->failed = true;
    else
        *slot_for(graph, subset) = (SubsetSlot){graph->tiling_number, subset, node};
}

// ---- The search

typedef struct {
    OrderGraph *graph;
    const Tiling *tiling;
    const MultisetEntry *multisets; // It may be NULL.
    uint32_t all_pieces;
} OrderSearch;

// A subset, with what follows from it.
typedef struct {
    uint32_t subset;
    size_t depth;
    Multiset played;
    MultisetId played_id;
    AreaFill fill;
} OrderPosition;

static bool can_be_tucked(const OrderSearch *search, const AreaFill *fill,
                          const Placement *placement) {
    const uint64_t cells = (uint64_t)placement->cells + (uint64_t)(placement->cells >> 64);
    const uint64_t filled = (uint64_t)fill->filled + (uint64_t)(fill->filled >> 64) * RANDOM_STEP;
    const uint64_t hash = random_mix(filled + cells * RANDOM_STEP);
    TuckSlot *slot = &search->graph->tucks[hash >> (64 - TUCK_CACHE_BITS)];
    if (slot->filled != fill->filled || slot->placement != placement)
        *slot = (TuckSlot){
            fill->filled, placement,
            placement_can_be_tucked(search->tiling->area, &search->graph->rules, fill, placement)};
    return slot->is_reachable;
}

static uint32_t search_subset(const OrderSearch *search, const OrderPosition *position);

// Returns the node to which the tiling's piece of this index leads, or NO_NODE.
// NOLINTNEXTLINE(misc-no-recursion): a tiling has at most 32 pieces
static uint32_t try_piece(const OrderSearch *search, const OrderPosition *position, int index) {
    const Area *area = search->tiling->area;
    const Placement *placement = search->tiling->placements[index];
    MultisetId played_id = NO_MULTISET;
    if (search->multisets) {
        played_id = search->multisets[position->played_id].with[placement->piece];
        if (!search->multisets[played_id].suits)
            return NO_NODE;
    }
    if (!placement_rests(area, &position->fill, placement))
        return NO_NODE;
    const bool needs_tuck = !placement_is_open(&position->fill, placement);
    if (needs_tuck && !search->graph->rules.soft_drop)
        return NO_NODE;
    const uint32_t subset = position->subset | 1U << index;
    const SubsetSlot known = *slot_for(search->graph, subset);
    const bool is_known = known.tiling_number == search->graph->tiling_number;
    if ((is_known && known.node == NO_NODE) ||
        (needs_tuck && !can_be_tucked(search, &position->fill, placement)))
        return NO_NODE;
    if (is_known)
        return known.node;
    const OrderPosition next = {subset, position->depth + 1,
                                position->played + multiset_of(placement->piece), played_id,
                                area_add(area, position->fill, placement)};
    return search_subset(search, &next);
}

// Returns the subset's node, or NO_NODE if the rest of the tiling cannot be played.
// NOLINTNEXTLINE(misc-no-recursion): a tiling has at most 32 pieces
static uint32_t search_subset(const OrderSearch *search, const OrderPosition *position) {
    enum { BYTES_PER_STEP = 1024 };
    OrderGraph *graph = search->graph;
    graph->steps++;
    graph->failed |= !meter_work(graph->meter, BYTES_PER_STEP);
    OrderEdge edges[AREA_MOST_PIECES];
    size_t edge_count = 0;
    const uint32_t unplayed = search->all_pieces & ~position->subset;
    for (uint32_t rest = unplayed; rest && !graph->failed; rest &= rest - 1) {
        const uint32_t to = try_piece(search, position, __builtin_ctz(rest));
        const Placement *placement = search->tiling->placements[__builtin_ctz(rest)];
        if (to != NO_NODE)
            edges[edge_count++] =
                (OrderEdge){.played = position->played + multiset_of(placement->piece),
                            .placement = placement,
                            .to = to};
    }
    const uint32_t node =
        edge_count > 0 || !unplayed
            ? add_node(graph, position->depth, position->played, edges, edge_count)
            : NO_NODE;
    remember_subset(graph, position->subset, node);
    return node;
}

bool order_graph_add(OrderGraph *graph, const Tiling *tiling, const MultisetTable *multisets) {
    assert(tiling->count <= AREA_MOST_PIECES && tiling->area->outline.width == graph->rules.width);
    graph->tiling_number++;
    graph->subset_count = 0;
    const OrderSearch search = {graph, tiling, multisets ? multisets->entries : NULL,
                                (uint32_t)(((uint64_t)1 << tiling->count) - 1)};
    const OrderPosition start = {.played_id = multisets ? multisets->empty : NO_MULTISET,
                                 .fill = tiling->area->start};
    return search_subset(&search, &start) != NO_NODE && !graph->failed;
}

void order_graph_set_order(OrderGraph *graph, const uint8_t *order, size_t count) {
    order_graph_clear(graph);
    Multiset played = 0;
    for (size_t depth = 0; depth <= count; depth++) {
        const OrderEdge edge = {.played = played + (depth < count ? multiset_of(order[depth]) : 0)};
        add_node(graph, depth, played, &edge, depth < count);
        played = edge.played;
    }
}

int64_t order_graph_count_paths(OrderGraph *graph) {
    // Each node's number of paths to the end is kept at the place of its first edge.
    int64_t *paths = memory_alloc(graph->memory, graph->edge_count, sizeof *paths);
    graph->failed |= !paths;
    int64_t count = 0;
    for (size_t depth = graph->layer_count; paths && depth-- > 0;) {
        for (size_t i = graph->layers[depth].count; i-- > 0;) {
            const OrderNode *node = &graph->layers[depth].nodes[i];
            count = node->first_edge == node->end_edge;
            for (uint32_t edge = node->first_edge; edge < node->end_edge; edge++) {
                const OrderNode *next = &graph->layers[depth + 1].nodes[graph->edges[edge].to];
                count = saturating_add(
                    count, next->first_edge == next->end_edge ? 1 : paths[next->first_edge]);
                paths[node->first_edge] = count;
            }
        }
    }
    memory_free(paths);
    return count;
}

void tiling_poses(const Tiling *tiling, const StackRules *rules, Pose *poses) {
    AreaFill fill = tiling->area->start;
    for (size_t i = 0; i < tiling->count; i++) {
        poses[i] = placement_pose(rules, fill.full_rows, tiling->placements[i]);
        fill = area_add(tiling->area, fill, tiling->placements[i]);
    }
}

bool tiling_add_moves(const Tiling *tiling, const StackRules *rules, MoveList *moves) {
    Pose poses[AREA_MOST_PIECES];
    tiling_poses(tiling, rules, poses);
    size_t added = 0;
    while (added < tiling->count && moves_add_pose(moves, poses[added]))
        added++;
    return added == tiling->count;
}
