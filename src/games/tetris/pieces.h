// The seven pieces, and how they turn under the Super Rotation System.
#ifndef HP_TETRIS_PIECES_H
#define HP_TETRIS_PIECES_H

#include "board/moves.h"

typedef enum {
    PIECE_I,
    PIECE_O,
    PIECE_T,
    PIECE_S,
    PIECE_Z,
    PIECE_J,
    PIECE_L,
    PIECES,
    NO_PIECE = PIECES
} Piece;
#define PIECE_LETTERS "IOTSZJL"

// Turns are quarters, clockwise.
enum { ROTATIONS = 4, PIECE_CELLS = 4, KICKS = 5, REACH = 2 }; // no cell is farther from the centre

// A piece in a place.
typedef struct {
    Piece piece;
    int rotation;
    Cell centre;
} Pose;

// NO_PIECE for another character.
Piece piece_of_letter(char letter);

// Further turns give the same shapes again.
static inline int piece_shapes(Piece piece) {
    return piece == PIECE_O                                           ? 1
           : piece == PIECE_I || piece == PIECE_S || piece == PIECE_Z ? 2
                                                                      : ROTATIONS;
}

// Sorted by row, and then by column.
void pose_cells(Pose pose, Cell cells[PIECE_CELLS]);
// The pose of this piece and turn that covers the cells, in any order. False if there is none.
bool pose_covering(Piece piece, int rotation, const Cell cells[PIECE_CELLS], Pose *pose);
// Where the centre moves on the given try, as the piece turns from one turn to the next or back.
Cell piece_kick(Piece piece, int from, int to, int attempt);

// False if memory ran out.
bool moves_add_pose(MoveList *moves, Pose pose);

#endif
