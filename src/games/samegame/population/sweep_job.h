// A job is one piece of work of the population search. It draws a plan at random, and makes a sweep
// that either starts a new line or "retries" a known one, by keeping an opening of it and playing
// the rest anew. There are three kinds of retry:
//
//   - An unguided retry knows nothing of the old line beyond the opening.
//   - A guided retry is rewarded for following the old line, except in a few free columns.
//   - A crossover follows the old line on one side of the board, and a second line, its "mate", on
//     the other.
//
// If the new line would beat the old one but for a few tiles that it leaves, the job may go on to
// sweep its ending a few more times.
#ifndef HP_GAMES_SAMEGAME_POPULATION_SWEEP_JOB_H
#define HP_GAMES_SAMEGAME_POPULATION_SWEEP_JOB_H

#include "games/samegame/population/niches.h"
#include "games/samegame/sweep/sweep.h"

// The parameters that depend on the number of colours. With fewer colours, the second commonest one
// is worth far more and is harder to forecast, so the search tries more lines and more varied ones.
typedef struct {
    double starts;                     // The number of starts for the reference budget of epoch.c.
    int min_kept_percent;              // An unguided retry keeps at least this much of its line.
    int32_t prune_margin_percent;      // It is copied to the SweepPlan.
    int32_t max_second_colour_percent; // A plan's second_colour_percent is drawn up to this.
} ColourTuning;

// What all the jobs on one puzzle share.
typedef struct {
    const BitPuzzle *puzzle;
    ProxyScoring proxy;
    ColourTuning tuning;
    int main_colours[BIT_COLOURS]; // The colours that are worth saving, commonest first.
    int main_colour_count;
    int big_group_size;
    uint32_t max_width; // No sweep may be wider, or it would not fit in memory.
} SweepJobContext;

// A job must not be copied, since its plan points into it.
typedef struct {
    const SweepJobContext *context;
    Random random;
    BitLine line;       // The line to retry. It has no moves if the job starts a new one.
    BitLine mate;       // The second line of a crossover.
    BitLine best;       // The line of the highest rating that the job's sweeps have found.
    int ending_retries; // The number of those sweeps that have retried the ending of `best`.
    // These two choose the opening that is kept, as in opening_from_line().
    int focus_column;
    int kept_percent;
    SweepPlan plan;
} SweepJob;

void sweep_job_context_init(SweepJobContext *context, const BitPuzzle *puzzle, uint32_t max_width);

// Prepares a job. One of the three planning functions must be called next.
void sweep_job_init(SweepJob *job, const SweepJobContext *context, Random random, uint32_t width,
                    PartialBonus partial_bonus);
// Plans a cautious sweep of the whole board, which gives the search an answer at once.
void sweep_job_plan_first_answer(SweepJob *job);
// Plans the sweep that starts a line. `number` counts the starts of a population from 0.
void sweep_job_plan_start(SweepJob *job, int number);
// Plans a retry of the member's line. It may be a crossover with `mate`, unless that is NULL.
void sweep_job_plan_retry(SweepJob *job, const PopulationMember *member,
                          const PopulationMember *mate);
// After a sweep, plans another for the ending of the job's best line. Returns false instead if that
// does not promise to beat the old line, or has been tried often enough.
bool sweep_job_plan_ending(SweepJob *job);

// Makes the planned sweep, and gives its lines as sweep_search() does. Returns false if memory ran
// out.
bool sweep_job_search(SweepJob *job, Sweeper *sweeper, Meter *meter, SweepLines *lines);

#endif
