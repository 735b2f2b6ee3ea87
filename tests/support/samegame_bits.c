#include "samegame_bits.h"

BitPuzzle bit_puzzle_of(const hp_puzzle *puzzle) {
    const SameGameSetup *setup = samegame_setup(puzzle->puzzle.setup);
    Referee referee;
    BitPuzzle bits;
    require(referee_open(&referee, &setup->base, NULL));
    require(bit_puzzle_init(&bits, setup, referee.position, hp_best_isa()));
    referee_close(&referee);
    return bits;
}
