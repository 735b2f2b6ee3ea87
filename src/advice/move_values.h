// Finds what each move of a situation is worth to a player: the final score that is to be expected,
// or the chance to win.
#ifndef HP_ADVICE_MOVE_VALUES_H
#define HP_ADVICE_MOVE_VALUES_H

#include "advice/bots/sampler.h"
#include "advice/bots/tally.h"

typedef struct {
    size_t move; // Its index in the list of moves.
    size_t rank; // Its place in the race, which decides between equal values.
    Estimate value;
    double behind_error; // The error of the difference from the best value.
} MoveValue;

typedef struct {
    // ---- The caller sets these.
    const Belief *belief;
    Situation situation;
    const MoveList *moves; // There is at least one.
    Sampler *samplers;     // There is one for each thread of the run.
    MoveValue *values;     // It has room for all the moves, and is left with the best first.

    // ---- The result
    bool is_exact;
    bool is_guess; // True if the budget did not last for one game to its end.
} Valuation;

// Spends the budget of the meter's run. Returns false if memory ran out.
bool value_moves(Valuation *valuation, Meter *meter);

#endif
