// Local search for boards with few clues, after the "negotiated congestion" of chip routers
// (McMurchie and Ebeling).
//
// The numbers always form an unbroken path through the clues, but they may share cells. Since there
// are as many numbers as cells, a path with no shared cell is a solution. Each step takes a few
// consecutive numbers off the board, and lays them again along their cheapest path. Shared cells
// grow dearer and empty ones cheaper, so the prices come to slope from the crowded parts of the
// board to the sparse ones, and the numbers follow. On a board without diagonal steps, the
// path starts from the routes of routes.h.
#ifndef HP_GAMES_HIDATO_SOLVER_LOCAL_SEARCH_H
#define HP_GAMES_HIDATO_SOLVER_LOCAL_SEARCH_H

#include "games/hidato/solver/candidates.h"

typedef struct LocalSearch LocalSearch;

// The root must be settled by `deduce`. The search only reads it and the board, so threads may
// share them. Returns NULL if memory ran out. Free the search with memory_free.
LocalSearch *local_search_new(const CandidateBoard *board, const Candidates *root, Random random,
                              Memory *memory);

// Searches on for a solution. The results are those of hidato_dfs_next, but it never returns
// DECIDED_NO. Once it has a solution it stays there, so make a new search to look for another.
Decision local_search_next(LocalSearch *search, Meter *meter, uint64_t until,
                           const int32_t **places);

#endif
