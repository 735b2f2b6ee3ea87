// Every rank of the team searches one board, each with a seed of its own.
#ifndef HP_CLI_MPI_BEST_OF_RANKS_H
#define HP_CLI_MPI_BEST_OF_RANKS_H

#include "cli/input/batch.h"

// Each rank calls it once its search has ended, well or not. The result becomes the best of all.
bool race_settle(const Item *item, hp_result *result, hp_error *error);

#endif
