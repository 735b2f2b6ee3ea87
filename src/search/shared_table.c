#include "search/shared_table.h"

#include <assert.h>
#include <stdalign.h>

// The low bits of hash.high choose the shard. The bucket within it comes from hash.low, so the two
// choices are independent.
enum { SHARDS = 32 };
static_assert((SHARDS & (SHARDS - 1)) == 0, "a shard is chosen with a mask");

// Each shard starts its own cache line, so that taking one lock does not slow the others.
typedef struct {
    alignas(MEMORY_ALIGNMENT) Lock lock;
    TranspositionTable table;
} TableShard;

// A copy of a shard's address and capacity, which a prefetch may read without the lock. If the copy
// is out of date, the prefetch is merely wasted.
typedef struct {
    _Atomic(uintptr_t) entries;
    atomic_size_t capacity;
} PrefetchInfo;

struct SharedTable {
    TableShard shards[SHARDS];
    PrefetchInfo prefetch_info[SHARDS];
    size_t shard_mask; // One less than the number of shards in use.
};

SharedTable *shared_table_new(Memory *memory, size_t most_bytes, unsigned threads) {
    SharedTable *table = memory_alloc(memory, 1, sizeof *table);
    if (!table)
        return NULL;
    table->shard_mask = threads > 1 ? SHARDS - 1 : 0;
    for (size_t i = 0; i <= table->shard_mask; i++)
        table->shards[i] =
            (TableShard){.lock = LOCK_INITIALIZER,
                         .table = {.most_bytes = most_bytes / (table->shard_mask + 1)}};
    return table;
}

void shared_table_free(SharedTable *table) {
    for (size_t i = 0; table && i <= table->shard_mask; i++)
        table_free(&table->shards[i].table);
    memory_free(table);
}

void shared_table_prefetch(const SharedTable *table, Hash128 hash) {
    const PrefetchInfo *info = &table->prefetch_info[hash.high & table->shard_mask];
    const uintptr_t bucket =
        atomic_load_explicit(&info->entries, memory_order_relaxed) +
        table_bucket_start(atomic_load_explicit(&info->capacity, memory_order_relaxed), hash) *
            sizeof(TableEntry);
    // A bucket takes two cache lines.
    // NOLINTBEGIN(performance-no-int-to-ptr): The address may be stale, but it is never read.
    __builtin_prefetch((const void *)bucket);
    __builtin_prefetch((const void *)(bucket + TABLE_BUCKET / 2 * sizeof(TableEntry)));
    // NOLINTEND(performance-no-int-to-ptr)
}

// Returns the shard of a position, after taking its lock if threads share the table.
static TableShard *lock_shard(SharedTable *table, Hash128 hash) {
    TableShard *shard = &table->shards[hash.high & table->shard_mask];
    if (table->shard_mask > 0)
        lock_take(&shard->lock);
    return shard;
}

static void unlock_shard(const SharedTable *table, TableShard *shard) {
    if (table->shard_mask > 0)
        lock_release(&shard->lock);
}

bool shared_table_find(SharedTable *table, Hash128 hash, int64_t *gain) {
    TableShard *shard = lock_shard(table, hash);
    const TableEntry *entry = table_find(&shard->table, hash);
    if (entry)
        *gain = entry->number;
    unlock_shard(table, shard);
    return entry != NULL;
}

void shared_table_store(SharedTable *table, Meter *meter, TableEntry entry) {
    TableShard *shard = lock_shard(table, entry.hash);
    const size_t capacity = shard->table.capacity;
    table_store(&shard->table, meter, entry);
    if (shard->table.capacity != capacity) {
        PrefetchInfo *info = &table->prefetch_info[shard - table->shards];
        atomic_store(&info->entries, (uintptr_t)shard->table.entries);
        atomic_store(&info->capacity, shard->table.capacity);
    }
    unlock_shard(table, shard);
}
