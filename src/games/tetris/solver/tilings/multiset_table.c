#include "games/tetris/solver/tilings/multiset_table.h"

#include "base/numeric.h"
#include "base/random.h"

static Hash128 hash_of(Multiset pieces) {
    return (Hash128){random_mix(pieces), 0};
}

static MultisetId find(const MultisetTable *table, Multiset pieces) {
    size_t id = 0;
    return hash_index_find(&table->ids, hash_of(pieces), &id) ? (MultisetId)id : NO_MULTISET;
}

// Returns NO_MULTISET if memory ran out.
static MultisetId find_or_add(MultisetTable *table, Multiset pieces) {
    const MultisetId known = find(table, pieces);
    if (known != NO_MULTISET)
        return known;
    if (!hash_index_add(&table->ids, hash_of(pieces), table->count) ||
        !memory_reserve(table->ids.memory, &table->entries, &table->capacity, table->count + 1,
                        sizeof *table->entries))
        return NO_MULTISET;
    table->entries[table->count].pieces = pieces;
    return (MultisetId)table->count++;
}

// Writes the multisets of `size` pieces that suit the queues through this node, and returns their
// number. It is 0 unless the node is the one that decides this.
static size_t list_suiting(const MultisetTable *table, const QueueNode *node, size_t size,
                           Multiset suiting[PIECES]) {
    const QueueRules *rules = &table->queues->rules;
    if (size > rules->length || node->depth != min_size(size + rules->has_hold, rules->length))
        return 0;
    assert(node->depth <= rules->dealt_depth);
    size_t count = 0;
    for (Piece left_over = 0; left_over <= NO_PIECE; left_over++) {
        const bool is_left = left_over == NO_PIECE
                                 ? node->depth == size
                                 : node->depth > size && multiset_count(node->dealt, left_over) > 0;
        if (is_left && (size < table->fewest_pieces || queue_rules_accept(rules, left_over)))
            suiting[count++] = node->dealt - multiset_of(left_over);
    }
    return count;
}

static bool add_whole_tilings(MultisetTable *table, size_t size, Meter *meter) {
    for (size_t id = 1; id < table->queues->node_count; id++) {
        Multiset suiting[PIECES];
        for (size_t i = list_suiting(table, &table->queues->nodes[id], size, suiting); i-- > 0;)
            if (find_or_add(table, suiting[i]) == NO_MULTISET)
                return false;
        if (!meter_work(meter, sizeof(QueueNode)))
            return false;
    }
    return true;
}

// Adds the multisets that lack one piece of this one.
static bool add_parts(MultisetTable *table, MultisetId id) {
    for (Piece piece = 0; piece < PIECES; piece++) {
        if (multiset_count(table->entries[id].pieces, piece) == 0)
            continue;
        const MultisetId part = find_or_add(table, table->entries[id].pieces - multiset_of(piece));
        if (part == NO_MULTISET)
            return false;
        table->entries[id].without[piece] = part;
        table->entries[part].with[piece] = id;
    }
    return true;
}

static void mark_suiting(MultisetTable *table, const QueueNode *node) {
    for (size_t size = node->depth - (node->depth > 0); size <= node->depth; size++) {
        Multiset suiting[PIECES];
        const size_t count =
            size <= table->most_pieces ? list_suiting(table, node, size, suiting) : 0;
        for (size_t i = 0; i < count; i++) {
            MultisetEntry *entry = &table->entries[find(table, suiting[i])];
            entry->suits = entry != &table->entries[NO_MULTISET];
            entry->is_wanted = entry->suits && size >= table->fewest_pieces;
        }
    }
}

// `is_of_interest` has a flag for each node of the queues, or is NULL for all of them.
static void set_flags(MultisetTable *table, const bool *is_of_interest) {
    for (size_t id = 0; id < table->count; id++)
        table->entries[id].suits = table->entries[id].is_wanted = false;
    for (size_t id = 1; id < table->queues->node_count; id++)
        if (!is_of_interest || is_of_interest[id])
            mark_suiting(table, &table->queues->nodes[id]);
    for (MultisetEntry *entry = table->entries; entry < table->entries + table->count; entry++)
        for (Piece piece = 0; piece < PIECES; piece++)
            entry->is_wanted |= table->entries[entry->with[piece]].is_wanted;
}

bool multiset_table_open(MultisetTable *table, const QueueGraph *queues, size_t fewest_pieces,
                         size_t most_pieces, Meter *meter) {
    assert(most_pieces <= AREA_MOST_PIECES);
    *table = (MultisetTable){.queues = queues,
                             .fewest_pieces = fewest_pieces,
                             .most_pieces = most_pieces,
                             .count = 1,
                             .ids.memory = meter->run->memory};
    if (!memory_reserve(table->ids.memory, &table->entries, &table->capacity, 1,
                        sizeof *table->entries))
        return false;
    MultisetId larger = 1; // The first multiset whose parts have not been added.
    for (size_t size = most_pieces + 1; size-- > 0;) {
        const MultisetId first = (MultisetId)table->count;
        for (; larger < first; larger++)
            if (!add_parts(table, larger) || !meter_work(meter, PIECES * sizeof *table->entries))
                return false;
        if (size >= fewest_pieces && !add_whole_tilings(table, size, meter))
            return false;
        table->first_of_size[size] = first;
        table->count_of_size[size] = (MultisetId)table->count - first;
    }
    table->empty = find(table, 0);
    set_flags(table, NULL);
    return true;
}

void multiset_table_close(MultisetTable *table) {
    memory_free(table->entries);
    hash_index_free(&table->ids);
    *table = (MultisetTable){0};
}

typedef struct {
    const QueueGraph *graph;
    const QueueSet *queues;
    Meter *meter;
    bool *is_of_interest;
} NodeMarker;

// Marks the nodes on the queues of the set that go through this node, where they start at the
// number `first`. Returns false if the budget ran out.
// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than a tiling has pieces
static bool mark_nodes(const NodeMarker *marker, QueueNodeId id, size_t first) {
    const QueueNode *node = &marker->graph->nodes[id];
    if (!queue_set_has_any(marker->queues, first, (size_t)node->queues))
        return true;
    marker->is_of_interest[id] = true;
    for (Piece piece = 0; piece < PIECES && node->depth < marker->graph->rules.dealt_depth;
         piece++) {
        const QueueNodeId next = node->next[piece];
        if (next != NO_QUEUE_NODE && !mark_nodes(marker, next, first))
            return false;
        first += (size_t)marker->graph->nodes[next].queues;
    }
    return meter_work(marker->meter, sizeof *node);
}

void multiset_table_narrow(MultisetTable *table, const QueueSet *queues, Meter *meter) {
    const NodeMarker marker = {
        table->queues, queues, meter,
        memory_alloc(table->ids.memory, table->queues->node_count, sizeof(bool))};
    if (marker.is_of_interest && mark_nodes(&marker, table->queues->root, 0))
        set_flags(table, marker.is_of_interest);
    memory_free(marker.is_of_interest);
}
