// The transposition table: for a position, the most that a line can still gain from it. It grows
// while memory lasts, and then forgets what was cheapest to learn.
#ifndef HP_SEARCH_TABLE_H
#define HP_SEARCH_TABLE_H

#include "base/hash.h"
#include "search/run.h"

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

enum { TABLE_BUCKET = 4 };

// The first entry of the hash's bucket. Scaling, unlike a mask, allows any capacity and keeps the
// order of entries as the table grows.
static inline size_t table_place(size_t capacity, Hash128 hash) {
    return (size_t)((hash.low >> 32) * (capacity / TABLE_BUCKET) >> 32) * TABLE_BUCKET;
}

void table_free(Table *table);
// NULL if the position is unknown.
const TableEntry *table_find(const Table *table, Hash128 hash);
// Growing takes a while, so it needs the meter.
void table_store(Table *table, Meter *meter, TableEntry entry);

#endif
