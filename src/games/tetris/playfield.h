// Where a piece can lock, by the referee's plain rules, on a board of any size.
//
// A piece starts in the open space above the board, where it may turn and shift freely. With a hard
// drop it then falls straight down. With a soft drop it may also slide and turn on the way, so a
// search goes backward from where it is to lock, until it comes out above the stack. That looks
// only at the hollow in which the piece lies. solver/stack.h does the same work faster, with no
// code in common, and the tests compare the two.
#ifndef HP_GAMES_TETRIS_PLAYFIELD_H
#define HP_GAMES_TETRIS_PLAYFIELD_H

#include "games/tetris/tetris.h"

// A position, together with the scratch that the search for soft drops needs.
typedef struct {
    const TetrisSetup *setup;
    const TetrisPosition *position;
    Pose *seen;    // The poses that the search has seen, in order.
    bool *is_seen; // One flag for each row, column and rotation. All are false between calls.
} Playfield;

// Returns the game's Setup.scratch_size.
size_t playfield_scratch_size(const TetrisSetup *setup);
Playfield playfield_of(const TetrisSetup *setup, const TetrisPosition *position, void *scratch);

// Visits a move for each set of cells in which the piece can lock. Returns false if the visitor
// ended the listing.
bool playfield_visit_drops(const Playfield *field, Piece piece, MoveVisitor *visitor);

// Returns true if the piece can lock in these four cells, which may be any cells in any order.
// Otherwise it writes why not into `reason`, which may be NULL.
bool playfield_check_drop(const Playfield *field, Piece piece, const Cell *cells, char *reason);

#endif
