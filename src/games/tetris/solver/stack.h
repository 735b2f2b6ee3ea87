// A Tetris board as the solvers hold it, with one word for each row, and the rules on such a board:
// where a piece can lock, and what is left afterwards.
//
// Bit x of a row is column x. A stack has exactly one row for each line that is still to be
// cleared:
//
//     . . . .    rows[2] = 0x0
//     # . . .    rows[1] = 0x1        lines = 3
//     # # . #    rows[0] = 0xB
#ifndef HP_GAMES_TETRIS_SOLVER_STACK_H
#define HP_GAMES_TETRIS_SOLVER_STACK_H

#include "games/tetris/tetris.h"

typedef uint64_t RowBits;
enum { STACK_MOST_COLUMNS = 60 }; // A few bits are spare, so that a shift loses no column.

typedef struct {
    RowBits *rows; // They go from the bottom up, and none is full.
    int32_t lines;
} TetrisStack;

// What is worked out in advance for one piece in one rotation. All cells are relative to its
// centre.
typedef struct {
    Cell cells[PIECE_CELLS];  // They are sorted as pose_cells sorts them.
    int32_t left, right, top; // The outermost columns and the highest row of the cells.
    int first_alike;          // The first rotation that has the same shape.
    Cell to_first_alike;      // The centre with which that rotation covers the same cells.
} RotatedPiece;

// The rules in force, with the tables and the working space that they need.
typedef struct {
    int32_t width;
    int32_t ceiling; // No piece may lock in this row or above it, however many lines are left.
    bool soft_drop;
    RowBits full_row;
    const KickTable *kicks;
    int32_t deepest_kick; // The most rows by which a kick lowers a centre.
    RotatedPiece rotated[PIECES][ROTATIONS];
    // For each row and rotation of a soft drop, the columns in which the piece's centre fits, those
    // that it can reach, and those from which its turns have been tried.
    RowBits *fitting, *reached, *turned;
} StackRules;

// Sets up the rules for stacks of up to `lines` rows. Returns false if memory ran out. Close them
// even then.
bool stack_rules_open(StackRules *rules, const TetrisSetup *setup, int32_t lines, Memory *memory);
void stack_rules_close(StackRules *rules);

// Returns the most poses that stack_list_drops can write for a stack of so many lines.
size_t stack_most_drops(const StackRules *rules, int32_t lines);

// Writes one pose for each set of cells in which the piece can lock, and returns their number. Each
// has the first rotation with its shape.
size_t stack_list_drops(const StackRules *rules, TetrisStack stack, Piece piece, Pose *poses);

// Returns true if a soft drop can bring a piece to the cells of this pose. The pose must fit, and
// have the first rotation with its shape.
bool stack_can_reach(const StackRules *rules, TetrisStack stack, Pose pose);

// Locks the piece, clears the full rows, and returns the new stack. Its rows are written to
// `new_rows`, which must hold as many as the old stack has.
TetrisStack stack_play(const StackRules *rules, TetrisStack stack, Pose pose, RowBits *new_rows);

#endif
