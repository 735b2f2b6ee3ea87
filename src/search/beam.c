// The states of only two layers are stored: the current one and the next. To recover a line, the
// search keeps a small BeamStep for every state that has ever been in a layer. The steps lie in one
// array, layer after layer, and each points to the step of its parent:
//
//     steps:  | start | layer 1 ... | layer 2 ... | the current layer ... |
//                                                 ^ layer_start           ^ step_count
#include "search/beam.h"

#include <assert.h>

#include "base/numeric.h"
#include "base/random.h"
#include "base/top_k.h"

// How a state was reached. Step 0 stands for the start, and its fields are unused.
typedef struct {
    uint64_t move;
    size_t parent; // The index of the step of the state that the move was played from.
} BeamStep;

// A child that may enter the next layer. Its state is computed only if it does.
typedef struct {
    int64_t estimate;
    uint64_t tie_break;
    BeamStep step;
} BeamCandidate;

// A position that has been a candidate, with the most that it had earned.
typedef struct {
    uint64_t hash;
    int64_t earned;
} SeenPosition;

// The table of seen positions has this many entries for each place in a layer. It is larger than a
// layer because it also holds candidates that were pushed out again, and those of earlier layers.
enum { SEEN_PER_WIDTH = 8 };

typedef struct {
    ChildSink sink; // It comes first, so that a pointer to it is a pointer to the Beam.
    Engine *engine;
    Run *run;
    size_t width, stride;
    uint64_t salt;
    char *states;        // Two layers of `width` states, for the even and the odd depths.
    BeamCandidate *heap; // The best candidates for the next layer, with the worst of them on top.
    size_t heap_count;
    SeenPosition *seen; // A hash table in which a new entry overwrites the old one.
    BeamStep *steps;
    size_t step_count, step_capacity;
    size_t most_steps;  // The number of steps that fit in the bytes that the beam may use.
    size_t layer_start; // The index of the step of the current layer's first state.
    size_t parent;      // The index of the step of the state that is being expanded.
    size_t depth;       // The number of moves that lead to each state of the current layer.
    // The best line that has been seen. It may end at a child that never entered a layer.
    struct {
        Value value;
        BeamStep last_step;
        size_t length;
    } best;
} Beam;

static bool is_worse(const void *first, const void *second) {
    const BeamCandidate *a = first, *b = second;
    return a->estimate != b->estimate ? a->estimate < b->estimate : a->tie_break < b->tie_break;
}

static const TopKOrder CANDIDATE_ORDER = {.entry_size = sizeof(BeamCandidate),
                                          .is_worse = is_worse};

// Records the node's position as seen. Returns false if it was seen before with at least as much
// earned. A wrong answer costs only a place in the beam, so a table that forgets, and that keeps
// only 64 bits of each hash, is good enough.
static bool mark_seen(Beam *beam, const Node *node) {
    SeenPosition *seen = &beam->seen[node->hash.high % (beam->width * SEEN_PER_WIDTH)];
    if (seen->hash == node->hash.low && seen->earned >= node->earned)
        return false;
    *seen = (SeenPosition){.hash = node->hash.low, .earned = node->earned};
    return true;
}

// Returns true if a line through the node could beat both this pass's best line and the run's.
// Since the node's own value has been counted in the former, its bound is then above its value, as
// the engine requires of a state that it expands.
static bool could_improve(const Beam *beam, const Node *node) {
    assert(node->value <= beam->best.value);
    return node->bound > beam->best.value && node->bound >= run_wanted(beam->run);
}

static bool take_child(ChildSink *sink, const Node *child) {
    Beam *beam = (Beam *)sink;
    const BeamCandidate candidate = {.estimate = child->estimate,
                                     .tie_break = random_mix(child->hash.high ^ beam->salt),
                                     .step = {.move = child->move, .parent = beam->parent}};
    if (child->value > beam->best.value) {
        beam->best.value = child->value;
        beam->best.last_step = candidate.step;
        beam->best.length = beam->depth + 1;
        if (child->value >= run_wanted(beam->run))
            meter_leave_time(sink->meter, beam->best.length);
    }
    const bool is_good_enough =
        could_improve(beam, child) &&
        top_k_accepts(CANDIDATE_ORDER, beam->heap, beam->heap_count, beam->width, &candidate);
    if (is_good_enough && mark_seen(beam, child))
        beam->heap_count =
            top_k_add(CANDIDATE_ORDER, beam->heap, beam->heap_count, beam->width, &candidate);
    return meter_spend(sink->meter, 1);
}

static char *state_at(const Beam *beam, size_t depth, size_t index) {
    assert(index < beam->width);
    return beam->states + (depth % 2 * beam->width + index) * beam->stride;
}

// Returns the state of a step of the current layer.
static const char *state_of_step(const Beam *beam, size_t step) {
    assert(beam->layer_start <= step && step < beam->step_count);
    return state_at(beam, beam->depth, step - beam->layer_start);
}

static bool is_done(const Beam *beam) {
    return run_stopped(beam->run) || beam->best.value >= beam->run->thresholds.stop_at;
}

// Fills the heap with the best children of the current layer. It does not matter if the engine
// leaves moves out, because a beam proves nothing.
static void expand_layer(Beam *beam) {
    beam->heap_count = 0;
    for (beam->parent = beam->layer_start; beam->parent < beam->step_count && !is_done(beam);
         beam->parent++)
        engine_expand(beam->engine, state_of_step(beam, beam->parent), NULL, &beam->sink);
}

// Plays the move of each candidate in the heap, and makes the results the current layer. Returns
// false if memory ran out.
static bool build_next_layer(Beam *beam) {
    const size_t needed = beam->step_count + beam->heap_count;
    if (needed > beam->most_steps)
        return false;
    if (!memory_reserve(beam->run->memory, &beam->steps, &beam->step_capacity, needed,
                        sizeof(BeamStep)))
        return false;
    const size_t next_start = beam->step_count;
    for (size_t i = 0; i < beam->heap_count && meter_spend(beam->sink.meter, 0); i++) {
        const BeamStep step = beam->heap[i].step;
        if (!engine_play(beam->engine, beam->sink.meter, state_of_step(beam, step.parent),
                         step.move, state_at(beam, beam->depth + 1, i)))
            return false;
        beam->steps[beam->step_count++] = step;
    }
    beam->layer_start = next_start;
    beam->depth++;
    return true;
}

// Follows the steps back from the end of the best line, and offers that line to the run.
static void offer_best_line(const Beam *beam) {
    uint64_t *moves = memory_alloc(beam->run->memory, beam->best.length, sizeof *moves);
    if (!moves)
        return;
    BeamStep step = beam->best.last_step;
    for (size_t i = beam->best.length; i-- > 0; step = beam->steps[step.parent]) {
        assert((step.parent == 0) == (i == 0));
        moves[i] = step.move;
    }
    engine_offer(beam->engine, beam->run, moves, beam->best.length, beam->best.value);
    memory_free(moves);
}

// Makes the pass. Returns false if it ended early for lack of memory.
static bool search_layers(Beam *beam) {
    const Node root = engine_start(beam->engine, state_at(beam, 0, 0));
    beam->best.value = root.value;
    beam->step_count = could_improve(beam, &root) ? 1 : 0;
    bool fits = true;
    while (fits && beam->layer_start < beam->step_count && !is_done(beam)) {
        expand_layer(beam);
        if (!is_done(beam))
            fits = build_next_layer(beam);
    }
    // The states are freed first, because the offer needs memory of its own.
    memory_free(beam->states);
    beam->states = NULL;
    offer_best_line(beam);
    meter_leave_time(beam->sink.meter, 0);
    return fits;
}

bool beam_search(Engine *engine, Meter *meter, size_t width, uint64_t salt, size_t most_bytes) {
    assert(width > 0);
    Memory *memory = meter->run->memory;
    Beam beam = {.sink = {.meter = meter, .take = take_child},
                 .engine = engine,
                 .run = meter->run,
                 .width = width,
                 .stride = engine_stride(engine),
                 .salt = salt};
    const size_t bytes_per_width =
        2 * beam.stride + sizeof(BeamCandidate) + SEEN_PER_WIDTH * sizeof(SeenPosition);
    if (width > most_bytes / bytes_per_width)
        return false;
    beam.most_steps = (most_bytes - width * bytes_per_width) / sizeof(BeamStep);
    beam.states = memory_alloc(memory, 2 * width, beam.stride);
    beam.heap = memory_alloc(memory, width, sizeof(BeamCandidate));
    beam.seen = memory_alloc(memory, width * SEEN_PER_WIDTH, sizeof(SeenPosition));
    const bool allocated =
        beam.states && beam.heap && beam.seen &&
        memory_reserve(memory, &beam.steps, &beam.step_capacity, 1, sizeof(BeamStep));
    const bool fits = allocated && search_layers(&beam);
    memory_free(beam.states);
    memory_free(beam.heap);
    memory_free(beam.seen);
    memory_free(beam.steps);
    return fits;
}
