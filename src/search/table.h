// A transposition table, which remembers one number for each position that a search has finished
// with. It grows while memory lasts. An entry may be forgotten at any time to make way for another,
// and the entry that was cheapest to compute goes first. It serves one thread; shared_table.h
// builds a table for several threads out of it.
#ifndef HP_SEARCH_TABLE_H
#define HP_SEARCH_TABLE_H

#include "base/hash.h"
#include "search/run.h"

typedef struct {
    Hash128 hash; // The hash of the position.
    // The number that is remembered. For the exact search it is an upper bound on what a line can
    // still gain from the position, or NO_VALUE. Other callers keep a count or an index here.
    int64_t number;
    uint64_t work; // The nodes that it took to compute, at least 1. A free entry has 0.
} TableEntry;

// Start one as {.most_bytes = ...}.
typedef struct {
    size_t most_bytes;   // The most bytes that the entries may take.
    TableEntry *entries; // The buckets, one after another, or NULL before the table first grows.
    size_t capacity;     // The number of entries, which is a multiple of TABLE_BUCKET.
    size_t count;        // The number of entries that are in use.
    bool full_grown;     // True once the table has failed to grow. It does not try again.
} TranspositionTable;

// A position can be stored only in its own bucket of this many entries, which is two cache lines.
// The entries of a bucket that are in use come before the free ones.
enum { TABLE_BUCKET = 4 };

// Returns the index of the first entry of the hash's bucket. It scales 32 bits of the hash to the
// number of buckets. Unlike a mask, that allows any capacity, and it keeps the buckets in the same
// order when the table grows, so the entries are copied from front to back.
static inline size_t table_bucket_start(size_t capacity, Hash128 hash) {
    return (size_t)((hash.low >> 32) * (capacity / TABLE_BUCKET) >> 32) * TABLE_BUCKET;
}

// Frees the entries, and leaves the table empty and ready for use.
void table_free(TranspositionTable *table);

// Returns the entry of a position, or NULL if it was never stored or has been forgotten. The
// pointer is valid until the next store.
const TableEntry *table_find(const TranspositionTable *table, Hash128 hash);

// Stores an entry. If the position is already there, the table keeps the lower number and adds up
// the work. The table grows in the memory of the meter's run, and watches the clock while it does.
// If there is no memory at all, nothing is stored.
void table_store(TranspositionTable *table, Meter *meter, TableEntry entry);

#endif
