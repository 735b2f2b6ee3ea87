#include "games/tetris/solver/tilings/served.h"

#include <string.h>

#include "base/numeric.h"
#include "base/random.h"

enum {
    WORD_BITS = 64,
    // A step has a set of live nodes for each piece that may be dealt, and one for the queue's end.
    SETS_PER_STEP = PIECES + 1,
    BYTES_PER_STEP = 1024, // This tells the meter the cost of a step.
};

void served_close(Served *served) {
    void *blocks[] = {served->starts, served->sets, served->states[0], served->states[1],
                      served->slots};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
    *served = (Served){0};
}

// Grows an array as memory_reserve does. Returns false if this or any earlier work has failed.
static bool reserve(Served *served, void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed > *capacity &&
        !memory_reserve(served->orders->memory, items, capacity, needed, size))
        served->orders->failed = true;
    return !served->orders->failed;
}

// Counts the work of one step.
static void spend_step(const Served *served) {
    served->orders->steps++;
    served->orders->failed |= !meter_work(served->orders->meter, BYTES_PER_STEP * served->words);
}

static bool has_node(const uint64_t *live, size_t node) {
    return live[node / WORD_BITS] >> node % WORD_BITS & 1;
}

// Returns the sets of the step that reads the piece at this place of the queue, which counts
// from 1.
static uint64_t *sets_of_step(const Served *served, size_t place) {
    return served->sets + place * SETS_PER_STEP * served->words;
}

// Makes room for the sets, and writes the roots as the first of step 0. Returns false if there is
// nothing to serve, or if memory ran out.
static bool begin(Served *served) {
    const OrderGraph *orders = served->orders;
    size_t widest = 1;
    for (size_t depth = 0; depth < orders->layer_count; depth++)
        widest = max_size(widest, orders->layers[depth].count);
    served->words = (widest + WORD_BITS - 1) / WORD_BITS;
    if (orders->layer_count == 0 ||
        !reserve(served, &served->sets, &served->set_capacity,
                 (orders->layer_count + 2) * SETS_PER_STEP * served->words, sizeof(uint64_t)))
        return false;
    memset(served->sets, 0, served->words * sizeof(uint64_t));
    for (size_t root = 0; root < orders->layers[0].count; root++)
        served->sets[root / WORD_BITS] |= (uint64_t)1 << root % WORD_BITS;
    return true;
}

// Works out the live nodes after each piece that may be dealt next, when `place` have been.
static void take_step(const Served *served, size_t place, Multiset dealt, const uint64_t *live,
                      uint64_t *sets) {
    const OrderGraph *orders = served->orders;
    const size_t words = served->words;
    const bool has_hold = served->queues->rules.has_hold;
    // The set of NO_PIECE gets the nodes that need no new piece, and so are live after any.
    uint64_t *after_any = sets + NO_PIECE * words;
    memset(sets, 0, SETS_PER_STEP * words * sizeof *sets);
    for (size_t w = 0; w < words; w++) {
        if (has_hold && place == 0) {
            after_any[w] = live[w];
            continue;
        }
        const OrderNode *nodes = orders->layers[place - has_hold].nodes;
        for (uint64_t rest = live[w]; rest; rest &= rest - 1) {
            const OrderNode *node = &nodes[w * WORD_BITS + (size_t)__builtin_ctzll(rest)];
            for (uint32_t i = node->first_edge; i < node->end_edge; i++) {
                const OrderEdge *edge = &orders->edges[i];
                const Piece needed = multiset_first(multiset_excess(edge->played, dealt));
                sets[needed * words + edge->to / WORD_BITS] |= (uint64_t)1 << edge->to % WORD_BITS;
            }
        }
    }
    for (size_t w = 0; w < words; w++)
        for (Piece piece = 0; piece < PIECES; piece++)
            sets[piece * words + w] |= after_any[w];
}

static bool is_empty(const Served *served, const uint64_t *live) {
    uint64_t any = 0;
    for (size_t w = 0; w < served->words; w++)
        any |= live[w];
    return !any;
}

// Returns a live node that is a whole tiling and saves what it must, or SIZE_MAX.
static size_t find_whole_tiling(const Served *served, size_t played, Multiset dealt,
                                const uint64_t *live) {
    const OrderLayer *layer = &served->orders->layers[played];
    for (size_t i = 0; layer->has_whole_tiling && i < layer->count; i++) {
        const OrderNode *node = &layer->nodes[i];
        if (node->first_edge == node->end_edge && has_node(live, i) &&
            queue_rules_accept(&served->queues->rules, multiset_first(dealt - node->played)))
            return i;
    }
    return SIZE_MAX;
}

static bool is_served(const Served *served, size_t place, const QueueNode *node,
                      const uint64_t *live) {
    const bool has_hold = served->queues->rules.has_hold;
    return place >= has_hold && served->orders->layers[place - has_hold].has_whole_tiling &&
           find_whole_tiling(served, place - has_hold, node->dealt, live) != SIZE_MAX;
}

// ---- Counting
//
// A *state* is a series of words: how many starts it stands for, their node of the queues, and the
// live nodes. The states of one step are found through a hash table.

enum { STATE_STARTS, STATE_NODE, STATE_LIVE };

typedef struct {
    Served *served;
    size_t place; // The number of pieces that have been read.
    size_t count, slot_mask;
    int64_t total;
} StateList;

// Empties the list, and makes room for `most` states.
static bool begin_states(StateList *list, size_t place, size_t most) {
    Served *served = list->served;
    size_t slots = 16;
    while (slots < most)
        slots *= 2;
    *list = (StateList){served, place, 0, slots - 1, list->total};
    if (!reserve(served, &served->states[place % 2], &served->state_capacities[place % 2],
                 most * (STATE_LIVE + served->words), sizeof(uint64_t)) ||
        !reserve(served, &served->slots, &served->slot_capacity, slots, sizeof(uint32_t)))
        return false;
    memset(served->slots, 0, slots * sizeof(uint32_t));
    return true;
}

static void add_state(StateList *list, QueueNodeId id, const uint64_t *live, uint64_t starts) {
    Served *served = list->served;
    const QueueNode *node = &served->queues->nodes[id];
    if (is_served(served, list->place, node, live)) {
        list->total += (int64_t)starts * node->queues;
        if (reserve(served, &served->starts, &served->start_capacity, served->start_count + 1,
                    sizeof *served->starts))
            served->starts[served->start_count++] = (ServedStarts){id, (int64_t)starts};
        return;
    }
    const size_t words = served->words;
    uint64_t hash = id * RANDOM_STEP;
    for (size_t w = 0; w < words; w++)
        hash = (hash + live[w]) * RANDOM_STEP;
    for (size_t i = hash >> 40;; i++) {
        uint32_t *slot = &served->slots[i & list->slot_mask];
        const bool is_new = *slot == 0;
        if (is_new)
            *slot = (uint32_t)++list->count;
        uint64_t *state = served->states[list->place % 2] + (*slot - 1) * (STATE_LIVE + words);
        if (is_new) {
            state[STATE_STARTS] = starts;
            state[STATE_NODE] = id;
            for (size_t w = 0; w < words; w++)
                state[STATE_LIVE + w] = live[w];
            return;
        }
        uint64_t difference = state[STATE_NODE] ^ id;
        for (size_t w = 0; w < words; w++)
            difference |= state[STATE_LIVE + w] ^ live[w];
        if (!difference) {
            state[STATE_STARTS] += starts;
            return;
        }
    }
}

int64_t served_count(Served *served) {
    assert(served->queues->count < INT64_MAX);
    OrderGraph *orders = served->orders;
    served->start_count = 0;
    StateList list = {.served = served};
    if (!begin(served) || !begin_states(&list, 0, 1))
        return 0;
    add_state(&list, served->queues->root, served->sets, 1);
    uint64_t *sets = sets_of_step(served, 1);
    for (size_t place = 0; list.count > 0; place++) {
        const size_t count = list.count;
        if (!begin_states(&list, place + 1, count * SETS_PER_STEP))
            return 0;
        for (size_t i = 0; i < count && !orders->failed; i++) {
            const uint64_t *state = served->states[place % 2] + i * (STATE_LIVE + served->words);
            const QueueNode *node = &served->queues->nodes[state[STATE_NODE]];
            take_step(served, place, node->dealt, state + STATE_LIVE, sets);
            for (Piece piece = 0; piece <= NO_PIECE; piece++) {
                const uint64_t *live = sets + piece * served->words;
                if (node->next[piece] != NO_QUEUE_NODE && !is_empty(served, live))
                    add_state(&list, node->next[piece], live, state[STATE_STARTS]);
            }
            spend_step(served);
        }
    }
    return orders->failed ? 0 : list.total;
}

// ---- Listing

typedef struct {
    Served *served;
    const QueueSet *only;
    ServedVisitor *visitor;
    ServedStart start;
} ServedWalk;

// Goes on from a start of `place` pieces, whose queues have the numbers from `first` on. Returns
// false to end the listing.
// NOLINTNEXTLINE(misc-no-recursion): a tiling has at most 32 pieces
static bool walk_from(ServedWalk *walk, size_t place, const QueueNode *node, int64_t first,
                      const uint64_t *live) {
    Served *served = walk->served;
    const bool has_hold = served->queues->rules.has_hold;
    ServedStart *start = &walk->start;
    if (walk->only && !queue_set_has_any(walk->only, (size_t)first, (size_t)node->queues))
        return true;
    if (place >= has_hold)
        start->live[place - has_hold] = live;
    if (is_served(served, place, node, live)) {
        start->first = first;
        start->count = node->queues;
        start->length = node->depth;
        start->played = place - has_hold;
        return walk->visitor->visit(walk->visitor, start);
    }
    spend_step(served);
    uint64_t *sets = sets_of_step(served, place + 1);
    take_step(served, place, node->dealt, live, sets);
    for (Piece piece = 0; piece <= NO_PIECE && !served->orders->failed; piece++) {
        const QueueNode *next = &served->queues->nodes[node->next[piece]];
        const uint64_t *live_next = sets + piece * served->words;
        if (next->queues > 0 && !is_empty(served, live_next)) {
            start->pieces[place] = (uint8_t)piece;
            if (!walk_from(walk, place + 1, next, first, live_next))
                return false;
        }
        first += next->queues;
    }
    return !served->orders->failed;
}

void served_visit(Served *served, const QueueSet *only, ServedVisitor *visitor) {
    ServedWalk walk = {.served = served, .only = only, .visitor = visitor};
    if (begin(served))
        walk_from(&walk, 0, &served->queues->nodes[served->queues->root], 0, served->sets);
}

// Returns the first edge to this node of the next layer from a live node, and sets `node` to that.
static OrderEdge *find_edge_to(const Served *served, size_t depth, const uint64_t *live,
                               size_t *node) {
    const OrderGraph *orders = served->orders;
    const size_t to = *node;
    for (size_t w = 0;; w++) {
        assert(w < served->words && "a live node follows a live one");
        for (uint64_t rest = live[w]; rest; rest &= rest - 1) {
            *node = w * WORD_BITS + (size_t)__builtin_ctzll(rest);
            const OrderNode *from = &orders->layers[depth].nodes[*node];
            for (uint32_t i = from->first_edge; i < from->end_edge; i++)
                if (orders->edges[i].to == to)
                    return &orders->edges[i];
        }
    }
}

void served_find_order(const Served *served, const ServedStart *start, OrderEdge **path) {
    Multiset dealt = 0;
    for (size_t i = 0; i < start->length; i++)
        dealt += multiset_of(start->pieces[i]);
    size_t node = find_whole_tiling(served, start->played, dealt, start->live[start->played]);
    for (size_t depth = start->played; depth-- > 0;)
        path[depth] = find_edge_to(served, depth, start->live[depth], &node);
}
