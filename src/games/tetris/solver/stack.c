#include "games/tetris/solver/stack.h"

#include <string.h>

#include "base/numeric.h"

enum {
    SKY = REACH + 1,
    MARGIN = 2 * REACH
}; // rows of centres above the stack, and for kicks to land in

static Form form_of(Piece piece, int rotation) {
    Form form = {.left = REACH, .right = -REACH};
    pose_cells((Pose){piece, rotation, {0, 0}}, form.cells);
    for (int i = 0; i < PIECE_CELLS; i++) {
        form.left = min_i32(form.left, form.cells[i].x);
        form.right = max_i32(form.right, form.cells[i].x);
    }
    form.top = form.cells[PIECE_CELLS - 1].y;
    for (int attempt = 0; attempt < KICKS; attempt++) {
        form.kicks[0][attempt] = piece_kick(piece, rotation, (rotation + 1) % ROTATIONS, attempt);
        form.kicks[1][attempt] = piece_kick(piece, rotation, (rotation + 3) % ROTATIONS, attempt);
    }
    Pose alike;
    form.shape = rotation % piece_shapes(piece);
    pose_covering(piece, form.shape, form.cells, &alike);
    form.to_shape = alike.centre;
    return form;
}

bool dropper_open(Dropper *dropper, const TetrisSetup *setup, int32_t lines, Memory *memory) {
    const size_t words = ROTATIONS * ((size_t)lines + SKY + 2 * (size_t)MARGIN);
    *dropper = (Dropper){.width = setup->width,
                         .ceiling = setup->height,
                         .soft = setup->soft,
                         .full = ((RowBits)1 << setup->width) - 1};
    for (Piece piece = 0; piece < PIECES; piece++)
        for (int rotation = 0; rotation < ROTATIONS; rotation++)
            dropper->forms[piece][rotation] = form_of(piece, rotation);
    dropper->fitting = memory_alloc(memory, 2 * words, sizeof(RowBits));
    dropper->reached = dropper->fitting ? dropper->fitting + words : NULL;
    return dropper->fitting != NULL;
}

void dropper_close(Dropper *dropper) {
    memory_free(dropper->fitting);
}

size_t dropper_room(const Dropper *dropper, int32_t lines) {
    return ROTATIONS * (size_t)dropper->width * (dropper->soft ? (size_t)lines : 1);
}

static size_t list_hard_drops(const Dropper *dropper, Stack stack, Piece piece, Pose *poses) {
    int32_t heights[WIDEST_STACK] = {0};
    RowBits open = dropper->full;
    for (int32_t y = stack.lines - 1; y >= 0 && open; open &= ~stack.rows[y--])
        for (RowBits tops = stack.rows[y] & open; tops; tops &= tops - 1)
            heights[__builtin_ctzll(tops)] = y + 1;
    size_t count = 0;
    for (int rotation = 0; rotation < piece_shapes(piece); rotation++) {
        const Form *form = &dropper->forms[piece][rotation];
        for (int32_t x = -form->left; x + form->right < dropper->width; x++) {
            int32_t y = 0;
            for (int i = 0; i < PIECE_CELLS; i++)
                y = max_i32(y, heights[x + form->cells[i].x] - form->cells[i].y);
            if (y + form->top < min_i32(stack.lines, dropper->ceiling))
                poses[count++] = (Pose){piece, rotation, {x, y}};
        }
    }
    return count;
}

static RowBits shifted(RowBits bits, int32_t rightward) {
    return rightward >= 0 ? bits << rightward : bits >> -rightward;
}

static size_t place_of(int32_t y, int rotation) {
    return (size_t)(y + MARGIN) * ROTATIONS + (size_t)rotation;
}

static void find_fitting(const Dropper *dropper, Stack stack, Piece piece, int32_t end) {
    for (int32_t y = 0; y < end; y++) {
        for (int rotation = 0; rotation < ROTATIONS; rotation++) {
            RowBits fitting = dropper->full;
            for (int i = 0; i < PIECE_CELLS; i++) {
                const Cell cell = dropper->forms[piece][rotation].cells[i];
                const int32_t row = y + cell.y;
                fitting &= shifted(row < 0             ? 0
                                   : row < stack.lines ? ~stack.rows[row] & dropper->full
                                                       : dropper->full,
                                   -cell.x);
            }
            dropper->fitting[place_of(y, rotation)] = fitting;
            dropper->reached[place_of(y, rotation)] = y >= end - MARGIN - 1 ? fitting : 0;
        }
    }
}

// Slides and turns the centres of one row and turn. Returns whether a turn reached a new one.
static bool spread(const Dropper *dropper, const Form *form, int32_t y, int rotation) {
    const RowBits fitting = dropper->fitting[place_of(y, rotation)];
    RowBits centres = dropper->reached[place_of(y, rotation)] |
                      (dropper->reached[place_of(y + 1, rotation)] & fitting);
    for (RowBits before = 0; centres != before;) {
        before = centres;
        centres |= (centres << 1 | centres >> 1) & fitting;
    }
    dropper->reached[place_of(y, rotation)] = centres;
    RowBits news = 0;
    for (int way = 0; way < 2; way++) {
        RowBits waiting = centres;
        for (int attempt = 0; waiting && attempt < KICKS; attempt++) {
            const Cell kick = form->kicks[way][attempt];
            const size_t to = place_of(y + kick.y, (rotation + 1 + 2 * way) % ROTATIONS);
            const RowBits landed = shifted(waiting, kick.x) & dropper->fitting[to];
            waiting &= ~shifted(landed, -kick.x);
            news |= landed & ~dropper->reached[to];
            dropper->reached[to] |= landed;
        }
    }
    return news != 0;
}

static size_t list_soft_drops(const Dropper *dropper, Stack stack, Piece piece, Pose *poses) {
    int32_t top = stack.lines;
    while (top > 0 && stack.rows[top - 1] == 0)
        top--;
    const int32_t sky = top + SKY;
    find_fitting(dropper, stack, piece, sky + MARGIN);
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t y = sky - 1; y >= 0; y--)
            for (int rotation = 0; rotation < ROTATIONS; rotation++)
                changed |= spread(dropper, &dropper->forms[piece][rotation], y, rotation);
    }
    size_t count = 0;
    for (int rotation = ROTATIONS - 1; rotation >= 0; rotation--) {
        const Form *form = &dropper->forms[piece][rotation];
        for (int32_t y = 0; y < sky && y + form->top < min_i32(stack.lines, dropper->ceiling);
             y++) {
            RowBits resting = dropper->reached[place_of(y, rotation)] &
                              ~dropper->fitting[place_of(y - 1, rotation)];
            if (form->shape != rotation)
                dropper->reached[place_of(y + form->to_shape.y, form->shape)] |=
                    shifted(resting, form->to_shape.x);
            for (; form->shape == rotation && resting; resting &= resting - 1)
                poses[count++] = (Pose){piece, rotation, {__builtin_ctzll(resting), y}};
        }
    }
    return count;
}

size_t dropper_list(const Dropper *dropper, Stack stack, Piece piece, Pose *poses) {
    return (dropper->soft ? list_soft_drops : list_hard_drops)(dropper, stack, piece, poses);
}

Stack stack_play(const Dropper *dropper, Stack stack, Pose pose, RowBits *after) {
    const Form *form = &dropper->forms[pose.piece][pose.rotation];
    memcpy(after, stack.rows, (size_t)stack.lines * sizeof *after);
    for (int i = 0; i < PIECE_CELLS; i++)
        after[pose.centre.y + form->cells[i].y] |= (RowBits)1 << (pose.centre.x + form->cells[i].x);
    for (int32_t y = pose.centre.y + form->top; y >= pose.centre.y + form->cells[0].y; y--)
        if (after[y] == dropper->full)
            memmove(after + y, after + y + 1, (size_t)(--stack.lines - y) * sizeof *after);
    return (Stack){after, stack.lines};
}
