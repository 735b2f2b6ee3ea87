#include "games/tetris/playfield.h"

#include <string.h>

#include "base/numeric.h"

// The search covers centres in this many rows above the stack. In the highest of them, a piece is
// well clear of the stack in every rotation.
enum { ROWS_ABOVE_STACK = 2 * PIECE_RADIUS + 1 };

// Returns how many poses of a piece the search can meet, over a stack of this height.
static size_t count_poses(const TetrisSetup *setup, int32_t top) {
    return ROTATIONS * (size_t)setup->width * ((size_t)top + ROWS_ABOVE_STACK);
}

size_t playfield_scratch_size(const TetrisSetup *setup) {
    return setup->soft_drop ? count_poses(setup, setup->height) * (sizeof(Pose) + sizeof(bool)) : 0;
}

Playfield playfield_of(const TetrisSetup *setup, const TetrisPosition *position, void *scratch) {
    Playfield field = {.setup = setup, .position = position};
    if (setup->soft_drop) {
        field.reached = scratch;
        field.is_reached = (bool *)(field.reached + count_poses(setup, setup->height));
    }
    return field;
}

// Returns the lowest row in which no piece may lock.
static int32_t ceiling_of(const Playfield *field) {
    const TetrisSetup *setup = field->setup;
    return setup->lines == TETRIS_ANY_LINES ? setup->height
                                            : setup->lines - field->position->cleared;
}

// Returns true if the cell is between the walls, above the floor, and not filled.
static bool is_free(const Playfield *field, Cell cell) {
    return cell.x >= 0 && cell.x < field->setup->width && cell.y >= 0 &&
           (cell.y >= field->position->top ||
            tetris_row(field->setup, field->position, cell.y)[cell.x] == SYMBOL_EMPTY);
}

// Returns true if the piece's cells are free once they are moved up by `dy` rows.
static bool cells_fit(const Playfield *field, const Cell *cells, int32_t dy) {
    for (int i = 0; i < PIECE_CELLS; i++)
        if (!is_free(field, (Cell){cells[i].x, cells[i].y + dy}))
            return false;
    return true;
}

// Returns true if nothing is filled above any of the cells, so that a hard drop can bring them.
static bool falls_straight(const Playfield *field, const Cell *cells) {
    for (int i = 0; i < PIECE_CELLS; i++)
        for (Cell above = cells[i]; above.y < field->position->top; above.y++)
            if (!is_free(field, above))
                return false;
    return true;
}

// ---- Soft drops

// The centre is one of the piece's cells, so it is between the walls in every pose that fits.
static bool *reached_flag(const Playfield *field, Pose pose) {
    const Cell centre = pose.centre;
    assert(cell_is_inside(centre, field->setup->width, field->position->top + ROWS_ABOVE_STACK));
    const size_t index = (size_t)centre.y * (size_t)field->setup->width + (size_t)centre.x;
    return &field->is_reached[index * ROTATIONS + (size_t)pose.rotation];
}

// Returns true if the pose fits. If it is also new, it joins the `count` poses that were reached.
static bool try_pose(const Playfield *field, Pose pose, size_t *count) {
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    if (!cells_fit(field, cells, 0))
        return false;
    if (pose.centre.y < field->position->top + ROWS_ABOVE_STACK && !*reached_flag(field, pose)) {
        *reached_flag(field, pose) = true;
        field->reached[(*count)++] = pose;
    }
    return true;
}

// Turns the piece into a rotation. The first of the kicks that fits decides where it ends up.
static void try_turn(const Playfield *field, Pose pose, int rotation, size_t *count) {
    for (int attempt = 0; attempt < KICKS; attempt++) {
        const Cell kick = piece_kick(pose.piece, pose.rotation, rotation, attempt);
        const Cell centre = {pose.centre.x + kick.x, pose.centre.y + kick.y};
        if (try_pose(field, (Pose){pose.piece, rotation, centre}, count))
            return;
    }
}

// Flags every pose that the piece can reach from above the stack.
static void find_soft_drops(const Playfield *field, Piece piece) {
    const int32_t start_row = field->position->top + ROWS_ABOVE_STACK - 1;
    size_t count = 0;
    memset(field->is_reached, 0, count_poses(field->setup, field->position->top));
    for (int rotation = 0; rotation < ROTATIONS; rotation++)
        for (int32_t x = 0; x < field->setup->width; x++)
            try_pose(field, (Pose){piece, rotation, {x, start_row}}, &count);
    for (size_t done = 0; done < count; done++) {
        const Pose pose = field->reached[done];
        const Cell at = pose.centre;
        try_pose(field, (Pose){piece, pose.rotation, {at.x - 1, at.y}}, &count);
        try_pose(field, (Pose){piece, pose.rotation, {at.x + 1, at.y}}, &count);
        try_pose(field, (Pose){piece, pose.rotation, {at.x, at.y - 1}}, &count);
        // Three quarters clockwise are one quarter anticlockwise.
        for (int quarters = 1; quarters < ROTATIONS; quarters += 2)
            try_turn(field, pose, (pose.rotation + quarters) % ROTATIONS, &count);
    }
}

// Returns true if find_soft_drops has reached the cells, in any rotation of the piece.
static bool was_reached(const Playfield *field, Piece piece, const Cell *cells) {
    Pose pose;
    for (int rotation = 0; rotation < ROTATIONS; rotation++)
        if (pose_covering(piece, rotation, cells, &pose) && *reached_flag(field, pose))
            return true;
    return false;
}

// ---- Listing and checking

// The cells are sorted, so the last is in the piece's top row. With a soft drop, find_soft_drops
// must have been called.
static bool can_lock(const Playfield *field, Piece piece, const Cell *cells) {
    if (cells[PIECE_CELLS - 1].y >= ceiling_of(field) || !cells_fit(field, cells, 0) ||
        cells_fit(field, cells, -1))
        return false;
    return field->setup->soft_drop ? was_reached(field, piece, cells)
                                   : falls_straight(field, cells);
}

bool playfield_visit_drops(const Playfield *field, Piece piece, MoveVisitor *visitor) {
    const int32_t highest = min_i32(field->position->top + PIECE_RADIUS, ceiling_of(field) - 1);
    if (field->setup->soft_drop)
        find_soft_drops(field, piece);
    for (Pose pose = {.piece = piece}; pose.rotation < piece_shape_count(piece); pose.rotation++) {
        for (pose.centre.x = 0; pose.centre.x < field->setup->width; pose.centre.x++) {
            for (pose.centre.y = 0; pose.centre.y <= highest; pose.centre.y++) {
                Cell cells[PIECE_CELLS];
                pose_cells(pose, cells);
                if (can_lock(field, piece, cells) &&
                    !visitor->visit(visitor, (Move){cells, PIECE_CELLS, (int32_t)piece}))
                    return false;
            }
        }
    }
    return true;
}

bool playfield_check_drop(const Playfield *field, Piece piece, const Cell *cells, char *reason) {
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (!cell_is_inside(cells[i], field->setup->width, ceiling_of(field)))
            return reject(reason, "%d,%d is outside the %d columns and %d rows in play", cells[i].x,
                          cells[i].y, field->setup->width, ceiling_of(field));
        if (!is_free(field, cells[i]))
            return reject(reason, "%d,%d is filled", cells[i].x, cells[i].y);
    }
    Pose pose;
    if (!pose_of_cells(piece, cells, &pose))
        return reject(reason, "these cells are not the shape of %c", PIECE_LETTERS[piece]);
    if (cells_fit(field, cells, -1))
        return reject(reason, "the piece would fall further");
    if (falls_straight(field, cells))
        return true;
    if (!field->setup->soft_drop)
        return reject(reason, "the piece cannot fall straight to there");
    find_soft_drops(field, piece);
    return was_reached(field, piece, cells) ||
           reject(reason, "no slides and turns bring the piece there");
}
