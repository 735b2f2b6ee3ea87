// What the constructions for TwoDots share.
#ifndef HP_REDUCTIONS_DOTS_MOVES_H
#define HP_REDUCTIONS_DOTS_MOVES_H

#include "games/dots/rules.h"
#include "reductions/reduction.h"

// Each adds a move that starts at x,y. False if memory ran out.
bool add_path_across(MoveList *moves, int64_t x, int64_t y, int32_t length);
bool add_pair_upward(MoveList *moves, int64_t x, int64_t y);
bool add_square(MoveList *moves, int64_t x, int64_t y);

// Adds the gadgets, from 1, in which a move took dots of this colour. They stand side by side from
// the left edge, each `width` columns wide.
void lift_gadgets_played(Referee *referee, const MoveList *moves, const char *colour, int32_t width,
                         int64_t count, Witness *witness);

// The colour that the move is about to take.
static inline Symbol colour_of_move(const Referee *referee, Move move) {
    return dots_at(dots_board(dots_setup(referee->setup), referee->position), move.cells[0]);
}

#endif
