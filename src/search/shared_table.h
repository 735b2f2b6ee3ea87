// A transposition table for several threads: shards, each with its own lock and its own growth.
#ifndef HP_SEARCH_SHARED_TABLE_H
#define HP_SEARCH_SHARED_TABLE_H

#include "search/table.h"

typedef struct SharedTable SharedTable;

// NULL if memory ran out.
SharedTable *shared_table_new(Memory *memory, size_t most_bytes, unsigned threads);
void shared_table_free(SharedTable *table);

void shared_table_prefetch(const SharedTable *table, Hash128 hash);
// False if the position is unknown.
bool shared_table_find(SharedTable *table, Hash128 hash, int64_t *gain);
void shared_table_store(SharedTable *table, Meter *meter, TableEntry entry);

#endif
