// Draws one sample of what a move is worth. The move is played with a sampled refill, and so are a
// few more, each of which is chosen blind, as a player must choose it. A last blind search then
// judges the board. No choice ever depends on a tile that has not fallen yet.
#ifndef HP_ADVICE_BOTS_SAMPLER_H
#define HP_ADVICE_BOTS_SAMPLER_H

#include "advice/bots/move_finder.h"
#include "advice/bots/referee_simulator.h"

enum { WORTH_OF_MOVE = 5 }; // About the progress that one move brings.

// How far a sample looks ahead after its first move.
typedef struct {
    int32_t sampled_moves;
    int32_t choice_depth; // Each of those is chosen by a blind search of this many moves.
    int32_t last_depth;   // The moves of the last blind search, which may be 0.
} Lookahead;

// The position whose moves are compared.
typedef struct {
    const void *position;
    int32_t moves_left; // It is at least 1.
    bool has_chance;    // False if no more tiles will fall.
} Situation;

typedef struct {
    double worth; // In units of progress. The bots choose by this.
    // The score, or 1 for a win and 0 for none. It is final if the sampled moves end the game.
    double result;
} Sample;

// The working space of one thread.
typedef struct {
    const Belief *belief;
    Simulator *simulator;
    MoveFinder finder; // It is thorough, and is for the moves of a situation.
    void *position;
    char *states;
    size_t stride;
    double promise; // That of the situation for which it was prepared.
} Sampler;

// Returns false if memory ran out. Close the sampler even then.
bool sampler_open(Sampler *sampler, const Belief *belief, hp_isa isa, Memory *memory);
void sampler_close(Sampler *sampler);

// Call this before the first glance or sample of a situation.
void sampler_prepare(Sampler *sampler, Situation situation);

// Each move that is played counts as a node. These return false, and no result, if the meter's run
// has stopped.

// Judges the move by what can be seen right after it.
bool sampler_glance(Sampler *sampler, Situation situation, Move move, Meter *meter, double *worth);
// The same seed gives each move the same draws, which makes their differences less noisy.
bool sampler_draw(Sampler *sampler, Situation situation, Move move, Lookahead lookahead,
                  uint64_t seed, Meter *meter, Sample *sample);

#endif
