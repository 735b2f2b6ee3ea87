// The seven pieces, and their rotations.
//
// A piece turns around its *centre*, which is one of its cells. In rotation 0, with @ for the
// centre, the pieces are:
//
//      I       O      T       S       Z       J       L
//             ##      #       ##     ##      #         #
//     #@##    @#     #@#     #@       @#     #@#     #@#
#ifndef HP_GAMES_TETRIS_PIECES_H
#define HP_GAMES_TETRIS_PIECES_H

#include <assert.h>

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

enum {
    PIECE_CELLS = 4,
    PIECE_RADIUS = 2, // No cell of a piece is further than this from its centre.
    ROTATIONS = 4,    // A rotation is a number of quarter turns clockwise, from 0 to 3.
};

// A piece in a rotation and a place.
typedef struct {
    Piece piece;
    int rotation;
    Cell centre;
} Pose;

// Takes a letter in either case. Returns NO_PIECE if it is not that of a piece.
Piece piece_of_letter(char letter);

// Returns how many different shapes the piece has. They are those of its first rotations, and the
// later rotations repeat them.
static inline int piece_shape_count(Piece piece) {
    if (piece == PIECE_O)
        return 1;
    return piece == PIECE_I || piece == PIECE_S || piece == PIECE_Z ? 2 : ROTATIONS;
}

// Writes the cells that the piece covers, sorted by row from the bottom, and then by column.
void pose_cells(Pose pose, Cell cells[PIECE_CELLS]);

// Finds the pose of this piece and rotation that covers the cells, which may be in any order.
// Returns false if there is none.
bool pose_covering(Piece piece, int rotation, const Cell cells[PIECE_CELLS], Pose *pose);

// Does the same for the first rotation that has the shape of the cells.
bool pose_of_cells(Piece piece, const Cell cells[PIECE_CELLS], Pose *pose);

// Adds the move that locks the piece in this pose. Returns false if memory ran out.
bool moves_add_pose(MoveList *moves, Pose pose);

#endif
