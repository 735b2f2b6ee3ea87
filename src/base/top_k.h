// Keeps the k best entries of a stream, in a binary heap that has the worst entry at index 0. A new
// entry is compared with that one alone, so most entries of a long stream are rejected at once.
//
// The caller owns the array and the count. The functions are always inlined, so with a constant
// TopKOrder they compile to the code that one would write for that one type of entry.
#ifndef HP_BASE_TOP_K_H
#define HP_BASE_TOP_K_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define TOP_K_INLINE static inline __attribute__((always_inline))

enum { TOP_K_MAX_ENTRY_SIZE = 64 };

// The type of the entries, described as for qsort().
typedef struct {
    size_t entry_size;
    bool (*is_worse)(const void *a, const void *b); // True if `a` is strictly worse than `b`.
} TopKOrder;

TOP_K_INLINE void *top_k_entry(TopKOrder order, void *heap, size_t index) {
    return (char *)heap + index * order.entry_size;
}

// Adds an entry to a heap of `count` entries. The array must have a place for one more.
TOP_K_INLINE void top_k_push(TopKOrder order, void *heap, size_t count, const void *entry) {
    size_t hole = count;
    while (hole > 0) {
        const size_t parent = (hole - 1) / 2;
        if (!order.is_worse(entry, top_k_entry(order, heap, parent)))
            break;
        memcpy(top_k_entry(order, heap, hole), top_k_entry(order, heap, parent), order.entry_size);
        hole = parent;
    }
    memcpy(top_k_entry(order, heap, hole), entry, order.entry_size);
}

// Drops the worst of a heap's `count` entries, and adds `entry`, which must lie outside the heap.
TOP_K_INLINE void top_k_replace_worst(TopKOrder order, void *heap, size_t count,
                                      const void *entry) {
    assert(count > 0);
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        // Step to the worse of the two children. This is a sum, since a branch would mispredict.
        child += child + 1 < count && order.is_worse(top_k_entry(order, heap, child + 1),
                                                     top_k_entry(order, heap, child));
        if (!order.is_worse(top_k_entry(order, heap, child), entry))
            break;
        memcpy(top_k_entry(order, heap, hole), top_k_entry(order, heap, child), order.entry_size);
        hole = child;
    }
    memcpy(top_k_entry(order, heap, hole), entry, order.entry_size);
}

// Returns true if the entry belongs among the best `capacity`: the heap is not full, or the entry
// beats the worst. In a tie the entry that came first stays.
TOP_K_INLINE bool top_k_accepts(TopKOrder order, const void *heap, size_t count, size_t capacity,
                                const void *entry) {
    assert(capacity > 0 && count <= capacity);
    return count < capacity || order.is_worse(heap, entry);
}

// Adds an entry, in place of the worst if the heap is full. Returns the new count.
TOP_K_INLINE size_t top_k_add(TopKOrder order, void *heap, size_t count, size_t capacity,
                              const void *entry) {
    assert(top_k_accepts(order, heap, count, capacity, entry));
    if (count < capacity) {
        top_k_push(order, heap, count, entry);
        return count + 1;
    }
    top_k_replace_worst(order, heap, count, entry);
    return count;
}

// Sorts a heap so that the best entry comes first. The array is no longer a heap afterwards.
TOP_K_INLINE void top_k_sort(TopKOrder order, void *heap, size_t count) {
    assert(order.entry_size <= TOP_K_MAX_ENTRY_SIZE);
    while (count-- > 1) {
        _Alignas(max_align_t) char last[TOP_K_MAX_ENTRY_SIZE];
        memcpy(last, top_k_entry(order, heap, count), order.entry_size);
        memcpy(top_k_entry(order, heap, count), heap, order.entry_size);
        top_k_replace_worst(order, heap, count, last);
    }
}

#endif
