// Many lists of indices, kept in one array.
#ifndef HP_BASE_INDEX_LISTS_H
#define HP_BASE_INDEX_LISTS_H

#include <assert.h>
#include <stdint.h>

#include "base/memory.h"

typedef struct {
    size_t count;   // The number of lists.
    size_t *starts; // Where each list starts in `items`, and then where the last one ends.
    uint32_t *items;
} IndexLists;

// Makes room for the lists, whose starts the caller then sets. Returns false if memory ran out.
// Close the lists even then.
bool index_lists_open(IndexLists *lists, size_t count, size_t item_count, Memory *memory);
void index_lists_close(IndexLists *lists);

// Opens `count` lists, of which list i names the lists of `from` that have the item i, in rising
// order. It fails as index_lists_open does.
bool index_lists_transpose(IndexLists *lists, size_t count, const IndexLists *from, Memory *memory);

static inline const uint32_t *list_begin(const IndexLists *lists, size_t list) {
    assert(list < lists->count);
    return lists->items + lists->starts[list];
}

static inline const uint32_t *list_end(const IndexLists *lists, size_t list) {
    assert(list < lists->count);
    return lists->items + lists->starts[list + 1];
}

static inline size_t list_length(const IndexLists *lists, size_t list) {
    return (size_t)(list_end(lists, list) - list_begin(lists, list));
}

static inline size_t index_lists_total(const IndexLists *lists) {
    return lists->starts[lists->count];
}

// Runs the next statement with `item` pointing to each item of a list.
#define FOR_EACH_INDEX(item, lists, list)                                                          \
    for (const uint32_t *(item) = list_begin(lists, list), *item##_end = list_end(lists, list);    \
         (item) < item##_end; (item)++)

#endif
