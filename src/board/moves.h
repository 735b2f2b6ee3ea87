// In every game a move is a list of cells with a tag.
#ifndef HP_BOARD_MOVES_H
#define HP_BOARD_MOVES_H

#include "board/grid.h"

typedef struct {
    const Cell *cells;
    size_t count;
    int32_t tag; // a piece or a number, in games that need one
} Move;

typedef struct {
    uint32_t end; // in the list's cells
    int32_t tag;
} MoveEntry;

// Start one as {.memory = ...}.
typedef struct {
    Memory *memory;
    MoveEntry *entries;
    size_t count, capacity;
    Cell *cells;
    size_t cell_count, cell_capacity;
} MoveList;

void moves_free(MoveList *list);
// Valid until the list changes.
Move moves_get(const MoveList *list, size_t index);
void moves_truncate(MoveList *list, size_t count);

// These return false if memory ran out.
bool moves_add(MoveList *list, Move move);
bool moves_add_click(MoveList *list, Cell cell);
// On failure `to` is as it was.
bool moves_copy(MoveList *to, const MoveList *from);
// A move can also be built cell by cell.
bool moves_add_cell(MoveList *list, Cell cell);
bool moves_end_move(MoveList *list, int32_t tag);

// Adds a move like "0,0-1,0" of `least` to `most` cells. `expected` words the error.
bool moves_read_cells(MoveList *list, Span word, size_t least, size_t most, const char *expected,
                      hp_error *error);
void move_write_cells(Move move, Text *text);

#endif
