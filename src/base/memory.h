// The allocator of the whole library. Every block is zeroed, is aligned for any vector type, and is
// charged to a Memory, which is how a budget's limit on memory is kept.
#ifndef HP_BASE_MEMORY_H
#define HP_BASE_MEMORY_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

enum { MEMORY_ALIGNMENT = 64 }; // Every block starts at a multiple of this, which is a cache line.

// A count of the bytes in use, with a limit. Start one as {.limit = ...}. It must outlive its
// blocks, and threads may share it. Wherever a Memory is asked for, NULL counts nothing and has no
// limit.
typedef struct {
    size_t limit;       // The most bytes that may be in use at once, or 0 for no limit.
    atomic_size_t used; // The bytes in use, with the allocator's own overhead.
    // True once the system has refused an allocation. That is an error, whereas reaching the limit
    // only means that a search must do with less.
    atomic_bool system_failed;
    atomic_bool met_limit; // True once an allocation was refused because of the limit.
} Memory;

// Returns a zeroed block for `count` items of `size` bytes. Returns NULL if the block would pass
// the limit, if the system refuses it, or if its size overflows.
void *memory_alloc(Memory *memory, size_t count, size_t size);

// Frees a block and takes it off its Memory's count. The block may be NULL.
void memory_free(void *block);

// Takes a block off its Memory's count without freeing it, so that it may outlive the Memory. The
// block may be NULL.
void memory_disown(void *block);

// Returns the bytes that are left below the limit, or SIZE_MAX if there is no limit.
size_t memory_available(const Memory *memory);

// Grows an array, if need be, until its capacity is at least `needed` items of `size` bytes.
// `items` is the address of the array's pointer, and the array may move. An array starts as NULL
// with a capacity of 0. Returns false if memory ran out, and then leaves the array as it was.
bool memory_reserve(Memory *memory, void *items, size_t *capacity, size_t needed, size_t size);

#endif
