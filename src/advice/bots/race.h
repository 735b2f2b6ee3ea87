// Compares the moves of a situation by drawing samples of them until the budget ends. As in any
// race (Maron and Moore, 1993), a move that is clearly behind gets no more samples, unless the
// leader falls back to it.
#ifndef HP_ADVICE_BOTS_RACE_H
#define HP_ADVICE_BOTS_RACE_H

#include "advice/bots/lookahead.h"
#include "advice/bots/tally.h"

typedef struct {
    size_t move;   // Its index in the list of moves.
    double glance; // The result of sampler_glance.
    Tally worth, result;
} Runner;

typedef struct {
    // ---- The caller sets these.
    Situation situation;
    const MoveList *moves; // There is at least one.
    Runner *runners;       // It has room for all the moves.
    Sampler *samplers;     // There is one for each thread of the run.
    // True if every move needs a value. Otherwise only the best is wanted.
    bool values_all;

    // ---- The result. The runners are sorted, best first.
    size_t sampled_count; // Only this many of them, from the first, got a sample.
    double spread;        // The usual standard deviation of one sample's worth.
} Race;

// Fills in the runners, and sorts them by a glance at each move.
void race_line_up(Race *race, Meter *meter);

// Runs a race that is lined up, on all the threads of the run, which must have begun. With one
// thread and a limit on nodes, the run's seed decides the result.
void race_run(Race *race, Run *run);

// Estimates the worth of a runner of a race that has ended, even of one that got no sample.
Estimate race_worth(const Race *race, const Runner *runner);

#endif
