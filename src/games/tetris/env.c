// Tetris as an environment for reinforcement learning. An action is where a piece locks: one of the
// 19 shapes, and the top left cell of the box round it. The shapes go by piece, and then by
// rotation. So an action means the same whatever the queue and the hold are.
#include "game/env_ops.h"

#include "base/numeric.h"
#include "games/tetris/tetris.h"

static int32_t count_shapes_before(Piece piece) {
    int32_t count = 0;
    for (Piece earlier = 0; earlier < piece; earlier++)
        count += piece_shape_count(earlier);
    return count;
}

static int32_t count_actions(Size size) {
    return count_shapes_before(PIECES) * count_cells(size);
}

static Cell top_left_of(const Cell cells[PIECE_CELLS]) {
    Cell corner = cells[0];
    for (int i = 1; i < PIECE_CELLS; i++)
        corner = (Cell){min_i32(corner.x, cells[i].x), max_i32(corner.y, cells[i].y)};
    return corner;
}

static int32_t action_of(Size size, Move move) {
    Pose pose;
    const bool has_shape = pose_of_cells((Piece)move.tag, move.cells, &pose);
    assert(has_shape);
    (void)has_shape;
    const int32_t shape = count_shapes_before(pose.piece) + pose.rotation;
    return shape * count_cells(size) + index_from_top(size, top_left_of(move.cells));
}

static void write_mask(const EnvTurn *turn, bool *mask) {
    mask_listed_moves(turn, action_of, mask);
}

static bool enter_action(EnvTurn *turn, int32_t action) {
    Pose pose = {.rotation = action / count_cells(turn->size)};
    for (; pose.rotation >= piece_shape_count(pose.piece); pose.piece++)
        pose.rotation -= piece_shape_count(pose.piece);
    pose_cells(pose, turn->cells);
    const Cell from = top_left_of(turn->cells);
    const Cell to = cell_from_top(turn->size, action % count_cells(turn->size));
    pose.centre = (Cell){to.x - from.x, to.y - from.y};
    pose_cells(pose, turn->cells);
    turn->cell_count = PIECE_CELLS;
    turn->tag = (int32_t)pose.piece;
    return true;
}

static bool list_actions(const EnvTurn *turn, Move move, int64_t *actions, size_t *count,
                         char *reason) {
    (void)reason;
    actions[0] = action_of(turn->size, move);
    *count = 1;
    return true;
}

// Returns -1 if any number of lines will do.
static int32_t count_lines_left(const Setup *base, const void *position) {
    const TetrisSetup *setup = tetris_setup(base);
    return setup->lines == TETRIS_ANY_LINES ? -1 : tetris_rows_in_play(setup, position);
}

static int32_t piece_number(const Setup *setup, Symbol symbol) {
    Piece piece = 0;
    while (piece < PIECES && tetris_setup(setup)->piece_symbols[piece] != symbol)
        piece++;
    assert(piece < PIECES);
    return (int32_t)piece + 1;
}

static size_t longest_generated_queue(Size size) {
    return (size_t)count_cells(size) / PIECE_CELLS;
}

const EnvOps TETRIS_ENV = {.count_actions = count_actions,
                           .write_mask = write_mask,
                           .enter_action = enter_action,
                           .list_actions = list_actions,
                           .counter_name = "lines_left",
                           .counter = count_lines_left,
                           .piece_count = PIECES,
                           .piece_number = piece_number,
                           .longest_generated_queue = longest_generated_queue};
