// The code of a move is its index in the referee's listing. The hash covers the whole position,
// score included, so no part of a line's value counts as earned.
#include "game/referee_engine.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"
#include "search/portfolio.h"

typedef struct {
    Engine engine;
    const Setup *setup;
    const void *from;
    // Moves are played while the listing is under way, so each of the two has its own scratch.
    void *listing_scratch, *playing_scratch;
    void *child;
} RefereeEngine;

static Node make_node(const Setup *setup, const void *position, uint64_t move) {
    const Outcome outcome = position_outcome(setup, position, NULL);
    Node node = {.move = move,
                 .hash = hash_bytes(position, setup->position_size),
                 .value = outcome.value,
                 .bound = TOP_VALUE,
                 .estimate = outcome.score};
    if (setup->game->solver.evaluate)
        setup->game->solver.evaluate(setup, position, &node);
    assert(node.value == outcome.value && node.bound >= node.value);
    return node;
}

static void start(Engine *engine, void *state, Node *root) {
    const RefereeEngine *self = (RefereeEngine *)engine;
    if (self->from)
        memcpy(state, self->from, engine->state_size);
    else
        self->setup->rules->start(self->setup, state, self->playing_scratch);
    *root = make_node(self->setup, state, 0);
}

// Returns false if the meter stopped the move.
static bool apply_to_copy(const RefereeEngine *self, const void *state, Move move, void *after,
                          Meter *meter) {
    memcpy(after, state, self->engine.state_size);
    const ApplyResult result =
        position_apply_within(self->setup, after, self->playing_scratch, move, NULL, NULL, meter);
    assert(result != APPLY_ILLEGAL && "Rules.visit_moves lists only legal moves");
    return result == APPLY_DONE;
}

// ---- Giving the children of a state to a search

typedef struct {
    MoveVisitor visitor;
    const RefereeEngine *self;
    const void *state;
    ChildSink *sink;
    uint64_t index;
} Expansion;

static bool give_child(MoveVisitor *visitor, Move move) {
    Expansion *expansion = (Expansion *)visitor;
    const RefereeEngine *self = expansion->self;
    if (!apply_to_copy(self, expansion->state, move, self->child, expansion->sink->meter))
        return false;
    const Node child = make_node(self->setup, self->child, expansion->index++);
    return expansion->sink->take(expansion->sink, &child);
}

static bool expand(Engine *engine, const void *state, ChildSink *sink) {
    const RefereeEngine *self = (RefereeEngine *)engine;
    Expansion expansion = {{give_child}, self, state, sink, 0};
    return position_visit_moves(self->setup, state, self->listing_scratch, &expansion.visitor);
}

// ---- Playing a move by its code

typedef struct {
    MoveVisitor visitor;
    const RefereeEngine *self;
    const void *state;
    void *after;
    MoveList *line;
    uint64_t moves_to_skip;
    bool played;
} MoveLookup;

static bool play_if_reached(MoveVisitor *visitor, Move move) {
    MoveLookup *lookup = (MoveLookup *)visitor;
    if (lookup->moves_to_skip-- > 0)
        return true;
    lookup->played = apply_to_copy(lookup->self, lookup->state, move, lookup->after,
                                   lookup->self->engine.meter) &&
                     (!lookup->line || moves_add(lookup->line, move));
    return false;
}

static bool play(Engine *engine, const void *state, uint64_t move, void *after, MoveList *line) {
    const RefereeEngine *self = (RefereeEngine *)engine;
    MoveLookup lookup = {{play_if_reached}, self, state, after, line, move, false};
    position_visit_moves(self->setup, state, self->listing_scratch, &lookup.visitor);
    return lookup.played;
}

// The engine, its two scratches and its child lie in one block.
static Engine *make(const void *context, Memory *memory) {
    const RefereeEngineOptions *options = context;
    const Setup *setup = options->setup;
    const size_t head = round_up(sizeof(RefereeEngine), MEMORY_ALIGNMENT);
    const size_t scratch = round_up(setup->scratch_size, MEMORY_ALIGNMENT);
    char *block = memory_alloc(memory, 1, head + 2 * scratch + setup->position_size);
    if (!block)
        return NULL;
    RefereeEngine *self = (RefereeEngine *)block;
    *self = (RefereeEngine){.engine = {.state_size = setup->position_size,
                                       .start = start,
                                       .expand = expand,
                                       .play = play},
                            .setup = setup,
                            .from = options->from,
                            .listing_scratch = block + head,
                            .playing_scratch = block + head + scratch,
                            .child = block + head + 2 * scratch};
    return &self->engine;
}

EngineMaker referee_engine(const RefereeEngineOptions *options) {
    return (EngineMaker){make, options};
}

void solve_on_referee(const Setup *setup, const void *from, Run *run) {
    enum { PROOF_PERCENT = 50 };
    portfolio_solve_with_beams(run, referee_engine(&(RefereeEngineOptions){setup, from}),
                               PROOF_PERCENT);
}
