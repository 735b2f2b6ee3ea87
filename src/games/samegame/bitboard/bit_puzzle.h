// A SameGame position as a bitboard, with its rules and the kernel that suits its width. Every
// search on bitboards starts from one.
#ifndef HP_GAMES_SAMEGAME_BITBOARD_BIT_PUZZLE_H
#define HP_GAMES_SAMEGAME_BITBOARD_BIT_PUZZLE_H

#include "games/samegame/bitboard/bit_kernel.h"
#include "games/samegame/rules.h"

typedef struct {
    Bitboard board;
    const BitKernel *kernel;
    const SameGameOptions *options;
    int colours; // No tile has a higher colour than this. It is at least 1, even on an empty board.
    int tiles;
} BitPuzzle;

// Converts a position of the referee. Returns false if it has too many columns, rows or colours for
// a bitboard. `setup` must outlive the puzzle.
bool bit_puzzle_init(BitPuzzle *puzzle, const SameGameSetup *setup,
                     const SameGamePosition *position, hp_isa isa);

// Writes how many tiles of each colour c the board has to tiles[c - 1].
void bit_puzzle_count_tiles(const BitPuzzle *puzzle, const Bitboard *board, int32_t *tiles);

#endif
