// The graph is built depth first. A node stands for the alternatives of the pattern that agree with
// the pieces so far, and is added once all that follow it are known. Equal nodes are added once.
#include "games/tetris/solver/queue_graph.h"

#include "base/hash_index.h"
#include "base/numeric.h"

// An alternative that agrees with the pieces so far.
typedef struct {
    uint32_t alternative;
    uint32_t drawn; // The pieces that its next draw may not repeat, with one bit for each.
} LiveAlternative;

// A node that is not yet complete.
typedef struct {
    QueueNode node;
    size_t first, count; // Its alternatives in GraphBuilder.live.
    Piece piece;         // The nodes after the pieces before this one are known.
    Hash128 hash;        // The hash of its depth, its pieces and its alternatives.
} OpenNode;

typedef struct {
    QueueGraph *graph;
    QueuePattern pattern;
    Memory *memory;
    OpenNode *path; // There is one for each depth.
    LiveAlternative *live;
    size_t live_capacity;
    HashIndex known; // It finds a node by OpenNode.hash, and by the hash of its contents.
} GraphBuilder;

// Opens the node after the parent's current piece. It has no alternatives if no queue goes there.
// Returns false if memory ran out.
static bool open_next(GraphBuilder *builder, const OpenNode *parent, OpenNode *next) {
    const size_t depth = parent->node.depth;
    const bool counts = depth < builder->graph->rules.dealt_depth;
    *next =
        (OpenNode){.node = {.dealt = counts ? parent->node.dealt + multiset_of(parent->piece) : 0,
                            .depth = depth + 1},
                   .first = parent->first + parent->count};
    if (!memory_reserve(builder->memory, &builder->live, &builder->live_capacity,
                        next->first + parent->count, sizeof *builder->live))
        return false;
    const unsigned bit = 1U << parent->piece;
    for (size_t i = 0; i < parent->count; i++) {
        const LiveAlternative live = builder->live[parent->first + i];
        const PatternDraw *draw = pattern_draws(builder->pattern, live.alternative) + depth;
        if (!(draw->pieces & ~live.drawn & bit))
            continue;
        const bool goes_on = depth + 1 < builder->graph->rules.length && draw[1].drawn_before > 0;
        builder->live[next->first + next->count++] =
            (LiveAlternative){live.alternative, goes_on ? live.drawn | bit : 0};
    }
    if (next->count > 0)
        next->hash = hash_extend((Hash128){next->node.dealt, depth}, builder->live + next->first,
                                 next->count * sizeof *builder->live);
    return true;
}

// Returns the node in the graph, or NO_QUEUE_NODE if memory ran out.
static QueueNodeId complete_node(GraphBuilder *builder, const OpenNode *open) {
    QueueGraph *graph = builder->graph;
    QueueNode node = open->node;
    const Hash128 contents =
        hash_extend((Hash128){node.dealt, ~(uint64_t)node.depth}, node.next, sizeof node.next);
    size_t id = 0;
    if (!hash_index_find(&builder->known, contents, &id)) {
        id = graph->node_count;
        if (id == UINT32_MAX || !hash_index_add(&builder->known, contents, id) ||
            !memory_reserve(builder->memory, &graph->nodes, &graph->node_capacity, id + 1,
                            sizeof node))
            return NO_QUEUE_NODE;
        for (Piece piece = 0; piece < PIECES; piece++)
            node.queues = saturating_add(node.queues, graph->nodes[node.next[piece]].queues);
        if (node.depth == graph->rules.length) {
            node.queues = 1;
            node.next[NO_PIECE] = (QueueNodeId)id;
        }
        graph->nodes[graph->node_count++] = node;
    }
    // A list of plain queues has millions of nodes that are never opened again.
    const bool is_plain =
        graph->nodes[id].queues <= (int64_t)open->count && builder->pattern.alternatives > 1;
    return is_plain || hash_index_add(&builder->known, open->hash, id) ? (QueueNodeId)id
                                                                       : NO_QUEUE_NODE;
}

static bool build(GraphBuilder *builder, Meter *meter) {
    QueueGraph *graph = builder->graph;
    OpenNode *open = builder->path;
    *open = (OpenNode){.count = builder->pattern.alternatives};
    for (size_t i = 0; i < open->count; i++)
        builder->live[i].alternative = (uint32_t)i;
    while (meter_work(meter, sizeof *open + open->count * sizeof *builder->live)) {
        size_t id = NO_QUEUE_NODE;
        if (open->piece == PIECES || open->node.depth == graph->rules.length) {
            id = complete_node(builder, open);
            if (id == NO_QUEUE_NODE || open == builder->path) {
                graph->root = (QueueNodeId)id;
                return id != NO_QUEUE_NODE;
            }
            open--;
        } else if (!open_next(builder, open, open + 1)) {
            return false;
        } else if (open[1].count > 0 && !hash_index_find(&builder->known, open[1].hash, &id)) {
            open++;
            continue;
        }
        open->node.next[open->piece++] = (QueueNodeId)id;
    }
    return false;
}

// A single queue may have a million pieces, and its graph is only a chain.
static bool build_chain(QueueGraph *graph, QueuePattern pattern, Memory *memory) {
    const size_t length = graph->rules.length;
    if (length >= UINT32_MAX - 1 || !memory_reserve(memory, &graph->nodes, &graph->node_capacity,
                                                    length + 2, sizeof(QueueNode)))
        return false;
    graph->node_count = length + 2;
    graph->root = (QueueNodeId)length + 1;
    graph->count = 1;
    Multiset dealt = 0;
    for (size_t depth = 0; depth <= length; depth++) {
        const QueueNodeId id = graph->root - (QueueNodeId)depth;
        const Piece piece =
            depth < length ? (Piece)__builtin_ctz(pattern.draws[depth].pieces) : NO_PIECE;
        graph->nodes[id] = (QueueNode){.dealt = dealt, .queues = 1, .depth = depth};
        graph->nodes[id].next[piece] = id - (piece != NO_PIECE);
        dealt = depth < graph->rules.dealt_depth ? dealt + multiset_of(piece) : 0;
    }
    return true;
}

bool queue_graph_open(QueueGraph *graph, QueuePattern pattern, QueueRules rules, Memory *memory,
                      Meter *meter) {
    assert(rules.length <= pattern.length && rules.dealt_depth <= MULTISET_MOST);
    *graph = (QueueGraph){.rules = rules, .node_count = 1};
    if (pattern_is_one_queue(pattern))
        return build_chain(graph, pattern, memory);
    GraphBuilder builder = {.graph = graph,
                            .pattern = pattern,
                            .memory = memory,
                            .path = memory_alloc(memory, rules.length + 1, sizeof(OpenNode)),
                            .known.memory = memory};
    const bool is_built = builder.path &&
                          memory_reserve(memory, &builder.live, &builder.live_capacity,
                                         pattern.alternatives, sizeof *builder.live) &&
                          build(&builder, meter);
    if (is_built)
        graph->count = graph->nodes[graph->root].queues;
    memory_free(builder.path);
    memory_free(builder.live);
    hash_index_free(&builder.known);
    return is_built;
}

void queue_graph_close(QueueGraph *graph) {
    memory_free(graph->nodes);
    *graph = (QueueGraph){0};
}

QueueNodeId queue_graph_read(const QueueGraph *graph, QueueNodeId from, int64_t number,
                             size_t length, uint8_t *pieces) {
    const QueueNode *node = &graph->nodes[from];
    assert(number < node->queues && node->depth + length <= graph->rules.length);
    for (size_t i = 0; i < length; i++) {
        Piece piece = 0;
        while (number >= graph->nodes[node->next[piece]].queues)
            number -= graph->nodes[node->next[piece++]].queues;
        pieces[i] = (uint8_t)piece;
        node = &graph->nodes[node->next[piece]];
    }
    return (QueueNodeId)(node - graph->nodes);
}

int64_t queue_graph_number(const QueueGraph *graph, const uint8_t *pieces) {
    const QueueNode *node = &graph->nodes[graph->root];
    int64_t number = 0;
    for (size_t i = 0; i < graph->rules.length; i++) {
        assert(node->next[pieces[i]] != NO_QUEUE_NODE);
        for (Piece piece = 0; piece < pieces[i]; piece++)
            number += graph->nodes[node->next[piece]].queues;
        node = &graph->nodes[node->next[pieces[i]]];
    }
    return number;
}

void queue_graph_write(const QueueGraph *graph, int64_t number, Text *text) {
    assert(!text->fixed);
    const size_t length = graph->rules.length;
    text_repeat(text, ' ', length);
    if (text->failed || length == 0)
        return;
    // The blanks are overwritten, first with the pieces and then with their letters.
    char *letters = text->bytes + text->length - length;
    queue_graph_read(graph, graph->root, number, length, (uint8_t *)letters);
    for (size_t i = 0; i < length; i++)
        letters[i] = PIECE_LETTERS[(uint8_t)letters[i]];
}
