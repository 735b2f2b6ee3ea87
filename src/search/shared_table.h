// A transposition table that several threads can use at once. It is split by hash into shards. Each
// shard is a table of table.h with its own lock, and grows on its own, so threads seldom wait.
#ifndef HP_SEARCH_SHARED_TABLE_H
#define HP_SEARCH_SHARED_TABLE_H

#include "search/table.h"

typedef struct SharedTable SharedTable;

// Returns an empty table for at most `threads` threads, whose entries may take `most_bytes`.
// Returns NULL if memory ran out. A table for one thread has a single shard and takes no locks.
SharedTable *shared_table_new(Memory *memory, size_t most_bytes, unsigned threads);

// Frees the table, which may be NULL.
void shared_table_free(SharedTable *table);

// Starts to load a position's bucket into the processor's cache, ahead of shared_table_find.
void shared_table_prefetch(const SharedTable *table, Hash128 hash);

// Copies the gain that is stored for a position. Returns false if there is none.
bool shared_table_find(SharedTable *table, Hash128 hash, int64_t *gain);

// Stores an entry, as table_store does.
void shared_table_store(SharedTable *table, Meter *meter, TableEntry entry);

#endif
