// Exhaustive search: depth first, with bounds and a transposition table, and without recursion. It
// can be paused, and it profits from every answer that other searches give the run meanwhile.
#ifndef HP_SEARCH_EXACT_H
#define HP_SEARCH_EXACT_H

#include "search/engine.h"
#include "search/shared_table.h"

typedef struct Exact Exact;

// Searches that share a table share the work: all but number 0 try moves in an order of their own.
// NULL if memory ran out.
Exact *exact_new(Run *run, EngineMaker maker, SharedTable *table, unsigned number);
void exact_free(Exact *exact);

// Searches on for about `nodes` more nodes, and returns false once it has ended. At the end it
// tells the run what it has proved, which is less if memory or the engine left moves out.
bool exact_continue(Exact *exact, Meter *meter, uint64_t nodes);

#endif
