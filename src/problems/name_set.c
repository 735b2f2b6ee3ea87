#include "problems/name_set.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "base/numeric.h"

void name_set_free(NameSet *set) {
    text_free(&set->bytes);
    memory_free(set->ends);
    memory_free(set->slots);
    *set = name_set_new(set->bytes.memory);
}

Span name_set_get(const NameSet *set, int64_t number) {
    assert(number >= 1 && (size_t)number <= set->count);
    const size_t start = number > 1 ? set->ends[number - 2] : 0;
    return span_after((Span){set->bytes.bytes, set->ends[number - 1]}, start);
}

// Returns the slot that holds the name, or else the free one in which it belongs.
static uint32_t *slot_of(const NameSet *set, Span name) {
    assert(set->count < set->slot_count);
    for (uint64_t i = hash_bytes(name.start, name.length).low;; i++) {
        uint32_t *slot = &set->slots[i & (set->slot_count - 1)];
        if (*slot == 0)
            return slot;
        const Span held = name_set_get(set, *slot);
        if (held.length == name.length &&
            (name.length == 0 || memcmp(held.start, name.start, name.length) == 0))
            return slot;
    }
}

// Makes room for one more name, and keeps at least half of the slots free.
static bool make_room(NameSet *set) {
    Memory *memory = set->bytes.memory;
    if (set->count == UINT32_MAX ||
        !memory_reserve(memory, &set->ends, &set->capacity, set->count + 1, sizeof *set->ends))
        return false;
    if (2 * set->count < set->slot_count)
        return true;
    memory_free(set->slots);
    const size_t slot_count = max_size(16, 2 * set->slot_count);
    set->slots = memory_alloc(memory, slot_count, sizeof *set->slots);
    set->slot_count = set->slots ? slot_count : 0;
    for (size_t number = 1; set->slots && number <= set->count; number++)
        *slot_of(set, name_set_get(set, (int64_t)number)) = (uint32_t)number;
    return set->slots != NULL;
}

int64_t name_set_find(const NameSet *set, Span name) {
    return set->slots ? *slot_of(set, name) : 0;
}

int64_t name_set_add(NameSet *set, Span name) {
    const int64_t known = name_set_find(set, name);
    if (known > 0)
        return known;
    text_add_span(&set->bytes, name);
    set->failed = set->failed || set->bytes.failed || !make_room(set);
    if (set->failed)
        return 0;
    *slot_of(set, name) = (uint32_t)set->count + 1;
    set->ends[set->count++] = set->bytes.length;
    return (int64_t)set->count;
}

bool name_set_add_all(NameSet *set, const NameSet *from) {
    for (size_t number = 1; number <= from->count; number++)
        name_set_add(set, name_set_get(from, (int64_t)number));
    return !set->failed;
}
