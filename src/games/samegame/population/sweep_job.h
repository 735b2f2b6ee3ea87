// A job is one piece of work of the population search. It draws a plan at random, and makes a sweep
// that either starts a new line or "retries" a known one, by keeping an opening of it and playing
// the rest anew. There are three kinds of retry:
//
//   - An unguided retry knows nothing of the old line beyond the opening.
//   - A guided retry is rewarded for following the old line, except in a few free columns.
//   - A crossover follows the old line on one side of the board, and a second line, its "mate", on
//     the other.
#ifndef HP_GAMES_SAMEGAME_POPULATION_SWEEP_JOB_H
#define HP_GAMES_SAMEGAME_POPULATION_SWEEP_JOB_H

#include "base/random.h"
#include "games/samegame/population/sweep.h"

// The parameters that depend on the number of colours. With fewer colours, the second commonest one
// is worth far more and is harder to forecast, so the search tries more lines and more varied ones.
typedef struct {
    double population_size;            // The number of lines for the reference budget of epoch.c.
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

// A line of the population.
typedef struct {
    BitLine line;
    MainGroupStats main_group;
    unsigned retries;
    unsigned retries_since_gain;
} PopulationMember;

// A job must not be copied, since its plan points into it.
typedef struct {
    const SweepJobContext *context;
    Random random;
    BitLine line; // The line to retry. It has no moves if the job starts a new one.
    BitLine mate; // The second line of a crossover.
    // These two choose the opening that is kept of `line`, as in opening_from_line().
    int focus_column;
    int kept_percent;
    SweepPlan plan;
} SweepJob;

void sweep_job_context_init(SweepJobContext *context, const BitPuzzle *puzzle, uint32_t max_width);

// Prepares a job. One of the three planning functions must be called next.
void sweep_job_init(SweepJob *job, const SweepJobContext *context, Random random, uint32_t width);
// Plans a cautious sweep of the whole board, which gives the search an answer at once.
void sweep_job_plan_first_answer(SweepJob *job);
// Plans the sweep that starts a line. `number` counts the starts of a population from 0.
void sweep_job_plan_start(SweepJob *job, int number);
// Plans a retry of the member's line. It may be a crossover with `mate`, unless that is NULL.
void sweep_job_plan_retry(SweepJob *job, const PopulationMember *member,
                          const PopulationMember *mate);

// Does the job, and gives a line as sweep_search() does. Returns false if memory ran out.
bool sweep_job_search(SweepJob *job, Sweeper *sweeper, Meter *meter, BitLine *line);

#endif
