// The code of a move in SameGame's engine on bitboards. Beside a cell of the move's group, it holds
// enough to tell whether two moves can be played in either order.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_BIT_MOVE_H
#define HP_GAMES_SAMEGAME_BITBOARD_BIT_MOVE_H

#include "games/samegame/bitboard/bit_kernel.h"

// Returns the code of the move that removes this group from the board.
uint64_t bit_move_code(const Bitboard *board, const BitGroup *group, bool collapse);

BitCell bit_move_cell(uint64_t code);

// This is Engine.commute, for two moves on one board.
bool bit_moves_commute(uint64_t a, uint64_t b);

#endif
