#include "games/tetris/solver/stack.h"

#include <string.h>

#include "base/numeric.h"

static RotatedPiece rotate_piece(Piece piece, int rotation) {
    RotatedPiece rotated = {.left = PIECE_RADIUS, .right = -PIECE_RADIUS};
    pose_cells((Pose){piece, rotation, {0, 0}}, rotated.cells);
    for (int i = 0; i < PIECE_CELLS; i++) {
        rotated.left = min_i32(rotated.left, rotated.cells[i].x);
        rotated.right = max_i32(rotated.right, rotated.cells[i].x);
    }
    rotated.top = rotated.cells[PIECE_CELLS - 1].y;
    Pose alike;
    rotated.first_alike = rotation % piece_shape_count(piece);
    pose_covering(piece, rotated.first_alike, rotated.cells, &alike);
    rotated.to_first_alike = alike.centre;
    return rotated;
}

static int32_t find_deepest_kick(const KickTable *table) {
    int32_t deepest = 0;
    for (Piece piece = 0; piece < PIECES; piece++) {
        for (int turn = 0; turn < ROTATIONS * ROTATIONS; turn++) {
            const KickList *list = &table->turns[piece][turn / ROTATIONS][turn % ROTATIONS];
            for (int attempt = 0; attempt < list->count; attempt++)
                deepest = max_i32(deepest, -list->kicks[attempt].y);
        }
    }
    return deepest;
}

bool stack_rules_open(StackRules *rules, const TetrisSetup *setup, int32_t lines, Memory *memory) {
    assert(setup->width <= STACK_MOST_COLUMNS);
    *rules = (StackRules){.width = setup->width,
                          .ceiling = setup->height,
                          .soft_drop = setup->soft_drop,
                          .full_row = ((RowBits)1 << setup->width) - 1,
                          .kicks = &setup->kicks,
                          .deepest_kick = find_deepest_kick(&setup->kicks)};
    for (Piece piece = 0; piece < PIECES; piece++)
        for (int rotation = 0; rotation < ROTATIONS; rotation++)
            rules->rotated[piece][rotation] = rotate_piece(piece, rotation);
    // The rows of centres go from the one below the floor to the one that is clear of the stack.
    const size_t words = ROTATIONS * ((size_t)lines + PIECE_RADIUS + 2);
    rules->fitting = memory_alloc(memory, 3 * words, sizeof(RowBits));
    if (!rules->fitting)
        return false;
    rules->reached = rules->fitting + words;
    rules->turned = rules->reached + words;
    return true;
}

void stack_rules_close(StackRules *rules) {
    memory_free(rules->fitting);
}

size_t stack_most_drops(const StackRules *rules, int32_t lines) {
    return ROTATIONS * (size_t)rules->width * (rules->soft_drop ? (size_t)lines : 1);
}

// ---- Hard drops

static size_t list_hard_drops(const StackRules *rules, TetrisStack stack, Piece piece,
                              Pose *poses) {
    // The first filled cell from the top gives each column its height.
    int32_t heights[STACK_MOST_COLUMNS] = {0};
    RowBits uncovered = rules->full_row;
    for (int32_t y = stack.lines - 1; y >= 0 && uncovered; y--) {
        for (RowBits tops = stack.rows[y] & uncovered; tops; tops &= tops - 1)
            heights[__builtin_ctzll(tops)] = y + 1;
        uncovered &= ~stack.rows[y];
    }
    const int32_t ceiling = min_i32(stack.lines, rules->ceiling);
    size_t count = 0;
    for (int rotation = 0; rotation < piece_shape_count(piece); rotation++) {
        const RotatedPiece *rotated = &rules->rotated[piece][rotation];
        for (int32_t x = -rotated->left; x + rotated->right < rules->width; x++) {
            int32_t y = 0;
            for (int i = 0; i < PIECE_CELLS; i++)
                y = max_i32(y, heights[x + rotated->cells[i].x] - rotated->cells[i].y);
            if (y + rotated->top < ceiling)
                poses[count++] = (Pose){piece, rotation, {x, y}};
        }
    }
    return count;
}

// ---- Soft drops
//
// This is a flood fill over the piece's centres, which treats all columns of a row at once.
// From the *clear row* up, the piece touches the stack in no rotation. All those rows are alike,
// and so are all rows below the floor.

// Moves the cells of a row to the right, or to the left if `columns` is negative.
static RowBits shift_right(RowBits row, int32_t columns) {
    return columns >= 0 ? row << columns : row >> -columns;
}

// Returns the index of a row of centres in StackRules.fitting and StackRules.reached.
static size_t centres_at(int32_t y, int rotation) {
    assert(y >= -1);
    return (size_t)(y + 1) * ROTATIONS + (size_t)rotation;
}

// Returns the cells of a row that a piece can pass through. There are none below the floor.
static RowBits passable_cells(const StackRules *rules, TetrisStack stack, int32_t y) {
    if (y < 0)
        return 0;
    return y < stack.lines ? ~stack.rows[y] & rules->full_row : rules->full_row;
}

// Finds the centres that fit. Those in the clear row count as reached.
static void find_fitting(const StackRules *rules, TetrisStack stack, Piece piece,
                         int32_t clear_row) {
    for (int32_t y = 0; y <= clear_row; y++) {
        for (int rotation = 0; rotation < ROTATIONS; rotation++) {
            RowBits fitting = rules->full_row;
            for (int i = 0; i < PIECE_CELLS; i++) {
                const Cell cell = rules->rotated[piece][rotation].cells[i];
                fitting &= shift_right(passable_cells(rules, stack, y + cell.y), -cell.x);
            }
            rules->fitting[centres_at(y, rotation)] = fitting;
            rules->reached[centres_at(y, rotation)] = y == clear_row ? fitting : 0;
            rules->turned[centres_at(y, rotation)] = 0;
        }
    }
}

// Turns the piece in every way from these centres of the pose's row. Returns true if that reached a
// new centre.
static bool turn_from(const StackRules *rules, Pose pose, RowBits centres, int32_t clear_row) {
    RowBits newly_reached = 0;
    for (int rotation = 0; rotation < ROTATIONS; rotation++) {
        const KickList *list = &rules->kicks->turns[pose.piece][pose.rotation][rotation];
        // Each centre takes the first kick that fits, and tries no later one.
        RowBits not_turned = centres;
        for (int attempt = 0; not_turned && attempt < list->count; attempt++) {
            const Kick kick = list->kicks[attempt];
            const size_t to =
                centres_at(clamp_i32(pose.centre.y + kick.y, -1, clear_row), rotation);
            const RowBits landed = shift_right(not_turned, kick.x) & rules->fitting[to];
            not_turned &= ~shift_right(landed, -kick.x);
            newly_reached |= landed & ~rules->reached[to];
            rules->reached[to] |= landed;
        }
    }
    return newly_reached != 0;
}

// Lets the piece fall into one row of centres, and slide along it. Returns the centres from which
// it has not been turned yet, and notes that it will be.
static RowBits fall_and_slide(const StackRules *rules, int32_t y, int rotation) {
    const RowBits fitting = rules->fitting[centres_at(y, rotation)];
    RowBits centres = rules->reached[centres_at(y, rotation)] |
                      (rules->reached[centres_at(y + 1, rotation)] & fitting);
    for (RowBits before = 0; centres != before;) {
        before = centres;
        centres |= (centres << 1 | centres >> 1) & fitting;
    }
    const RowBits turned = rules->turned[centres_at(y, rotation)];
    rules->reached[centres_at(y, rotation)] = rules->turned[centres_at(y, rotation)] = centres;
    return centres & ~turned;
}

// Finds the centres that the piece can reach, and returns the clear row.
static int32_t flood(const StackRules *rules, TetrisStack stack, Piece piece) {
    int32_t top = stack.lines;
    while (top > 0 && stack.rows[top - 1] == 0)
        top--;
    const int32_t clear_row = top + PIECE_RADIUS;
    find_fitting(rules, stack, piece, clear_row);
    for (int32_t y = clear_row; y < clear_row + rules->deepest_kick; y++)
        for (int rotation = 0; rotation < ROTATIONS; rotation++)
            turn_from(rules, (Pose){piece, rotation, {0, y}},
                      rules->fitting[centres_at(clear_row, rotation)], clear_row);
    // A turn may reach a row that this pass has left behind.
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t y = clear_row - 1; y >= 0; y--) {
            for (int rotation = 0; rotation < ROTATIONS; rotation++) {
                const RowBits centres = fall_and_slide(rules, y, rotation);
                changed |= centres &&
                           turn_from(rules, (Pose){piece, rotation, {0, y}}, centres, clear_row);
            }
        }
    }
    return clear_row;
}

bool stack_can_reach(const StackRules *rules, TetrisStack stack, Pose pose) {
    const int32_t clear_row = flood(rules, stack, pose.piece);
    for (int rotation = pose.rotation; rotation < ROTATIONS;
         rotation += piece_shape_count(pose.piece)) {
        const Cell step = rules->rotated[pose.piece][rotation].to_first_alike;
        const int32_t y = min_i32(pose.centre.y - step.y, clear_row);
        if (rules->reached[centres_at(y, rotation)] >> (pose.centre.x - step.x) & 1)
            return true;
    }
    return false;
}

static size_t list_soft_drops(const StackRules *rules, TetrisStack stack, Piece piece,
                              Pose *poses) {
    const int32_t clear_row = flood(rules, stack, piece);
    // A rotation that repeats a shape passes its centres on to the first with that shape, which is
    // listed later. So no set of cells is listed twice.
    const int32_t ceiling = min_i32(stack.lines, rules->ceiling);
    size_t count = 0;
    for (int rotation = ROTATIONS - 1; rotation >= 0; rotation--) {
        const RotatedPiece *rotated = &rules->rotated[piece][rotation];
        for (int32_t y = 0; y <= clear_row && y + rotated->top < ceiling; y++) {
            RowBits resting = rules->reached[centres_at(y, rotation)] &
                              ~rules->fitting[centres_at(y - 1, rotation)];
            if (resting && rotated->first_alike != rotation) {
                const Cell step = rotated->to_first_alike;
                rules->reached[centres_at(y + step.y, rotated->first_alike)] |=
                    shift_right(resting, step.x);
                continue;
            }
            for (; resting; resting &= resting - 1)
                poses[count++] = (Pose){piece, rotation, {__builtin_ctzll(resting), y}};
        }
    }
    return count;
}

size_t stack_list_drops(const StackRules *rules, TetrisStack stack, Piece piece, Pose *poses) {
    const size_t count = rules->soft_drop ? list_soft_drops(rules, stack, piece, poses)
                                          : list_hard_drops(rules, stack, piece, poses);
    assert(count <= stack_most_drops(rules, stack.lines));
    return count;
}

TetrisStack stack_play(const StackRules *rules, TetrisStack stack, Pose pose, RowBits *new_rows) {
    const RotatedPiece *rotated = &rules->rotated[pose.piece][pose.rotation];
    const int32_t lowest = pose.centre.y + rotated->cells[0].y;
    const int32_t highest = pose.centre.y + rotated->top;
    assert(lowest >= 0 && highest < stack.lines);
    memcpy(new_rows, stack.rows, (size_t)stack.lines * sizeof *new_rows);
    for (int i = 0; i < PIECE_CELLS; i++) {
        const RowBits column = (RowBits)1 << (pose.centre.x + rotated->cells[i].x);
        RowBits *row = &new_rows[pose.centre.y + rotated->cells[i].y];
        assert(column & rules->full_row & ~*row);
        *row |= column;
    }
    int32_t lines = stack.lines;
    for (int32_t y = highest; y >= lowest; y--) {
        if (new_rows[y] == rules->full_row) {
            lines--;
            memmove(new_rows + y, new_rows + y + 1, (size_t)(lines - y) * sizeof *new_rows);
        }
    }
    return (TetrisStack){.rows = new_rows, .lines = lines};
}
