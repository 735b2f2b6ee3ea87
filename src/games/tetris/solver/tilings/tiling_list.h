// A list of the tilings that a search has found. It is compact, since there may be millions.
#ifndef HP_GAMES_TETRIS_SOLVER_TILINGS_TILING_LIST_H
#define HP_GAMES_TETRIS_SOLVER_TILINGS_TILING_LIST_H

#include "base/index_lists.h"
#include "games/tetris/solver/tilings/tiling_graph.h"

typedef struct {
    int64_t queues;   // How many queues it serves.
    int64_t example;  // The number of the first of them.
    int64_t clears;   // For a setup: how many of them go on to a perfect clear.
    uint32_t picture; // For a setup: the number of its picture.
    uint8_t count;
    bool solved_new_queue; // Those with this flag together serve all that any of the list does.
    // Their indices in the area, in an order that the example allows.
    uint32_t placements[];
} ListedTiling;

typedef struct {
    const Area *area;
    Memory *memory;
    size_t entry_size;
    char *entries;
    size_t count, capacity;
} TilingList;

TilingList tiling_list_new(const Area *area, size_t most_pieces, Memory *memory);
void tiling_list_free(TilingList *list);

static inline ListedTiling *tiling_list_at(const TilingList *list, size_t index) {
    assert(index < list->count);
    return (ListedTiling *)(list->entries + index * list->entry_size);
}

Tiling tiling_list_get(const TilingList *list, size_t index);
// Overwrites an entry with another of the same list.
void tiling_list_copy(TilingList *list, size_t to, size_t from);

// Returns the new entry, which has only the tiling filled in, or NULL if memory ran out.
ListedTiling *tiling_list_add(TilingList *list, const Tiling *tiling);
// Moves all the entries of `from` to the end of the list. Returns false if memory ran out.
bool tiling_list_take(TilingList *list, TilingList *from);

// Opens one list of indices for each hash that the first `count` tilings have, in the order in
// which the hashes first appear. Returns false if memory ran out. Close the groups even then.
bool tiling_list_group(const TilingList *list, size_t count,
                       Hash128 (*hash_of)(const Tiling *tiling), IndexLists *groups);

// Sorts by the share of `clears`, and then by the queues, with the highest first. Ties are broken
// by the placements, so the result does not depend on the order before.
void tiling_list_sort(TilingList *list);

#endif
