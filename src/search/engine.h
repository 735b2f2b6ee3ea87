// An Engine is what the shared searches (beam.h and exact.h) need of a game. It gives the starting
// state, lists the children of a state, and plays a move. A game can write its own for speed, or
// get one from its referee (game/referee_engine.h). Each thread has its own engine.
//
// A state is the engine's form of a position. It is a flat block of `state_size` bytes, which the
// searches store and move but never look into. What they know of it is in its Node.
//
// The searches call an engine only through the engine_ functions at the end of this file, and those
// assert the contracts that are stated here.
#ifndef HP_SEARCH_ENGINE_H
#define HP_SEARCH_ENGINE_H

#include "base/hash.h"
#include "search/run.h"

// What an engine says about one state.
//
// `hash` and `earned` let a search recognise a position that it has reached before by another line.
// The value of any line through the state must be `earned`, plus an amount that depends only on the
// hashed position and on the moves that follow. For example, a game that is played for points can
// leave the score out of the hash and give it as `earned`. It is always correct to hash everything
// and leave `earned` at 0.
typedef struct {
    uint64_t move; // The engine's own code for the move that leads here. The root has no move.
    Hash128 hash;
    int64_t earned;
    // The true value of the line that ends here, or NO_VALUE if that line is no answer.
    Value value;
    // An upper bound on the value of every line through this state. That includes the line that
    // ends here, so the bound is never below `value`. If it equals `value`, no move from here is
    // tried. TOP_VALUE is always correct, and a bound that is too low gives false proofs.
    Value bound;
    // A guess at how good the state is, on any scale. The searches prefer high estimates. A poor
    // estimate makes a search slower or its lines worse, but never makes a proof wrong.
    int64_t estimate;
} Node;

// Receives the children of a state from the engine's `expand`.
typedef struct ChildSink ChildSink;
struct ChildSink {
    // The sink counts one node for each child. During long work between two children, the engine
    // should call meter_spend on this meter with 0 nodes.
    Meter *meter;
    // Receives one child. If it returns false, `expand` must give no more and must return false.
    bool (*take)(ChildSink *sink, const Node *child);
    // Returns true if the search needs no child for this move, so that `expand` can save the work
    // and count the move as given. It may be NULL, and `expand` need not ask.
    bool (*skips)(ChildSink *sink, uint64_t move);
};

typedef struct Engine Engine;
struct Engine {
    size_t state_size;
    // Writes the starting state, and its node.
    void (*start)(Engine *engine, void *state, Node *root);
    // Gives the children of the state to the sink. Returns true if it gave every move that could
    // matter. After false the searches still try the children that they got, but they know no more
    // of the state than its bound. It is called only for a state whose bound is above its value and
    // is high enough to meet the goal.
    bool (*expand)(Engine *engine, const void *state, ChildSink *sink);
    // Writes into `after` the state that follows a move which `expand` gave for `state`. The two
    // never overlap. Unless `line` is NULL, it also adds the move to `line`, in the form that the
    // referee takes. Returns false if memory ran out, or if `meter` cut the move short.
    bool (*play)(Engine *engine, const void *state, uint64_t move, void *after, MoveList *line);
    // Frees the engine. It may be NULL if the engine is a single block for memory_free.
    void (*free)(Engine *engine);
    // Returns a second upper bound, which costs too much to work out for every child. The exact
    // search asks for it just before it would expand a state. It may be NULL.
    Value (*refine)(Engine *engine, const void *state);
    // Returns true only if two moves of one state can be played in either order. Each must then be
    // a move with the same code after the other, and both orders must lead to the same state. The
    // exact search uses this to skip moves (see ChildSink.skips). It may be NULL.
    bool (*commute)(uint64_t a, uint64_t b);
    // The searches set this before `play`. An engine needs it only if one move can take long.
    Meter *meter;
};

// Makes engines for one puzzle, so that each thread can have its own.
typedef struct {
    Engine *(*make)(const void *context, Memory *memory); // It returns NULL if memory ran out.
    const void *context; // It must outlive the maker and all its engines.
} EngineMaker;

// ---- The rest of this file is for the searches.

// Returns a new engine, or NULL if memory ran out.
Engine *engine_new(EngineMaker maker, Memory *memory);
// Frees an engine, which may be NULL.
void engine_free(Engine *engine);

// Returns the distance in bytes from one state to the next in an array. Each state is aligned to 8
// bytes, and to MEMORY_ALIGNMENT if it is at least that large.
size_t engine_stride(const Engine *engine);

// Writes the starting state, and returns its node.
Node engine_start(Engine *engine, void *state);

// Calls the engine's `expand`, and returns its result. `node` is the node of the state, or NULL if
// the search has not kept it. It serves only to check the contracts.
bool engine_expand(Engine *engine, const void *state, const Node *node, ChildSink *sink);

// Writes into `after` the state that follows the move. Returns false if memory ran out, or if the
// meter cut the move short.
bool engine_play(Engine *engine, Meter *meter, const void *state, uint64_t move, void *after);

// Returns the best upper bound that the engine has for a state: the lower of its node's bound and
// the result of `refine`.
Value engine_refined_bound(Engine *engine, const void *state, const Node *node);

// Returns true if the engine knows that two moves of one state can be played in either order.
bool engine_moves_commute(const Engine *engine, uint64_t a, uint64_t b);

// Offers the run the line that these move codes make from the start. `value` must be its true
// value. Nothing is offered if the run does not want that value, or if memory or the time for a
// replay runs out.
void engine_offer(Engine *engine, Run *run, const uint64_t *moves, size_t count, Value value);

#endif
