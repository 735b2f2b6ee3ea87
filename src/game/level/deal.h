// Deals the starting board of a level, and shuffles a board that has no move. Both take their
// chance from the refill's stream, so `refill-seed` decides them too.
#ifndef HP_GAME_LEVEL_DEAL_H
#define HP_GAME_LEVEL_DEAL_H

#include "game/level/level_board.h"

// What a game asks of a board that is dealt or shuffled.
typedef struct {
    // Returns true if the colour of this cell may stand beside those that are placed so far. If
    // this is NULL, every colour may.
    bool (*fits)(const LevelBoard *board, Cell cell);
    bool (*has_move)(const LevelBoard *board);
} Arrangement;

// Fills in the board for the start of the game. `wall` is the grid's symbol for a wall, or
// SYMBOL_NONE. The cells that are dealt get colours that fit and leave a move, unless a hundred
// deals find none such.
void level_start(LevelBoard *board, Symbol wall, Arrangement arrangement);

// Returns the bytes of working space that level_shuffle needs.
size_t level_shuffle_size(const Setup *setup);

// Shuffles the tiles that have a colour, so that they fit and leave a move. If a hundred shuffles
// find no such order, the tiles stay where they are. The refill must be random.
void level_shuffle(LevelBoard *board, Arrangement arrangement, void *working_space);

#endif
