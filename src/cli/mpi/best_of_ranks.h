// Picks the best result after all MPI ranks have searched one puzzle, each with its own seed.
#ifndef HP_CLI_MPI_BEST_OF_RANKS_H
#define HP_CLI_MPI_BEST_OF_RANKS_H

#include "hardplay.h"

// Every rank must call this once its search has ended, even after an error. It replaces `result` by
// the best of all ranks, with their nodes added up.
bool take_best_of_ranks(const hp_puzzle *puzzle, hp_result *result, hp_error *error);

#endif
