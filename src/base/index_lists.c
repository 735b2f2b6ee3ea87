#include "base/index_lists.h"

bool index_lists_open(IndexLists *lists, size_t count, size_t item_count, Memory *memory) {
    // index_lists_transpose needs the spare start.
    *lists = (IndexLists){.count = count,
                          .starts = memory_alloc(memory, count + 2, sizeof(size_t)),
                          .items = memory_alloc(memory, item_count, sizeof(uint32_t))};
    return lists->starts && lists->items;
}

void index_lists_close(IndexLists *lists) {
    memory_free(lists->starts);
    memory_free(lists->items);
    *lists = (IndexLists){0};
}

bool index_lists_transpose(IndexLists *lists, size_t count, const IndexLists *from,
                           Memory *memory) {
    if (!index_lists_open(lists, count, index_lists_total(from), memory))
        return false;
    // Each start is first worked out one place late. Adding the items then moves it on to the next.
    size_t *late_starts = lists->starts + 1;
    for (size_t i = 0; i < index_lists_total(from); i++) {
        assert(from->items[i] < count);
        late_starts[from->items[i] + 1]++;
    }
    for (size_t list = 1; list < count; list++)
        late_starts[list] += late_starts[list - 1];
    for (size_t list = 0; list < from->count; list++)
        FOR_EACH_INDEX (item, from, list)
            lists->items[late_starts[*item]++] = (uint32_t)list;
    return true;
}
