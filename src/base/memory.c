// Each block lies inside a larger allocation from calloc, with a header just before it:
//
//     | padding | BlockHeader | the block ...            | padding |
//     ^ allocation            ^ a multiple of MEMORY_ALIGNMENT
#include "base/memory.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "base/numeric.h"

typedef struct {
    Memory *owner;    // The Memory that counts the block, or NULL.
    void *allocation; // The pointer that calloc returned.
    size_t charged;   // The size of the whole allocation.
} BlockHeader;

static BlockHeader *header_of(void *block) {
    assert((uintptr_t)block % MEMORY_ALIGNMENT == 0);
    return (BlockHeader *)block - 1;
}

// Adds `bytes` to the count. Returns false, and adds nothing, if that would pass the limit.
static bool charge(Memory *memory, size_t bytes) {
    if (!memory)
        return true;
    size_t used = atomic_load(&memory->used);
    do {
        if (memory->limit != 0 && (used > memory->limit || bytes > memory->limit - used)) {
            atomic_store(&memory->met_limit, true);
            return false;
        }
    } while (!atomic_compare_exchange_weak(&memory->used, &used, used + bytes));
    return true;
}

// Asks Linux to back every whole 2 MB page of the block with a huge page. Large tables are probed
// at random, and with small pages much of their time goes on page faults and TLB misses.
static void ask_for_huge_pages(char *block, size_t bytes) {
#ifdef MADV_HUGEPAGE
    const size_t page = 1 << 21;
    const size_t skipped = -(uintptr_t)block % page;
    if (bytes >= skipped + page)
        madvise(block + skipped, (bytes - skipped) / page * page, MADV_HUGEPAGE);
#else
    (void)block, (void)bytes;
#endif
}

void *memory_alloc(Memory *memory, size_t count, size_t size) {
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) ||
        __builtin_add_overflow(bytes, sizeof(BlockHeader) + MEMORY_ALIGNMENT, &bytes))
        return NULL;
    if (!charge(memory, bytes))
        return NULL;
    // Unlike aligned_alloc and memset, calloc leaves a large block untouched until it is used.
    char *allocation = calloc(1, bytes);
    if (!allocation) {
        if (memory) {
            atomic_fetch_sub(&memory->used, bytes);
            atomic_store(&memory->system_failed, true);
        }
        return NULL;
    }
    ask_for_huge_pages(allocation, bytes);
    char *block = allocation + sizeof(BlockHeader);
    block += -(uintptr_t)block % MEMORY_ALIGNMENT;
    assert(block + count * size <= allocation + bytes);
    *header_of(block) = (BlockHeader){.owner = memory, .allocation = allocation, .charged = bytes};
    return block;
}

void memory_disown(void *block) {
    if (!block)
        return;
    BlockHeader *header = header_of(block);
    if (header->owner) {
        assert(atomic_load(&header->owner->used) >= header->charged);
        atomic_fetch_sub(&header->owner->used, header->charged);
    }
    header->owner = NULL;
}

void memory_free(void *block) {
    memory_disown(block);
    if (block)
        free(header_of(block)->allocation);
}

size_t memory_available(const Memory *memory) {
    if (!memory || memory->limit == 0)
        return SIZE_MAX;
    const size_t used = atomic_load(&memory->used);
    return used < memory->limit ? memory->limit - used : 0;
}

bool memory_reserve(Memory *memory, void *items, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity)
        return true;
    // Growing by half keeps the total cost of copying linear, and the 8 skips the tiny sizes.
    const size_t grown = max_size(needed, *capacity + *capacity / 2 + 8);
    void *larger = memory_alloc(memory, grown, size);
    if (!larger)
        return false;
    // The array's pointer may be of any type, so it is read and written as bytes.
    void *old = NULL;
    memcpy(&old, items, sizeof old);
    assert(old || *capacity == 0);
    if (old)
        memcpy(larger, old, *capacity * size);
    memory_free(old);
    memcpy(items, &larger, sizeof larger);
    *capacity = grown;
    return true;
}
