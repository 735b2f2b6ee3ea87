// Moves, and lists of them. In every game a move is a list of cells with a number as its tag, such
// as one cell for a click, two for a swap, or many for a path. So shared code can store, copy and
// replay the moves of any game.
//
// A MoveList keeps the cells of all its moves in one array, and records where each move ends:
//
//     the moves   0,0-1,0   2,3   4,1-4,2
//     cells       {0,0} {1,0} {2,3} {4,1} {4,2}
//     ends        2  3  5
#ifndef HP_BOARD_MOVES_H
#define HP_BOARD_MOVES_H

#include "board/grid.h"

// A move does not own its cells.
typedef struct {
    const Cell *cells;
    size_t count;
    int32_t tag; // A piece or a number, in a game that needs one. Otherwise it is 0.
} Move;

typedef struct {
    uint32_t end; // The index in the list's `cells` that follows the move's last cell.
    int32_t tag;
} MoveEntry;

// Start one as {.memory = ...}.
typedef struct {
    Memory *memory;
    MoveEntry *entries; // There is one entry for each move.
    size_t count, capacity;
    Cell *cells;
    size_t cell_count, cell_capacity;
} MoveList;

// Frees the moves, and leaves the list empty and ready for use.
void moves_free(MoveList *list);

// Returns a move of the list. Its cells are valid until the list changes.
Move moves_get(const MoveList *list, size_t index);

// Returns true if the moves have the same tag, and the same cells in the same order.
bool move_equal(Move a, Move b);

// Keeps only the first `count` moves. It also drops the cells of a move that has not been ended.
void moves_truncate(MoveList *list, size_t count);

// ---- Each of these five functions returns false if memory ran out.

// Adds a copy of a move, whose cells must not lie in the list itself.
bool moves_add(MoveList *list, Move move);
// Adds a move of one cell.
bool moves_add_click(MoveList *list, Cell cell);
// Replaces the moves of `to` by those of `from`. If it fails, `to` keeps its own.
bool moves_copy(MoveList *to, const MoveList *from);
// These two add a move in steps: first each of its cells, and then its tag, which ends it.
bool moves_add_cell(MoveList *list, Cell cell);
bool moves_end_move(MoveList *list, int32_t tag);

// ---- The text of a move that is only cells, such as "0,0-1,0"

// Adds the move that `word` spells, which must have from `least` to `most` cells. The word must not
// be empty. If it is no such move, this returns false with the error "... is not a move; expected "
// and then `expected`, and it may leave the cells of an unended move in the list.
bool moves_read_cells(MoveList *list, Span word, size_t least, size_t most, const char *expected,
                      hp_error *error);

// Adds the move's cells to the text.
void move_write_cells(Move move, Text *text);

#endif
