#include "search/shared_table.h"

#include <stdalign.h>

enum { SHARDS = 32 };

typedef struct {
    alignas(MEMORY_ALIGNMENT) Lock lock;
    Table table;
} Shard;

// A copy of what a prefetch needs, which it may read without the lock. A stale one does no harm.
typedef struct {
    _Atomic(uintptr_t) entries;
    atomic_size_t capacity;
} Hint;

struct SharedTable {
    Shard shards[SHARDS];
    Hint hints[SHARDS];
    size_t mask;
};

SharedTable *shared_table_new(Memory *memory, size_t most_bytes, unsigned threads) {
    SharedTable *table = memory_alloc(memory, 1, sizeof *table);
    if (!table)
        return NULL;
    table->mask = threads > 1 ? SHARDS - 1 : 0;
    for (size_t i = 0; i <= table->mask; i++)
        table->shards[i] = (Shard){LOCK_FREE, {.most_bytes = most_bytes / (table->mask + 1)}};
    return table;
}

void shared_table_free(SharedTable *table) {
    for (size_t i = 0; table && i <= table->mask; i++)
        table_free(&table->shards[i].table);
    memory_free(table);
}

void shared_table_prefetch(const SharedTable *table, Hash128 hash) {
    const Hint *hint = &table->hints[hash.high & table->mask];
    const uintptr_t bucket =
        atomic_load_explicit(&hint->entries, memory_order_relaxed) +
        table_place(atomic_load_explicit(&hint->capacity, memory_order_relaxed), hash) *
            sizeof(TableEntry);
    // NOLINTBEGIN(performance-no-int-to-ptr): the address may be stale, and is never read
    __builtin_prefetch((const void *)bucket);
    __builtin_prefetch((const void *)(bucket + TABLE_BUCKET / 2 * sizeof(TableEntry)));
    // NOLINTEND(performance-no-int-to-ptr)
}

static Shard *enter(SharedTable *table, Hash128 hash) {
    Shard *shard = &table->shards[hash.high & table->mask];
    if (table->mask > 0)
        lock_take(&shard->lock);
    return shard;
}

static void leave(const SharedTable *table, Shard *shard) {
    if (table->mask > 0)
        lock_release(&shard->lock);
}

bool shared_table_find(SharedTable *table, Hash128 hash, int64_t *gain) {
    Shard *shard = enter(table, hash);
    const TableEntry *entry = table_find(&shard->table, hash);
    if (entry)
        *gain = entry->gain;
    leave(table, shard);
    return entry != NULL;
}

void shared_table_store(SharedTable *table, Meter *meter, TableEntry entry) {
    Shard *shard = enter(table, entry.hash);
    const size_t capacity = shard->table.capacity;
    table_store(&shard->table, meter, entry);
    if (shard->table.capacity != capacity) {
        Hint *hint = &table->hints[shard - table->shards];
        atomic_store(&hint->entries, (uintptr_t)shard->table.entries);
        atomic_store(&hint->capacity, shard->table.capacity);
    }
    leave(table, shard);
}
