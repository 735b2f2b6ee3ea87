// A set of names, which are numbered from 1 in the order in which they were added. Names are
// compared byte by byte.
#ifndef HP_PROBLEMS_NAME_SET_H
#define HP_PROBLEMS_NAME_SET_H

#include "problems/rows.h"

// Start one as name_set_new does. Once memory has run out, further additions do nothing.
typedef struct {
    Text bytes;             // All the names, one after another.
    size_t *ends;           // For each name, the index in `bytes` that follows it.
    size_t count, capacity; // The number of names, and the capacity of `ends`.
    uint32_t *slots;        // A hash table of the names' numbers, in which 0 marks a free slot.
    size_t slot_count;      // This is 0 or a power of two.
    bool failed;            // True if memory ran out.
} NameSet;

static inline NameSet name_set_new(Memory *memory) {
    return (NameSet){.bytes.memory = memory};
}

// Frees the names, and leaves an empty set that can be used again.
void name_set_free(NameSet *set);
// Returns the number of the name, which is added if it is new. Returns 0 if memory ran out.
int64_t name_set_add(NameSet *set, Span name);
// Returns the number of the name, or 0 if it is not in the set.
int64_t name_set_find(const NameSet *set, Span name);
// Returns the name with this number. It is valid until the set changes.
Span name_set_get(const NameSet *set, int64_t number);
// Adds all the names of `from`. Returns false if memory ran out.
bool name_set_add_all(NameSet *set, const NameSet *from);

// Returns the bytes of the numbers as a name, so that a set can hold numbers or pairs of them.
static inline Span name_of_row(Row row) {
    return (Span){(const char *)row.items, row.count * sizeof *row.items};
}

#endif
