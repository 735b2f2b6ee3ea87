// Chooses the size of a population and the widths of its sweeps from the budget.
//
// An epoch is the life of one population, from its starts to its last round. Most searches have one
// epoch, which takes the whole budget. A search that may end early has a series of ever longer
// ones.
#ifndef HP_GAMES_SAMEGAME_POPULATION_EPOCH_H
#define HP_GAMES_SAMEGAME_POPULATION_EPOCH_H

#include "games/samegame/population/sweep_job.h"

typedef struct {
    int starts;     // The number of sweeps that start a line.
    int first_size; // The number of those lines that enter the first round.
    int rounds;
    uint32_t start_width;     // The width of the sweeps that start a line.
    double first_round_width; // The width of the first round's retries.
} EpochPlan;

// Returns about how many nodes the run's budget allows.
double epoch_budget_nodes(const Run *run);

// Plans an epoch of about this many nodes, for a population that can hold `member_capacity` lines.
EpochPlan epoch_plan(const SweepJobContext *context, double nodes, int member_capacity);

// These return the number of lines in a round and the width of its retries. Rounds count from 0.
int epoch_round_size(const EpochPlan *plan, int round);
uint32_t epoch_round_width(const EpochPlan *plan, int round);

#endif
