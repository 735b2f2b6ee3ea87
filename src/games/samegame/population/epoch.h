// Chooses the number of starts and the widths of the sweeps from the budget, and says how the
// search changes as the budget is spent.
//
// An epoch is the life of one population. Most searches have one epoch, which takes the whole
// budget. A search that may end early has a series of ever longer ones.
#ifndef HP_GAMES_SAMEGAME_POPULATION_EPOCH_H
#define HP_GAMES_SAMEGAME_POPULATION_EPOCH_H

#include "games/samegame/population/sweep_job.h"

typedef struct {
    int islands;              // The starts are dealt out to these.
    int starts;               // The number of sweeps that start a line.
    uint32_t start_width;     // The width of those sweeps.
    double first_retry_width; // The retries grow wider from this.
    int32_t clearing_bonus;   // The bonus of which a line may get a part, or 0.
} EpochPlan;

// The settings for one moment of an epoch.
typedef struct {
    uint32_t retry_width;
    NicheRanking ranking;
} EpochStage;

// Returns about how many nodes the run's budget allows.
double epoch_budget_nodes(const Run *run);

// Plans an epoch of about this many nodes.
EpochPlan epoch_plan(const SweepJobContext *context, double nodes);

// Draws the settings for a job that is planned when this share of the epoch is spent. Any share
// above 1 counts as 1.
EpochStage epoch_stage(const EpochPlan *plan, double progress, Random *random);

#endif
