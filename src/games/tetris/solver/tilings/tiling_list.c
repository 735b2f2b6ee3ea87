#include "games/tetris/solver/tilings/tiling_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/numeric.h"

TilingList tiling_list_new(const Area *area, size_t most_pieces, Memory *memory) {
    const size_t size = sizeof(ListedTiling) + most_pieces * sizeof(uint32_t);
    return (TilingList){
        .area = area, .memory = memory, .entry_size = round_up(size, _Alignof(ListedTiling))};
}

void tiling_list_free(TilingList *list) {
    memory_free(list->entries);
    list->entries = NULL;
    list->count = list->capacity = 0;
}

Tiling tiling_list_get(const TilingList *list, size_t index) {
    const ListedTiling *entry = tiling_list_at(list, index);
    Tiling tiling = {.area = list->area, .count = entry->count};
    for (size_t i = 0; i < tiling.count; i++)
        tiling.placements[i] = &list->area->placements[entry->placements[i]];
    return tiling;
}

void tiling_list_copy(TilingList *list, size_t to, size_t from) {
    memmove(tiling_list_at(list, to), tiling_list_at(list, from), list->entry_size);
}

ListedTiling *tiling_list_add(TilingList *list, const Tiling *tiling) {
    assert(sizeof(ListedTiling) + tiling->count * sizeof(uint32_t) <= list->entry_size);
    if (!memory_reserve(list->memory, &list->entries, &list->capacity, list->count + 1,
                        list->entry_size))
        return NULL;
    ListedTiling *entry = tiling_list_at(list, list->count++);
    *entry = (ListedTiling){.count = (uint8_t)tiling->count};
    for (size_t i = 0; i < tiling->count; i++)
        entry->placements[i] = (uint32_t)(tiling->placements[i] - list->area->placements);
    return entry;
}

bool tiling_list_take(TilingList *list, TilingList *from) {
    if (from->count == 0)
        return true;
    assert(list->entry_size == from->entry_size);
    if (!memory_reserve(list->memory, &list->entries, &list->capacity, list->count + from->count,
                        list->entry_size))
        return false;
    memcpy(list->entries + list->count * list->entry_size, from->entries,
           from->count * list->entry_size);
    list->count += from->count;
    from->count = 0;
    return true;
}

bool tiling_list_group(const TilingList *list, size_t count,
                       Hash128 (*hash_of)(const Tiling *tiling), IndexLists *groups) {
    *groups = (IndexLists){0};
    HashIndex numbers = {.memory = list->memory};
    IndexLists group_of;
    bool has_room = index_lists_open(&group_of, count, count, list->memory);
    for (size_t i = 0; has_room && i < count; i++) {
        const Tiling tiling = tiling_list_get(list, i);
        const Hash128 hash = hash_of(&tiling);
        size_t number = 0;
        has_room = hash_index_add(&numbers, hash, numbers.count) &&
                   hash_index_find(&numbers, hash, &number);
        group_of.items[i] = (uint32_t)number;
        group_of.starts[i + 1] = i + 1;
    }
    has_room = has_room && index_lists_transpose(groups, numbers.count, &group_of, list->memory);
    index_lists_close(&group_of);
    hash_index_free(&numbers);
    return has_room;
}

static int compare_entries(const void *first, const void *second) {
    const ListedTiling *a = first;
    const ListedTiling *b = second;
    const __int128 lead = (__int128)a->clears * b->queues - (__int128)b->clears * a->queues;
    if (lead != 0)
        return lead > 0 ? -1 : 1;
    if (a->queues != b->queues)
        return a->queues > b->queues ? -1 : 1;
    for (size_t i = 0; i < min_size(a->count, b->count); i++)
        if (a->placements[i] != b->placements[i])
            return a->placements[i] < b->placements[i] ? -1 : 1;
    return a->count - b->count;
}

void tiling_list_sort(TilingList *list) {
    if (list->count > 0)
        qsort(list->entries, list->count, list->entry_size, compare_entries);
}
