#include "search/exact.h"

#include "base/numeric.h"
#include "base/random.h"

// A state on the current line.
typedef struct {
    Node node;
    size_t first_child; // its untried children run from here to the top of their stack
    Value upper;        // no line through the stop here or the tried children is worth more
    uint64_t nodes_before;
} Frame;

struct Exact {
    Sink sink; // first, so that a Sink is its Exact
    Run *run;
    Engine *engine;
    SharedTable *table;
    unsigned number;
    Frame *frames;
    size_t depth, frame_capacity;
    uint64_t *moves; // moves[i] leads to frames[i + 1]
    size_t move_capacity;
    char *states;
    size_t state_capacity, stride;
    Node *children;
    size_t child_count, child_capacity;
    bool begun;
};

static Frame *top(const Exact *exact) {
    return &exact->frames[exact->depth - 1];
}

static void account_for(Frame *frame, Value upper) {
    frame->upper = max_i64(frame->upper, upper);
}

static bool take_child(Sink *sink, const Node *child) {
    Exact *exact = (Exact *)sink;
    if (child->bound < run_wanted(exact->run)) {
        account_for(top(exact), child->bound);
    } else {
        if (!memory_reserve(exact->run->memory, &exact->children, &exact->child_capacity,
                            exact->child_count + 1, sizeof(Node)))
            return false;
        exact->children[exact->child_count++] = *child;
        shared_table_prefetch(exact->table, child->hash);
    }
    return meter_spend(sink->meter, 1);
}

Exact *exact_new(Run *run, EngineMaker maker, SharedTable *table, unsigned number) {
    Exact *exact = memory_alloc(run->memory, 1, sizeof *exact);
    Engine *engine = exact ? maker.make(maker.context, run->memory) : NULL;
    if (!engine) {
        memory_free(exact);
        return NULL;
    }
    *exact = (Exact){.sink.take = take_child,
                     .run = run,
                     .engine = engine,
                     .table = table,
                     .number = number,
                     .stride = engine_stride(engine)};
    return exact;
}

void exact_free(Exact *exact) {
    if (!exact)
        return;
    memory_free(exact->frames);
    memory_free(exact->moves);
    memory_free(exact->states);
    memory_free(exact->children);
    engine_free(exact->engine);
    memory_free(exact);
}

static bool reserve_frame(Exact *exact) {
    Memory *memory = exact->run->memory;
    const size_t needed = exact->depth + 1;
    return memory_reserve(memory, &exact->frames, &exact->frame_capacity, needed, sizeof(Frame)) &&
           memory_reserve(memory, &exact->moves, &exact->move_capacity, needed, sizeof(uint64_t)) &&
           memory_reserve(memory, &exact->states, &exact->state_capacity, needed, exact->stride);
}

static char *state_at(const Exact *exact, size_t depth) {
    return exact->states + depth * exact->stride;
}

static void offer_frame(Exact *exact, size_t index) {
    engine_offer(exact->engine, exact->run, exact->moves, index, exact->frames[index].node.value);
}

// The state is already in place.
static void push(Exact *exact, const Node *node) {
    exact->frames[exact->depth++] =
        (Frame){*node, exact->child_count, node->value, exact->sink.meter->nodes};
    if (node->value >= node->bound || node->value >= exact->run->thresholds.stop_at)
        return;
    Engine *engine = exact->engine;
    const char *state = state_at(exact, exact->depth - 1);
    Value *bound = &top(exact)->node.bound;
    if (engine->refine)
        *bound = min_i64(*bound, engine->refine(engine, state));
    if (*bound < run_wanted(exact->run) || !engine->expand(engine, state, &exact->sink))
        account_for(top(exact), *bound);
}

// Lines are offered on the way back, so that a long descent offers one and not all its prefixes.
static void pop(Exact *exact) {
    offer_frame(exact, exact->depth - 1);
    const Frame *frame = top(exact);
    // A win that ends the search is not expanded, so only its bound is known.
    const bool cut = frame->node.value >= exact->run->thresholds.stop_at;
    const Value upper = cut ? frame->node.bound : min_i64(frame->upper, frame->node.bound);
    const uint64_t work = exact->sink.meter->nodes - frame->nodes_before;
    if ((work > 0 || exact->engine->refine) && upper != TOP_VALUE)
        shared_table_store(exact->table, exact->sink.meter,
                           (TableEntry){frame->node.hash,
                                        upper == NO_VALUE ? NO_VALUE : upper - frame->node.earned,
                                        work + 1});
    if (--exact->depth > 0)
        account_for(top(exact), upper);
    else
        run_prove(exact->run, upper);
}

static bool tried_before(const Exact *exact, const Node *a, const Node *b, uint64_t salt) {
    if (exact->number == 0 && a->estimate != b->estimate)
        return a->estimate > b->estimate;
    return (a->hash.high ^ salt) > (b->hash.high ^ salt);
}

static Node take_best_child(Exact *exact) {
    const uint64_t salt = random_stream(exact->run->seed, exact->number).state;
    Node *best = &exact->children[top(exact)->first_child];
    for (Node *child = best + 1; child < exact->children + exact->child_count; child++)
        if (tried_before(exact, child, best, salt))
            best = child;
    const Node taken = *best;
    *best = exact->children[--exact->child_count];
    return taken;
}

static Value known_bound(const Exact *exact, const Node *node) {
    int64_t gain = 0;
    if (!shared_table_find(exact->table, node->hash, &gain))
        return node->bound;
    return gain == NO_VALUE ? NO_VALUE : min_i64(node->bound, node->earned + gain);
}

static void try_child(Exact *exact) {
    Node child = take_best_child(exact);
    child.bound = known_bound(exact, &child);
    if (child.bound < run_wanted(exact->run) || !meter_spend(exact->sink.meter, 0) ||
        !reserve_frame(exact) ||
        !exact->engine->play(exact->engine, state_at(exact, exact->depth - 1), child.move,
                             state_at(exact, exact->depth), NULL)) {
        account_for(top(exact), child.bound);
        return;
    }
    exact->moves[exact->depth - 1] = child.move;
    push(exact, &child);
}

static void begin(Exact *exact) {
    exact->begun = true;
    if (!reserve_frame(exact))
        return;
    Node root = {0};
    exact->engine->start(exact->engine, state_at(exact, 0), &root);
    run_prove(exact->run, root.bound);
    if (!run_stopped(exact->run))
        push(exact, &root);
}

static void offer_best_frame(Exact *exact) {
    size_t best = 0;
    for (size_t index = 1; index < exact->depth; index++)
        if (exact->frames[index].node.value > exact->frames[best].node.value)
            best = index;
    offer_frame(exact, best);
}

bool exact_continue(Exact *exact, Meter *meter, uint64_t nodes) {
    const uint64_t before = meter->nodes;
    exact->sink.meter = meter;
    if (!exact->begun)
        begin(exact);
    while (exact->depth > 0 && meter->nodes - before < nodes && !run_stopped(exact->run)) {
        const size_t untried = exact->child_count - top(exact)->first_child;
        if (untried == 0)
            pop(exact);
        else
            try_child(exact);
    }
    if (exact->depth > 0)
        offer_best_frame(exact);
    return exact->depth > 0;
}
