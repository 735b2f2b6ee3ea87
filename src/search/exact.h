// The exact search: a depth-first branch and bound, with a transposition table. A state's *bound*
// is the most that any line through it could be worth. The *wanted value* is the least value that
// the run still has a use for, which is more than that of its best line so far. The search skips a
// state only if its bound is below the wanted value, so it can prove that an answer is the best, or
// that there is none.
//
// It keeps its own stack and does not recurse. So a line may be of any length, and the search can
// be paused while a heuristic has a turn. Each better line that the heuristic finds raises the
// wanted value, and lets this search skip more.
#ifndef HP_SEARCH_EXACT_H
#define HP_SEARCH_EXACT_H

#include "search/engine.h"
#include "search/shared_table.h"

typedef struct ExactSearch ExactSearch;

// Returns a new search, or NULL if memory ran out. The table must outlive it.
//
// Searches on several threads share their work by sharing the table. Worker 0 tries the children
// with the highest estimates first. Every other worker tries them in a random order of its own, so
// that the workers tend to fill in different parts of the table.
ExactSearch *exact_new(Run *run, EngineMaker maker, SharedTable *table, unsigned worker);

// Frees the search, which may be NULL.
void exact_free(ExactSearch *exact);

// Searches for about `nodes` more nodes, or until the run stops. Returns true if some of the tree
// is left, and false once the search has ended. Pass the same meter every time.
//
// The lines that it finds go to run_offer, with their true values. When it ends, it gives run_prove
// an upper bound on the value of every line. If it could cover the whole tree, that bound is below
// the wanted value, and so the run is complete. Where memory ran out or the engine left moves out,
// the engine's bound stands in for the part that was not covered, and less is proved.
bool exact_continue(ExactSearch *exact, Meter *meter, uint64_t nodes);

#endif
