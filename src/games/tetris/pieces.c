#include "games/tetris/pieces.h"

#include <string.h>

// The cells of each piece in rotation 0, relative to its centre.
static const Cell SHAPES[PIECES][PIECE_CELLS] = {
    [PIECE_I] = {{-1, 0}, {0, 0}, {1, 0}, {2, 0}}, [PIECE_O] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
    [PIECE_T] = {{-1, 0}, {0, 0}, {1, 0}, {0, 1}}, [PIECE_S] = {{-1, 0}, {0, 0}, {0, 1}, {1, 1}},
    [PIECE_Z] = {{0, 0}, {1, 0}, {-1, 1}, {0, 1}}, [PIECE_J] = {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}},
    [PIECE_L] = {{-1, 0}, {0, 0}, {1, 0}, {1, 1}},
};

Piece piece_of_letter(char letter) {
    Piece piece = 0;
    while (piece < PIECES && to_lower(PIECE_LETTERS[piece]) != to_lower(letter))
        piece++;
    return piece;
}

static bool comes_after(Cell a, Cell b) {
    return a.y != b.y ? a.y > b.y : a.x > b.x;
}

static void sort_cells(Cell cells[PIECE_CELLS]) {
    for (int i = 1; i < PIECE_CELLS; i++) {
        const Cell moved = cells[i];
        int at = i;
        for (; at > 0 && comes_after(cells[at - 1], moved); at--)
            cells[at] = cells[at - 1];
        cells[at] = moved;
    }
}

void pose_cells(Pose pose, Cell cells[PIECE_CELLS]) {
    assert(pose.piece < PIECES && pose.rotation >= 0 && pose.rotation < ROTATIONS);
    for (int i = 0; i < PIECE_CELLS; i++) {
        Cell cell = SHAPES[pose.piece][i];
        for (int quarter = 0; quarter < pose.rotation; quarter++)
            cell = (Cell){cell.y, -cell.x};
        cells[i] = (Cell){pose.centre.x + cell.x, pose.centre.y + cell.y};
    }
    sort_cells(cells);
}

bool pose_covering(Piece piece, int rotation, const Cell cells[PIECE_CELLS], Pose *pose) {
    Cell wanted[PIECE_CELLS];
    Cell shape[PIECE_CELLS];
    memcpy(wanted, cells, sizeof wanted);
    sort_cells(wanted);
    pose_cells((Pose){piece, rotation, {0, 0}}, shape);
    // Both lists are sorted, so their first cells must coincide. That fixes the centre.
    const Cell centre = {wanted[0].x - shape[0].x, wanted[0].y - shape[0].y};
    *pose = (Pose){piece, rotation, centre};
    for (int i = 1; i < PIECE_CELLS; i++)
        if (!cell_equal(wanted[i], (Cell){centre.x + shape[i].x, centre.y + shape[i].y}))
            return false;
    return true;
}

bool pose_of_cells(Piece piece, const Cell cells[PIECE_CELLS], Pose *pose) {
    for (int rotation = 0; rotation < piece_shape_count(piece); rotation++)
        if (pose_covering(piece, rotation, cells, pose))
            return true;
    return false;
}

bool moves_add_pose(MoveList *moves, Pose pose) {
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    return moves_add(moves, (Move){cells, PIECE_CELLS, (int32_t)pose.piece});
}
