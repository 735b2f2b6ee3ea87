// The transposition table: for a position, the most that a line can still gain from it. It grows
// while memory lasts, and then forgets what was cheapest to learn.
#ifndef HP_SEARCH_TABLE_H
#define HP_SEARCH_TABLE_H

#include "base/hash.h"
#include "base/run.h"

typedef struct {
    Hash128 hash;
    int64_t gain;
    uint64_t work; // the nodes that it took; 0 in a free entry
} TableEntry;

// Start one as {.most_bytes = ...}.
typedef struct {
    size_t most_bytes;
    TableEntry *entries;
    size_t capacity, count;
    bool full_grown;
} Table;

void table_free(Table *table);
void table_prefetch(const Table *table, Hash128 hash);
// NULL if the position is unknown.
const TableEntry *table_find(const Table *table, Hash128 hash);
// Growing takes a while, so it needs the meter.
void table_store(Table *table, Meter *meter, TableEntry entry);

#endif
