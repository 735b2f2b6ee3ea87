#include "games/tetris/pieces.h"

#include <string.h>

// Around the centre, before any turn.
static const Cell SHAPES[PIECES][PIECE_CELLS] = {
    [PIECE_I] = {{-1, 0}, {0, 0}, {1, 0}, {2, 0}}, [PIECE_O] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}},
    [PIECE_T] = {{-1, 0}, {0, 0}, {1, 0}, {0, 1}}, [PIECE_S] = {{-1, 0}, {0, 0}, {0, 1}, {1, 1}},
    [PIECE_Z] = {{0, 0}, {1, 0}, {-1, 1}, {0, 1}}, [PIECE_J] = {{-1, 0}, {0, 0}, {1, 0}, {-1, 1}},
    [PIECE_L] = {{-1, 0}, {0, 0}, {1, 0}, {1, 1}},
};

// A kick is the offset of the old turn less that of the new.
static const Cell OFFSETS[3][ROTATIONS][KICKS] = {
    [PIECE_I] = {{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
                 {{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
                 {{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
                 {{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}}},
    [PIECE_O] = {{{0, 0}}, {{0, -1}}, {{-1, -1}}, {{-1, 0}}},
    [PIECE_T] = {{{0, 0}},
                 {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
                 {{0, 0}},
                 {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
};

Piece piece_of_letter(char letter) {
    Piece piece = 0;
    while (piece < PIECES && to_lower(PIECE_LETTERS[piece]) != to_lower(letter))
        piece++;
    return piece;
}

static void sort_cells(Cell cells[PIECE_CELLS]) {
    for (int i = 1; i < PIECE_CELLS; i++) {
        const Cell moved = cells[i];
        int at = i;
        for (; at > 0 &&
               (cells[at - 1].y != moved.y ? cells[at - 1].y > moved.y : cells[at - 1].x > moved.x);
             at--)
            cells[at] = cells[at - 1];
        cells[at] = moved;
    }
}

void pose_cells(Pose pose, Cell cells[PIECE_CELLS]) {
    for (int i = 0; i < PIECE_CELLS; i++) {
        Cell cell = SHAPES[pose.piece][i];
        for (int rotation = 0; rotation < pose.rotation; rotation++)
            cell = (Cell){cell.y, -cell.x};
        cells[i] = (Cell){pose.centre.x + cell.x, pose.centre.y + cell.y};
    }
    sort_cells(cells);
}

bool pose_covering(Piece piece, int rotation, const Cell cells[PIECE_CELLS], Pose *pose) {
    Cell wanted[PIECE_CELLS];
    Cell covered[PIECE_CELLS];
    sort_cells(memcpy(wanted, cells, sizeof wanted));
    pose_cells((Pose){piece, rotation, {0, 0}}, covered);
    *pose = (Pose){piece, rotation, {wanted[0].x - covered[0].x, wanted[0].y - covered[0].y}};
    for (int i = 1; i < PIECE_CELLS; i++)
        if (!cell_equal(wanted[i],
                        (Cell){pose->centre.x + covered[i].x, pose->centre.y + covered[i].y}))
            return false;
    return true;
}

Cell piece_kick(Piece piece, int from, int to, int attempt) {
    const Piece table = piece < PIECE_T ? piece : PIECE_T;
    const Cell old = OFFSETS[table][from][attempt];
    const Cell new = OFFSETS[table][to][attempt];
    return (Cell){old.x - new.x, old.y - new.y};
}

bool moves_add_pose(MoveList *moves, Pose pose) {
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    return moves_add(moves, (Move){cells, PIECE_CELLS, (int32_t)pose.piece});
}
