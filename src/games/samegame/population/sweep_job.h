// One piece of the tuned search's work: a sweep that starts a line, or one that tries to better it.
#ifndef HP_GAMES_SAMEGAME_POPULATION_SWEEP_JOB_H
#define HP_GAMES_SAMEGAME_POPULATION_SWEEP_JOB_H

#include "base/random.h"
#include "games/samegame/population/sweep.h"

// With fewer colours the second is worth far more, and is harder to forecast, so the search spreads
// wider.
typedef struct {
    double lines; // at a scale of 1
    int earliest_cut;
    int32_t luck;
    int32_t most_zeal;
} Temper;

// What all jobs on a puzzle share.
typedef struct {
    const BitPuzzle *puzzle;
    ProxyScoring proxy;
    Temper temper;
    int mains[NET_COLOURS], main_count; // the colours worth saving, commonest first
    int big_group_size;
    uint32_t most_width;
} Brief;

typedef struct {
    BitLine line;
    Harvest harvest;
    unsigned tries, tries_since_gain;
} Member;

// Its plan points into it, so it is never copied.
typedef struct {
    const Brief *brief;
    Random random;
    BitLine line, mate;
    int pivot, percent; // of the opening that it keeps
    SweepPlan plan;
} Job;

void brief_for(Brief *brief, const BitPuzzle *puzzle, uint32_t most_width);

// One of the plans below must follow.
void job_begin(Job *job, const Brief *brief, Random random, uint32_t width);
// An answer at once, whatever the budget.
void job_plan_first_answer(Job *job);
void job_plan_start(Job *job, int number);
// It may cross the member with `mate`, which may be NULL.
void job_plan_retry(Job *job, const Member *member, const Member *mate);

// Gives a line as sweep_search does, or false if there is no memory.
bool job_run(Job *job, Sweeper *sweeper, Meter *meter, BitLine *line);

#endif
