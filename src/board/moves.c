#include "board/moves.h"

#include <assert.h>
#include <string.h>

void moves_free(MoveList *list) {
    memory_free(list->entries);
    memory_free(list->cells);
    *list = (MoveList){.memory = list->memory};
}

static size_t cells_before(const MoveList *list, size_t index) {
    return index > 0 ? list->entries[index - 1].end : 0;
}

Move moves_get(const MoveList *list, size_t index) {
    assert(index < list->count);
    const size_t first = cells_before(list, index);
    const MoveEntry entry = list->entries[index];
    assert(first <= entry.end && entry.end <= list->cell_count);
    return (Move){.cells = list->cells + first, .count = entry.end - first, .tag = entry.tag};
}

bool move_equal(Move a, Move b) {
    bool same = a.count == b.count && a.tag == b.tag;
    for (size_t i = 0; same && i < a.count; i++)
        same = cell_equal(a.cells[i], b.cells[i]);
    return same;
}

void moves_truncate(MoveList *list, size_t count) {
    assert(count <= list->count);
    list->count = count;
    list->cell_count = cells_before(list, count);
}

// Grows the list to hold at least this many moves and cells. Returns false if memory ran out, or if
// the cells are too many for MoveEntry.end.
static bool reserve(MoveList *list, size_t moves, size_t cells) {
    return cells < UINT32_MAX &&
           memory_reserve(list->memory, &list->entries, &list->capacity, moves,
                          sizeof(MoveEntry)) &&
           memory_reserve(list->memory, &list->cells, &list->cell_capacity, cells, sizeof(Cell));
}

bool moves_add_cell(MoveList *list, Cell cell) {
    if (!reserve(list, 0, list->cell_count + 1))
        return false;
    list->cells[list->cell_count++] = cell;
    return true;
}

bool moves_end_move(MoveList *list, int32_t tag) {
    if (!reserve(list, list->count + 1, 0))
        return false;
    list->entries[list->count++] = (MoveEntry){.end = (uint32_t)list->cell_count, .tag = tag};
    return true;
}

bool moves_add(MoveList *list, Move move) {
    if (!reserve(list, list->count + 1, list->cell_count + move.count))
        return false;
    for (size_t i = 0; i < move.count; i++)
        list->cells[list->cell_count++] = move.cells[i];
    return moves_end_move(list, move.tag);
}

bool moves_add_click(MoveList *list, Cell cell) {
    return moves_add(list, (Move){.cells = &cell, .count = 1});
}

bool moves_copy(MoveList *to, const MoveList *from) {
    assert(to != from);
    if (!reserve(to, from->count, from->cell_count))
        return false;
    if (from->count > 0) {
        memcpy(to->entries, from->entries, from->count * sizeof(MoveEntry));
        memcpy(to->cells, from->cells, from->cell_count * sizeof(Cell));
    }
    to->count = from->count;
    to->cell_count = cells_before(to, to->count);
    return true;
}

// Reads "x,y". Returns false if the text is anything else.
static bool parse_cell(Span text, Cell *cell) {
    int64_t x = 0;
    int64_t y = 0;
    if (!span_to_number(span_take_until(&text, ','), 0, INT32_MAX, &x) ||
        !span_to_number(text, 0, INT32_MAX, &y))
        return false;
    *cell = (Cell){(int32_t)x, (int32_t)y};
    return true;
}

bool moves_read_cells(MoveList *list, Span word, size_t least, size_t most, const char *expected,
                      hp_error *error) {
    assert(word.length > 0 && least <= most);
    size_t count = 0;
    // The loop below would not notice a dash at the very end.
    bool well_formed = word.start[word.length - 1] != '-';
    for (Span rest = word; well_formed && rest.length > 0; count++) {
        Cell cell;
        well_formed = parse_cell(span_take_until(&rest, '-'), &cell);
        if (well_formed && !moves_add_cell(list, cell))
            return fail_memory(error, list->memory);
    }
    if (!well_formed || count < least || count > most)
        return fail_input(error, 0, "%s is not a move; expected %s", quote(word).text, expected);
    return moves_end_move(list, 0) || fail_memory(error, list->memory);
}

void move_write_cells(Move move, Text *text) {
    for (size_t i = 0; i < move.count; i++)
        text_printf(text, "%s%d,%d", i > 0 ? "-" : "", move.cells[i].x, move.cells[i].y);
}
