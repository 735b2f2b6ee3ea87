// The best few of a stream of values, as a heap of keys with the worst on top. A key packs a value
// with the slot where its owner is kept, so the order is total.
#ifndef HP_BASE_TOP_K_H
#define HP_BASE_TOP_K_H

#include <stdint.h>

typedef int64_t Rank;

static inline Rank rank_of(int32_t value, uint32_t slot) {
    return (int64_t)value * ((int64_t)1 << 32) + slot;
}

static inline int32_t rank_value(Rank rank) {
    return (int32_t)(rank >> 32);
}

static inline uint32_t rank_slot(Rank rank) {
    return (uint32_t)rank;
}

static inline void shortlist_push(Rank *heap, uint32_t count, Rank rank) {
    uint32_t at = count;
    for (; at > 0 && rank < heap[(at - 1) / 2]; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = rank;
}

static inline void shortlist_replace_worst(Rank *heap, uint32_t count, Rank rank) {
    uint32_t at = 0;
    for (uint32_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (rank <= heap[child])
            break;
        heap[at] = heap[child];
    }
    heap[at] = rank;
}

// Best first. It is no heap afterwards.
static inline void shortlist_sort(Rank *heap, uint32_t count) {
    while (count-- > 1) {
        const Rank last = heap[count];
        heap[count] = heap[0];
        shortlist_replace_worst(heap, count, last);
    }
}

#endif
