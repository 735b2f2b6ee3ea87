// A move's code is its place in the referee's listing. The hash covers the whole position, score
// included, so nothing counts as earned.
#include "game/referee_engine.h"

#include <string.h>

#include "base/numeric.h"

typedef struct {
    Engine engine;
    RefereeEngineOptions options;
    void *listing_scratch, *playing_scratch, *child;
} RefereeEngine;

typedef struct {
    MoveVisitor visitor;
    RefereeEngine *self;
    const void *state;
    uint64_t place;
    // For expanding
    Sink *sink;
    // For playing
    uint64_t wanted;
    void *after;
    MoveList *line;
    bool played;
} Listing;

static Node assess(const RefereeEngine *self, const void *position, uint64_t move) {
    const Setup *setup = self->options.setup;
    const Outcome outcome = self->options.rules->outcome(setup, position, NULL);
    Node node = {.move = move,
                 .hash = hash_bytes(position, setup->position_size),
                 .value = outcome.value,
                 .bound = TOP_VALUE,
                 .estimate = outcome.score};
    if (self->options.evaluate)
        self->options.evaluate(setup, position, &node);
    return node;
}

static void start(Engine *engine, void *state, Node *root) {
    const RefereeEngine *self = (RefereeEngine *)engine;
    self->options.rules->start(self->options.setup, state);
    *root = assess(self, state, 0);
}

static bool apply_to_copy(const Listing *listing, Move move, void *after) {
    const RefereeEngine *self = listing->self;
    memcpy(after, listing->state, self->engine.state_size);
    return self->options.rules->apply(self->options.setup, after, self->playing_scratch, move, NULL,
                                      NULL);
}

static bool list_moves(Listing *listing) {
    const RefereeEngine *self = listing->self;
    return self->options.rules->visit_moves(self->options.setup, listing->state,
                                            self->listing_scratch, &listing->visitor);
}

static bool hand_over(MoveVisitor *visitor, Move move) {
    Listing *listing = (Listing *)visitor;
    if (!apply_to_copy(listing, move, listing->self->child))
        return false;
    const Node child = assess(listing->self, listing->self->child, listing->place++);
    return listing->sink->take(listing->sink, &child);
}

static bool expand(Engine *engine, const void *state, Sink *sink) {
    return list_moves(&(Listing){
        .visitor = {hand_over}, .self = (RefereeEngine *)engine, .state = state, .sink = sink});
}

static bool play_if_wanted(MoveVisitor *visitor, Move move) {
    Listing *listing = (Listing *)visitor;
    if (listing->place++ < listing->wanted)
        return true;
    listing->played = apply_to_copy(listing, move, listing->after) &&
                      (!listing->line || moves_add(listing->line, move));
    return false;
}

static bool play(Engine *engine, const void *state, uint64_t move, void *after, MoveList *line) {
    Listing listing = {.visitor = {play_if_wanted},
                       .self = (RefereeEngine *)engine,
                       .state = state,
                       .wanted = move,
                       .after = after,
                       .line = line};
    list_moves(&listing);
    return listing.played;
}

static Engine *make(const void *context, Memory *memory) {
    const RefereeEngineOptions *options = context;
    const size_t head = round_up(sizeof(RefereeEngine), MEMORY_ALIGNMENT);
    const size_t scratch = round_up(options->setup->scratch_size, MEMORY_ALIGNMENT);
    char *block = memory_alloc(memory, 1, head + 2 * scratch + options->setup->position_size);
    if (!block)
        return NULL;
    RefereeEngine *self = (RefereeEngine *)block;
    *self = (RefereeEngine){{options->setup->position_size, start, expand, play, NULL, NULL},
                            *options,
                            block + head,
                            block + head + scratch,
                            block + head + 2 * scratch};
    return &self->engine;
}

EngineMaker referee_engine(const RefereeEngineOptions *options) {
    return (EngineMaker){make, options};
}
