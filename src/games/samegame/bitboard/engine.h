// SameGame's engine on bitboards, for the shared beam and exact searches. It takes every rule and
// goal. bit_move.h has the codes of its moves.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_ENGINE_H
#define HP_GAMES_SAMEGAME_BITBOARD_ENGINE_H

#include "games/samegame/bitboard/bit_puzzle.h"
#include "search/engine.h"

// Returns the maker of such engines. `puzzle` must outlive them.
EngineMaker bit_engine_maker(const BitPuzzle *puzzle);
// Returns the maker of engines that are faster, but have poorer estimates. They suit an exact
// search that gets its good lines from elsewhere.
EngineMaker bit_quick_engine_maker(const BitPuzzle *puzzle);

#endif
