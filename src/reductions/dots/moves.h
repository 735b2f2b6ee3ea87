// The moves that the constructions for TwoDots make and read.
//
// Their arguments rest on two facts about the game. A dot never changes its column, so a column of
// blanks, which fall but cannot be removed, is a wall that no path crosses. And a square wipes its
// colour from the whole board, so squares are the only way in which one gadget acts on another.
#ifndef HP_REDUCTIONS_DOTS_MOVES_H
#define HP_REDUCTIONS_DOTS_MOVES_H

#include "games/dots/rules.h"
#include "reductions/narrator.h"

// Each of these adds a move whose bottom left dot is x,y, and returns false if memory ran out.
bool dots_add_path_rightward(MoveList *moves, int64_t x, int64_t y, int32_t length);
bool dots_add_pair_upward(MoveList *moves, int64_t x, int64_t y);
bool dots_add_square(MoveList *moves, int64_t x, int64_t y);

// Returns the colour of a vertex.
Symbol dots_vertex_colour(const BuildInput *input, int64_t vertex, Canvas *canvas);

// Plays a move, which must be legal, and returns the colour that it took.
Symbol dots_replay_move(Referee *referee, Move move);

// Returns true if the colour of the referee's board has this name.
static inline bool dots_colour_is(const Referee *referee, Symbol colour, const char *name) {
    return colour == symbols_find(&referee->setup->grid->symbols, span_of(name));
}

// Replays the moves, and adds to the witness the number of each gadget in which a move of this
// colour was made. The gadgets stand side by side from the left edge, are numbered from 1, and are
// each `gadget_width` columns wide.
void dots_lift_played_gadgets(Referee *referee, const MoveList *moves, const char *colour,
                              int32_t gadget_width, int64_t gadget_count, Witness *witness);

#endif
