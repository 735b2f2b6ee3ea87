#include "search/table.h"

#include <assert.h>

#include "base/numeric.h"

enum {
    FIRST_CAPACITY = 64, // The table starts small, so that an easy puzzle pays almost nothing.
    GROWTH_FACTOR = 3,   // It then grows in large steps, since each step copies every entry.
    ENTRIES_PER_CLOCK_CHECK = 4096,
};

void table_free(TranspositionTable *table) {
    memory_free(table->entries);
    *table = (TranspositionTable){.most_bytes = table->most_bytes};
}

static TableEntry *bucket_of(const TranspositionTable *table, Hash128 hash) {
    const size_t start = table_bucket_start(table->capacity, hash);
    assert(start + TABLE_BUCKET <= table->capacity);
    return table->entries + start;
}

const TableEntry *table_find(const TranspositionTable *table, Hash128 hash) {
    if (!table->entries)
        return NULL;
    const TableEntry *bucket = bucket_of(table, hash);
    for (size_t i = 0; i < TABLE_BUCKET && bucket[i].work > 0; i++)
        if (hash_equal(bucket[i].hash, hash))
            return &bucket[i];
    return NULL;
}

// Merges the entry with the one for the same position. If there is none, it takes the place in the
// bucket that has the least work, which is a free place if there is one.
static void put(TranspositionTable *table, TableEntry entry) {
    TableEntry *bucket = bucket_of(table, entry.hash);
    TableEntry *place = bucket;
    for (size_t i = 0; i < TABLE_BUCKET; i++) {
        if (bucket[i].work > 0 && hash_equal(bucket[i].hash, entry.hash)) {
            bucket[i].number = min_i64(bucket[i].number, entry.number);
            bucket[i].work += entry.work;
            return;
        }
        if (bucket[i].work < place->work)
            place = &bucket[i];
    }
    table->count += place->work == 0;
    assert(table->count <= table->capacity);
    *place = entry;
}

// Moves the entries to a larger array, or marks the table as full grown. If the run stops
// meanwhile, the entries that have not been moved are dropped.
static void grow(TranspositionTable *table, Meter *meter) {
    Memory *memory = meter->run->memory;
    // An eighth of the free memory is left for the search's stack and for offering an answer.
    const size_t usable_bytes = min_size(table->most_bytes, memory_available(memory) / 8 * 7);
    const size_t wanted = max_size(FIRST_CAPACITY, table->capacity * GROWTH_FACTOR);
    const size_t buckets = min_size(wanted, usable_bytes / sizeof(TableEntry)) / TABLE_BUCKET;
    TranspositionTable larger = {.most_bytes = table->most_bytes,
                                 .capacity = buckets * TABLE_BUCKET};
    // Growing by half or less is not worth the copying.
    if (larger.capacity > table->capacity + table->capacity / 2)
        larger.entries = memory_alloc(memory, larger.capacity, sizeof(TableEntry));
    if (!larger.entries) {
        table->full_grown = true;
        return;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (i % ENTRIES_PER_CLOCK_CHECK == 0 && !meter_spend(meter, 0))
            break;
        if (table->entries[i].work > 0)
            put(&larger, table->entries[i]);
    }
    memory_free(table->entries);
    *table = larger;
}

void table_store(TranspositionTable *table, Meter *meter, TableEntry entry) {
    assert(entry.work > 0);
    // The table grows when it is half full, while few buckets have overflowed.
    if (!table->full_grown && 2 * table->count >= table->capacity)
        grow(table, meter);
    if (table->entries)
        put(table, entry);
}
