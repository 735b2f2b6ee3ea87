// The counted allocator. Every block is zeroed, aligned for any vector, and charged to a Memory.
#ifndef HP_BASE_MEMORY_H
#define HP_BASE_MEMORY_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

enum { MEMORY_ALIGNMENT = 64 };

// It must outlive its blocks. Threads may share it. A NULL Memory counts nothing and has no limit.
typedef struct {
    size_t limit; // bytes; 0 for none
    atomic_size_t used;
    atomic_bool system_failed; // malloc refused, which is an error, unlike reaching the limit
} Memory;

// NULL if the limit or the system refuses, or if count * size overflows.
void *memory_alloc(Memory *memory, size_t count, size_t size);
void memory_free(void *block);
// Takes a block off its Memory's count, so that it may outlive the Memory.
void memory_disown(void *block);
size_t memory_available(const Memory *memory);

// Makes room for `needed` items in a growing array; `items` is the address of its pointer.
// On failure the array is as it was.
bool memory_reserve(Memory *memory, void *items, size_t *capacity, size_t needed, size_t size);

#endif
