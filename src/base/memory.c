#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "base/numeric.h"

// Stands just before each block.
typedef struct {
    Memory *owner;
    void *allocation;
    size_t charged;
} Header;

static bool charge(Memory *memory, size_t bytes) {
    if (!memory)
        return true;
    size_t used = atomic_load(&memory->used);
    do {
        if (memory->limit != 0 && (used > memory->limit || bytes > memory->limit - used))
            return false;
    } while (!atomic_compare_exchange_weak(&memory->used, &used, used + bytes));
    return true;
}

// Large tables are probed at random, and spend much of their time on page faults and the TLB.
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
        __builtin_add_overflow(bytes, sizeof(Header) + MEMORY_ALIGNMENT, &bytes) ||
        !charge(memory, bytes))
        return NULL;
    // calloc, unlike aligned_alloc and memset, leaves a large block untouched until it is used.
    char *allocation = calloc(1, bytes);
    if (!allocation) {
        if (memory) {
            atomic_fetch_sub(&memory->used, bytes);
            atomic_store(&memory->system_failed, true);
        }
        return NULL;
    }
    ask_for_huge_pages(allocation, bytes);
    char *block = allocation + sizeof(Header);
    block += -(uintptr_t)block % MEMORY_ALIGNMENT;
    ((Header *)block)[-1] = (Header){memory, allocation, bytes};
    return block;
}

void memory_disown(void *block) {
    if (!block)
        return;
    Header *header = (Header *)block - 1;
    if (header->owner)
        atomic_fetch_sub(&header->owner->used, header->charged);
    header->owner = NULL;
}

void memory_free(void *block) {
    memory_disown(block);
    if (block)
        free(((Header *)block)[-1].allocation);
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
    const size_t grown = max_size(needed, *capacity + *capacity / 2 + 8);
    void *larger = memory_alloc(memory, grown, size);
    if (!larger)
        return false;
    void *old = NULL;
    memcpy(&old, items, sizeof old);
    if (old)
        memcpy(larger, old, *capacity * size);
    memory_free(old);
    memcpy(items, &larger, sizeof larger);
    *capacity = grown;
    return true;
}
