#include "search/engine.h"

#include <assert.h>

#include "base/numeric.h"

Engine *engine_new(EngineMaker maker, Memory *memory) {
    Engine *engine = maker.make(maker.context, memory);
    assert(!engine || (engine->state_size > 0 && engine->start && engine->expand && engine->play));
    return engine;
}

void engine_free(Engine *engine) {
    if (engine && engine->free)
        engine->free(engine);
    else
        memory_free(engine);
}

size_t engine_stride(const Engine *engine) {
    return round_up(engine->state_size,
                    engine->state_size < MEMORY_ALIGNMENT ? 8 : MEMORY_ALIGNMENT);
}

Node engine_start(Engine *engine, void *state) {
    Node root = {0};
    engine->start(engine, state, &root);
    assert(root.value <= root.bound);
    return root;
}

#ifdef NDEBUG

bool engine_expand(Engine *engine, const void *state, const Node *node, ChildSink *sink) {
    (void)node;
    return engine->expand(engine, state, sink);
}

#else

// When asserts are on, this stands between the engine and the search, and checks every child.
typedef struct {
    ChildSink sink; // It comes first, so that a pointer to it is a pointer to the CheckingSink.
    ChildSink *search;
    Value parent_bound;
    bool has_refused; // True once the search has refused a child.
} CheckingSink;

static bool check_child(ChildSink *sink, const Node *child) {
    CheckingSink *self = (CheckingSink *)sink;
    assert(!self->has_refused);
    assert(child->value <= child->bound);
    // The line that ends at the child passes through the parent. The child's bound, on the other
    // hand, may be looser than the parent's.
    assert(child->value <= self->parent_bound);
    self->has_refused = !self->search->take(self->search, child);
    return !self->has_refused;
}

static bool pass_on_skips(ChildSink *sink, uint64_t move) {
    ChildSink *search = ((CheckingSink *)sink)->search;
    return search->skips && search->skips(search, move);
}

bool engine_expand(Engine *engine, const void *state, const Node *node, ChildSink *sink) {
    // The searches compare a bound with the wanted value, but another thread may have raised that
    // since. It is never below win_at.
    assert(!node || node->bound >= sink->meter->run->thresholds.win_at);
    assert(!node || node->bound > node->value);
    CheckingSink checking = {
        .sink = {.meter = sink->meter, .take = check_child, .skips = pass_on_skips},
        .search = sink,
        .parent_bound = node ? node->bound : TOP_VALUE};
    const bool gave_every_move = engine->expand(engine, state, &checking.sink);
    assert(!(gave_every_move && checking.has_refused));
    return gave_every_move;
}

#endif

bool engine_play(Engine *engine, Meter *meter, const void *state, uint64_t move, void *after) {
    assert(state != after);
    engine->meter = meter;
    return engine->play(engine, state, move, after, NULL);
}

Value engine_refined_bound(Engine *engine, const void *state, const Node *node) {
    const Value refined = engine->refine ? engine->refine(engine, state) : TOP_VALUE;
    assert(refined >= node->value);
    return min_i64(node->bound, refined);
}

bool engine_moves_commute(const Engine *engine, uint64_t a, uint64_t b) {
    assert(!engine->commute || engine->commute(a, b) == engine->commute(b, a));
    return engine->commute && engine->commute(a, b);
}

// Plays the move codes from the start, and adds each move to `line`. Returns false if memory or
// time ran out.
static bool decode_line(Engine *engine, Run *run, const uint64_t *moves, size_t count,
                        MoveList *line) {
    // Two states are enough, since each move is played from one into the other.
    const size_t stride = engine_stride(engine);
    char *states = memory_alloc(line->memory, 2, stride);
    if (!states)
        return false;
    engine_start(engine, states);
    Meter meter = {.run = run, .is_replaying = true};
    engine->meter = &meter;
    bool played = true;
    for (size_t i = 0; played && i < count; i++)
        played =
            meter_work(&meter, stride) && engine->play(engine, states + i % 2 * stride, moves[i],
                                                       states + (i + 1) % 2 * stride, line);
    engine->meter = NULL;
    assert(!played || line->count == count);
    memory_free(states);
    return played;
}

void engine_offer(Engine *engine, Run *run, const uint64_t *moves, size_t count, Value value) {
    if (value < run_wanted(run))
        return;
    MoveList line = {.memory = run->memory};
    if (decode_line(engine, run, moves, count, &line))
        run_offer(run, &line, value);
    moves_free(&line);
}
