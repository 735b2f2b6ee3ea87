// A Tetris board as a word for each row, and where a piece can lock on it.
#ifndef HP_GAMES_TETRIS_SOLVER_STACK_H
#define HP_GAMES_TETRIS_SOLVER_STACK_H

#include "games/tetris/tetris.h"

typedef uint64_t RowBits; // bit x is column x
enum { WIDEST_STACK = 60 };

typedef struct {
    RowBits *rows; // from the bottom
    int32_t lines; // still to clear; there are this many rows
} Stack;

// A piece in one turn.
typedef struct {
    Cell cells[PIECE_CELLS];
    Cell kicks[2][KICKS]; // as it turns clockwise, and back
    int32_t left, right, top;
    int shape;     // the first turn with the same shape
    Cell to_shape; // from this centre to that turn's
} Form;

typedef struct {
    int32_t width, ceiling; // no piece locks from that row up
    bool soft;
    RowBits full;
    Form forms[PIECES][ROTATIONS];
    RowBits *fitting, *reached; // centres, by row and turn
} Dropper;

// For stacks of up to `lines` rows. Close it even if this fails for lack of memory.
bool dropper_open(Dropper *dropper, const TetrisSetup *setup, int32_t lines, Memory *memory);
void dropper_close(Dropper *dropper);

// The most poses that dropper_list can give.
size_t dropper_room(const Dropper *dropper, int32_t lines);
// One pose for each set of cells in which the piece can lock. Each has a turn below piece_shapes.
size_t dropper_list(const Dropper *dropper, Stack stack, Piece piece, Pose *poses);

// Locks the piece and clears rows. `after` has room for the stack's rows.
Stack stack_play(const Dropper *dropper, Stack stack, Pose pose, RowBits *after);

#endif
