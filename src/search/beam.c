#include "search/beam.h"

#include "base/numeric.h"
#include "base/random.h"
#include "base/top_k.h"

// How a state was reached; step 0 is the start.
typedef struct {
    uint64_t move;
    size_t parent;
} Step;

typedef struct {
    int64_t estimate;
    uint64_t tie_break;
    Step step;
} Candidate;

typedef struct {
    uint64_t hash;
    int64_t earned;
} Seen;

enum { SEEN_PER_WIDTH = 8 };

typedef struct {
    Sink sink; // first, so that a Sink is its Beam
    Engine *engine;
    Run *run;
    size_t width, stride, most_steps;
    uint64_t salt;
    char *states;    // two layers
    Candidate *heap; // the worst on top
    size_t heap_count;
    Seen *seen;
    Step *steps;
    size_t step_count, step_capacity;
    size_t layer_start; // the step of the current layer's first state
    size_t parent;      // the step being expanded
    size_t depth;
    struct {
        Value value;
        Step step;
        size_t length;
    } best;
} Beam;

static bool is_worse(const void *first, const void *second) {
    const Candidate *a = first, *b = second;
    return a->estimate != b->estimate ? a->estimate < b->estimate : a->tie_break < b->tie_break;
}

static const TopKOrder CANDIDATE_ORDER = {sizeof(Candidate), is_worse};

// A miss costs only a place in the beam, so 64 bits and a lossy table will do.
static bool is_new(Beam *beam, const Node *node) {
    Seen *seen = &beam->seen[node->hash.high % (beam->width * SEEN_PER_WIDTH)];
    if (seen->hash == node->hash.low && seen->earned >= node->earned)
        return false;
    *seen = (Seen){node->hash.low, node->earned};
    return true;
}

static bool take_child(Sink *sink, const Node *child) {
    Beam *beam = (Beam *)sink;
    const Candidate candidate = {child->estimate, random_mix(child->hash.high ^ beam->salt),
                                 (Step){child->move, beam->parent}};
    if (child->value > beam->best.value) {
        beam->best.value = child->value;
        beam->best.step = candidate.step;
        beam->best.length = beam->depth + 1;
    }
    if (child->bound > beam->best.value && child->bound >= run_wanted(beam->run) &&
        top_k_accepts(CANDIDATE_ORDER, beam->heap, beam->heap_count, beam->width, &candidate) &&
        is_new(beam, child))
        beam->heap_count =
            top_k_add(CANDIDATE_ORDER, beam->heap, beam->heap_count, beam->width, &candidate);
    return meter_spend(sink->meter, 1);
}

static char *state_at(const Beam *beam, size_t depth, size_t index) {
    return beam->states + (depth % 2 * beam->width + index) * beam->stride;
}

static bool is_done(const Beam *beam) {
    return run_stopped(beam->run) || beam->best.value >= beam->run->thresholds.stop_at;
}

static void expand_layer(Beam *beam) {
    beam->heap_count = 0;
    for (beam->parent = beam->layer_start; beam->parent < beam->step_count && !is_done(beam);
         beam->parent++)
        beam->engine->expand(beam->engine,
                             state_at(beam, beam->depth, beam->parent - beam->layer_start),
                             &beam->sink);
}

static bool build_layer(Beam *beam) {
    const size_t needed = beam->step_count + beam->heap_count;
    if (needed > beam->most_steps || !memory_reserve(beam->run->memory, &beam->steps,
                                                     &beam->step_capacity, needed, sizeof(Step)))
        return false;
    const size_t next_start = beam->step_count;
    for (size_t i = 0; i < beam->heap_count && meter_spend(beam->sink.meter, 0); i++) {
        const Step step = beam->heap[i].step;
        if (!beam->engine->play(beam->engine,
                                state_at(beam, beam->depth, step.parent - beam->layer_start),
                                step.move, state_at(beam, beam->depth + 1, i), NULL))
            return false;
        beam->steps[beam->step_count++] = step;
    }
    beam->layer_start = next_start;
    beam->depth++;
    return true;
}

static void offer_best(const Beam *beam) {
    uint64_t *moves = memory_alloc(beam->run->memory, beam->best.length, sizeof *moves);
    if (!moves)
        return;
    Step step = beam->best.step;
    for (size_t i = beam->best.length; i-- > 0; step = beam->steps[step.parent])
        moves[i] = step.move;
    engine_offer(beam->engine, beam->run, moves, beam->best.length, beam->best.value);
    memory_free(moves);
}

static bool search(Beam *beam) {
    Node root = {0};
    beam->engine->start(beam->engine, state_at(beam, 0, 0), &root);
    beam->best.value = root.value;
    beam->step_count = root.bound > root.value && root.bound >= run_wanted(beam->run);
    bool fits = true;
    while (fits && beam->layer_start < beam->step_count && !is_done(beam)) {
        expand_layer(beam);
        fits = is_done(beam) || build_layer(beam);
    }
    // The layers make room for spelling out the answer.
    memory_free(beam->states);
    beam->states = NULL;
    offer_best(beam);
    return fits;
}

bool beam_search(Engine *engine, Meter *meter, size_t width, uint64_t salt, size_t most_bytes) {
    Memory *memory = meter->run->memory;
    Beam beam = {.sink = {meter, take_child},
                 .engine = engine,
                 .run = meter->run,
                 .width = width,
                 .stride = engine_stride(engine),
                 .salt = salt};
    const size_t per_width = 2 * beam.stride + sizeof(Candidate) + SEEN_PER_WIDTH * sizeof(Seen);
    if (width > most_bytes / per_width)
        return false;
    beam.most_steps = (most_bytes - width * per_width) / sizeof(Step);
    beam.states = memory_alloc(memory, 2 * width, beam.stride);
    beam.heap = memory_alloc(memory, width, sizeof(Candidate));
    beam.seen = memory_alloc(memory, width * SEEN_PER_WIDTH, sizeof(Seen));
    const bool fits = beam.states && beam.heap && beam.seen &&
                      memory_reserve(memory, &beam.steps, &beam.step_capacity, 1, sizeof(Step)) &&
                      search(&beam);
    memory_free(beam.states);
    memory_free(beam.heap);
    memory_free(beam.seen);
    memory_free(beam.steps);
    return fits;
}
