#include "search/table.h"

#include "base/numeric.h"

enum { FIRST_CAPACITY = 64, GROWTH = 3, ENTRIES_PER_CLOCK_CHECK = 4096 };

void table_free(Table *table) {
    memory_free(table->entries);
    *table = (Table){.most_bytes = table->most_bytes};
}

static TableEntry *bucket_of(const Table *table, Hash128 hash) {
    return table->entries + table_place(table->capacity, hash);
}

const TableEntry *table_find(const Table *table, Hash128 hash) {
    if (!table->entries)
        return NULL;
    const TableEntry *bucket = bucket_of(table, hash);
    for (size_t i = 0; i < TABLE_BUCKET && bucket[i].work > 0; i++)
        if (hash_equal(bucket[i].hash, hash))
            return &bucket[i];
    return NULL;
}

static void put(Table *table, TableEntry entry) {
    TableEntry *bucket = bucket_of(table, entry.hash);
    TableEntry *place = bucket;
    for (size_t i = 0; i < TABLE_BUCKET; i++) {
        if (bucket[i].work > 0 && hash_equal(bucket[i].hash, entry.hash)) {
            bucket[i].gain = min_i64(bucket[i].gain, entry.gain);
            bucket[i].work += entry.work;
            return;
        }
        if (bucket[i].work < place->work)
            place = &bucket[i];
    }
    table->count += place->work == 0;
    *place = entry;
}

static void grow(Table *table, Meter *meter) {
    Memory *memory = meter->run->memory;
    // Some memory stays free for the search's stack and for spelling out an answer.
    const size_t room = min_size(table->most_bytes, memory_available(memory) / 8 * 7);
    const size_t wanted = max_size(FIRST_CAPACITY, table->capacity * GROWTH);
    Table larger = {.most_bytes = table->most_bytes,
                    .capacity =
                        min_size(wanted, room / sizeof(TableEntry)) / TABLE_BUCKET * TABLE_BUCKET};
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

void table_store(Table *table, Meter *meter, TableEntry entry) {
    if (!table->full_grown && 2 * table->count >= table->capacity)
        grow(table, meter);
    if (table->entries)
        put(table, entry);
}
