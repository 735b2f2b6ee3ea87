// A position of the referee that fits a bitboard.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_BIT_PUZZLE_H
#define HP_GAMES_SAMEGAME_BITBOARD_BIT_PUZZLE_H

#include "games/samegame/bitboard/kernel.h"
#include "games/samegame/rules.h"
#include "search/engine.h"

typedef struct {
    Bitboard board;
    const Kernel *kernel;
    const SameGameOptions *options;
    int colours, tiles;
} BitPuzzle;

// False if the position does not fit.
bool bit_puzzle_init(BitPuzzle *puzzle, const SameGameSetup *setup,
                     const SameGamePosition *position, hp_isa isa);

// An engine for all rules and goals. `puzzle` must outlive it.
EngineMaker bit_engine_maker(const BitPuzzle *puzzle);

#endif
