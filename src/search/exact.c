// The search has a stack of frames, one for each state on the current line, with the states and the
// moves in two arrays beside it. The untried children of all the frames share one more stack:
//
//     children:  | those of frame 0 | those of frame 1 | those of the top frame |
//                                                      ^ its first_child        ^ child_count
//
// What a frame computes is an upper bound on the lines through its state, and not their true best
// value. That is because the search does not learn the value of a child that it skips, and takes
// the child's bound in its place.
//
// If moves a and b commute, the lines through b and then a end like those through a and then b. So
// once the search is done with a, it skips a after b, and a's bound stands for it. Such moves are a
// frame's *sleep set*. The sets share a stack, as the children do.
#include "search/exact.h"

#include <assert.h>

#include "base/numeric.h"
#include "base/random.h"

// A move that need not be tried, with an upper bound on the lines through it.
typedef struct {
    uint64_t move;
    Value bound;
} SleepingMove;

// A state on the current line.
typedef struct {
    // The engine's node. Its bound is lowered by what the table knows, and by Engine.refine, which
    // is a second bound that costs more to compute.
    Node node;
    size_t first_child;    // The index in `children` at which its untried children start.
    size_t first_sleeping; // The index in `sleeping` at which its sleep set starts.
    // An upper bound on the line that ends here, and on all lines through the children that have
    // been searched or skipped so far.
    Value bound_so_far;
    uint64_t nodes_before; // The meter's count when the frame was pushed.
} ExactFrame;

struct ExactSearch {
    ChildSink sink; // It comes first, so that a pointer to it is a pointer to the search.
    Run *run;
    Engine *engine;
    SharedTable *table;
    unsigned worker;
    ExactFrame *frames;
    size_t depth, frame_capacity; // `depth` is the number of frames.
    uint64_t *moves;              // Move i leads from frame i to frame i + 1.
    size_t move_capacity;
    char *states; // State i belongs to frame i.
    size_t state_capacity;
    size_t stride; // The distance in bytes from one state to the next.
    Node *children;
    size_t child_count, child_capacity;
    SleepingMove *sleeping;
    size_t sleeping_count, sleeping_capacity;
    bool has_begun;
};

static ExactFrame *top_frame(const ExactSearch *exact) {
    assert(exact->depth > 0);
    return &exact->frames[exact->depth - 1];
}

// Records that the search is done with some lines through the top frame, and that they are worth at
// most `bound`.
static void record_bound(ExactSearch *exact, Value bound) {
    ExactFrame *frame = top_frame(exact);
    frame->bound_so_far = max_i64(frame->bound_so_far, bound);
}

// Adds a move to the top frame's sleep set. Without the memory, the move is merely tried again.
static void put_to_sleep(ExactSearch *exact, SleepingMove move) {
    if (memory_reserve(exact->run->memory, &exact->sleeping, &exact->sleeping_capacity,
                       exact->sleeping_count + 1, sizeof(SleepingMove)))
        exact->sleeping[exact->sleeping_count++] = move;
}

// Records that the search is done with a move from the top frame.
static void finish_move(ExactSearch *exact, uint64_t move, Value bound) {
    record_bound(exact, bound);
    if (exact->engine->commute && bound < run_wanted(exact->run))
        put_to_sleep(exact, (SleepingMove){move, bound});
}

// Gives a new top frame those of its parent's sleeping moves that commute with its own move.
static void inherit_sleep_set(ExactSearch *exact) {
    assert(exact->depth > 1);
    const ExactFrame *frame = top_frame(exact);
    for (size_t i = frame[-1].first_sleeping; i < frame->first_sleeping; i++)
        if (engine_moves_commute(exact->engine, exact->sleeping[i].move, frame->node.move))
            put_to_sleep(exact, exact->sleeping[i]);
}

// Returns true if the move is in the top frame's sleep set, and then records its bound. The move
// still counts as a node, since the portfolio shares out nodes, and costlier ones would take time
// from the heuristic.
static bool skips_move(ChildSink *sink, uint64_t move) {
    ExactSearch *exact = (ExactSearch *)sink;
    for (size_t i = top_frame(exact)->first_sleeping; i < exact->sleeping_count; i++) {
        if (exact->sleeping[i].move == move) {
            record_bound(exact, exact->sleeping[i].bound);
            meter_spend(sink->meter, 1);
            return true;
        }
    }
    return false;
}

// Stores a child of the top frame to be tried later, unless its bound already rules it out.
static bool take_child(ChildSink *sink, const Node *child) {
    ExactSearch *exact = (ExactSearch *)sink;
    if (child->bound < run_wanted(exact->run)) {
        record_bound(exact, child->bound);
    } else {
        if (!memory_reserve(exact->run->memory, &exact->children, &exact->child_capacity,
                            exact->child_count + 1, sizeof(Node)))
            return false;
        exact->children[exact->child_count++] = *child;
        shared_table_prefetch(exact->table, child->hash);
    }
    return meter_spend(sink->meter, 1);
}

ExactSearch *exact_new(Run *run, EngineMaker maker, SharedTable *table, unsigned worker) {
    ExactSearch *exact = memory_alloc(run->memory, 1, sizeof *exact);
    Engine *engine = exact ? engine_new(maker, run->memory) : NULL;
    if (!engine) {
        memory_free(exact);
        return NULL;
    }
    *exact = (ExactSearch){.sink = {.take = take_child, .skips = skips_move},
                           .run = run,
                           .engine = engine,
                           .table = table,
                           .worker = worker,
                           .stride = engine_stride(engine)};
    return exact;
}

void exact_free(ExactSearch *exact) {
    if (!exact)
        return;
    memory_free(exact->frames);
    memory_free(exact->moves);
    memory_free(exact->states);
    memory_free(exact->children);
    memory_free(exact->sleeping);
    engine_free(exact->engine);
    memory_free(exact);
}

// Grows the stack so that it can take one more frame. Returns false if memory ran out.
static bool reserve_frame(ExactSearch *exact) {
    Memory *memory = exact->run->memory;
    const size_t needed = exact->depth + 1;
    return memory_reserve(memory, &exact->frames, &exact->frame_capacity, needed,
                          sizeof(ExactFrame)) &&
           memory_reserve(memory, &exact->moves, &exact->move_capacity, needed, sizeof(uint64_t)) &&
           memory_reserve(memory, &exact->states, &exact->state_capacity, needed, exact->stride);
}

static char *state_at(const ExactSearch *exact, size_t index) {
    assert(index < exact->state_capacity);
    return exact->states + index * exact->stride;
}

// Offers the run the line that ends at this frame.
static void offer_line_to(ExactSearch *exact, size_t index) {
    assert(index < exact->depth);
    engine_offer(exact->engine, exact->run, exact->moves, index, exact->frames[index].node.value);
    meter_leave_time(exact->sink.meter, 0);
}

// Returns true if the line that ends at this node is good enough to end the run.
static bool ends_run(const ExactSearch *exact, const Node *node) {
    return node->value >= exact->run->thresholds.stop_at;
}

// Pushes the frame of a state that has already been written to its place, and lists its children.
static void push_frame(ExactSearch *exact, const Node *node) {
    assert(node->value <= node->bound);
    exact->frames[exact->depth++] = (ExactFrame){.node = *node,
                                                 .first_child = exact->child_count,
                                                 .first_sleeping = exact->sleeping_count,
                                                 .bound_so_far = node->value,
                                                 .nodes_before = exact->sink.meter->nodes};
    if (node->value >= run_wanted(exact->run))
        meter_leave_time(exact->sink.meter, exact->depth - 1);
    if (node->value >= node->bound || ends_run(exact, node))
        return;
    const char *state = state_at(exact, exact->depth - 1);
    const Value bound = engine_refined_bound(exact->engine, state, node);
    top_frame(exact)->node.bound = bound;
    if (exact->depth > 1 && bound >= run_wanted(exact->run))
        inherit_sleep_set(exact);
    // If the children are not listed, or the engine left some out, nothing better is known of the
    // missing ones than the state's own bound.
    if (bound < run_wanted(exact->run) || !engine_expand(exact->engine, state, node, &exact->sink))
        record_bound(exact, bound);
}

// Stores in the table that no line through the top frame is worth more than `bound`. Another line
// may reach the same position with different points, which are Node.earned. So the table keeps the
// *gain*, which is the bound less those points, and is the same for every such line.
static void store_bound(ExactSearch *exact, Value bound) {
    const ExactFrame *frame = top_frame(exact);
    const uint64_t work = exact->sink.meter->nodes - frame->nodes_before;
    // TOP_VALUE is a bound that says nothing. A bound that took no nodes is quick to find again,
    // unless it may have come from Engine.refine. Neither is worth an entry.
    if (bound == TOP_VALUE || (work == 0 && !exact->engine->refine))
        return;
    const TableEntry entry = {.hash = frame->node.hash,
                              .number = bound == NO_VALUE ? NO_VALUE : bound - frame->node.earned,
                              .work = work + 1};
    shared_table_store(exact->table, exact->sink.meter, entry);
}

// Pops a frame that has no untried children left, and passes its bound to its parent. The bound of
// the root holds for every line, so it goes to run_prove.
static void pop_frame(ExactSearch *exact) {
    // A line is offered on the way back, so that a long descent offers its end, and not each of its
    // prefixes in turn.
    offer_line_to(exact, exact->depth - 1);
    const ExactFrame *frame = top_frame(exact);
    assert(exact->child_count == frame->first_child);
    // A state that ends the run was not expanded, so only its node's bound is known.
    const Value bound = ends_run(exact, &frame->node)
                            ? frame->node.bound
                            : min_i64(frame->bound_so_far, frame->node.bound);
    assert(bound >= frame->node.value);
    store_bound(exact, bound);
    exact->sleeping_count = frame->first_sleeping;
    exact->depth--;
    if (exact->depth > 0)
        finish_move(exact, frame->node.move, bound);
    else
        run_prove(exact->run, bound);
}

// Returns true if this worker should try `a` before `b`.
static bool comes_before(const ExactSearch *exact, const Node *a, const Node *b, uint64_t salt) {
    if (exact->worker == 0 && a->estimate != b->estimate)
        return a->estimate > b->estimate;
    return (a->hash.high ^ salt) > (b->hash.high ^ salt);
}

// Removes the child that comes first from the top frame's untried children, and returns it.
static Node remove_next_child(ExactSearch *exact) {
    assert(exact->child_count > top_frame(exact)->first_child);
    const uint64_t salt = random_stream(exact->run->seed, exact->worker).state;
    Node *next = &exact->children[top_frame(exact)->first_child];
    for (Node *child = next + 1; child < exact->children + exact->child_count; child++)
        if (comes_before(exact, child, next, salt))
            next = child;
    const Node removed = *next;
    *next = exact->children[--exact->child_count];
    return removed;
}

// Returns the node's bound, lowered by whatever the table knows of its position.
static Value bound_from_table(const ExactSearch *exact, const Node *node) {
    int64_t gain = 0;
    if (!shared_table_find(exact->table, node->hash, &gain))
        return node->bound;
    const Value stored = gain == NO_VALUE ? NO_VALUE : node->earned + gain;
    // This fails if the engine's hash leaves out something that the value depends on.
    assert(stored >= node->value);
    return min_i64(node->bound, stored);
}

// Plays a move from the top frame, and writes the result to the place of the next frame's state.
// Returns false if the run has stopped or memory ran out.
static bool play_from_top(ExactSearch *exact, uint64_t move) {
    if (!meter_spend(exact->sink.meter, 0) || !reserve_frame(exact))
        return false;
    exact->moves[exact->depth - 1] = move;
    return engine_play(exact->engine, exact->sink.meter, state_at(exact, exact->depth - 1), move,
                       state_at(exact, exact->depth));
}

// Descends to the next child of the top frame. If the child's bound rules it out, or it cannot be
// played, the frame records that bound instead.
static void try_next_child(ExactSearch *exact) {
    Node child = remove_next_child(exact);
    child.bound = bound_from_table(exact, &child);
    if (child.bound >= run_wanted(exact->run) && play_from_top(exact, child.move))
        push_frame(exact, &child);
    else
        finish_move(exact, child.move, child.bound);
}

// Pushes the frame of the starting state. Its bound holds for every line, so the run is told at
// once. That ends the run if the bound is below the wanted value.
static void push_root(ExactSearch *exact) {
    if (!reserve_frame(exact))
        return;
    const Node root = engine_start(exact->engine, state_at(exact, 0));
    run_prove(exact->run, root.bound);
    if (!run_stopped(exact->run))
        push_frame(exact, &root);
}

// Offers the best prefix of the current line. A pause needs this, because the search may never be
// resumed to pop those frames.
static void offer_best_prefix(ExactSearch *exact) {
    size_t best = 0;
    for (size_t index = 1; index < exact->depth; index++)
        if (exact->frames[index].node.value > exact->frames[best].node.value)
            best = index;
    offer_line_to(exact, best);
}

bool exact_continue(ExactSearch *exact, Meter *meter, uint64_t nodes) {
    assert(meter->run == exact->run);
    assert(!exact->has_begun || meter == exact->sink.meter);
    const uint64_t before = meter->nodes;
    exact->sink.meter = meter;
    if (!exact->has_begun) {
        exact->has_begun = true;
        push_root(exact);
    }
    while (exact->depth > 0 && meter->nodes - before < nodes && !run_stopped(exact->run)) {
        if (exact->child_count == top_frame(exact)->first_child)
            pop_frame(exact);
        else
            try_next_child(exact);
    }
    if (exact->depth > 0)
        offer_best_prefix(exact);
    return exact->depth > 0;
}
