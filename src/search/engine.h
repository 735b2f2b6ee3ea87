// What the shared searches need of a game. An engine serves one thread.
//
// A state is a flat block of `state_size` bytes. A line's value must be what it has `earned` so
// far plus something that depends only on the hashed position and the moves still to come.
#ifndef HP_SEARCH_ENGINE_H
#define HP_SEARCH_ENGINE_H

#include "base/hash.h"
#include "search/run.h"

// What an engine says of a state, without keeping it.
typedef struct {
    uint64_t move; // the engine's own code for the move that leads here
    Hash128 hash;
    int64_t earned;
    Value value;      // of stopping here
    Value bound;      // no line through here, this stop included, is worth more
    int64_t estimate; // a guess on any scale; the searches try high ones first
} Node;

// Receives the children of a state. `take` returns false to refuse further ones.
typedef struct Sink Sink;
struct Sink {
    Meter *meter; // the sink counts the nodes; an engine spends 0 here during long work
    bool (*take)(Sink *sink, const Node *child);
};

typedef struct Engine Engine;
struct Engine {
    size_t state_size;
    void (*start)(Engine *engine, void *state, Node *root);
    // Never called on a state whose bound is its value, or is below the wanted value.
    // Returns false if it left out a move that could matter; then nothing is proved of the state.
    bool (*expand)(Engine *engine, const void *state, Sink *sink);
    // Plays a move that `expand` gave for this state. Unless `line` is NULL it also adds the move
    // there, in the referee's terms. False if memory ran out.
    bool (*play)(Engine *engine, const void *state, uint64_t move, void *after, MoveList *line);
    void (*free)(Engine *engine); // NULL if memory_free is enough
    // Optional: a bound that costs too much to work out for every child.
    Value (*refine)(Engine *engine, const void *state);
};

typedef struct {
    Engine *(*make)(const void *context, Memory *memory); // NULL if memory ran out
    const void *context;
} EngineMaker;

void engine_free(Engine *engine);

// States lie this far apart in an array.
size_t engine_stride(const Engine *engine);

// Offers the run the line of these moves from the start.
void engine_offer(Engine *engine, Run *run, const uint64_t *moves, size_t count, Value value);

#endif
