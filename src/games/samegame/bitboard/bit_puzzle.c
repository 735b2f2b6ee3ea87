#include "games/samegame/bitboard/bit_puzzle.h"

#include "base/numeric.h"

bool bit_puzzle_init(BitPuzzle *puzzle, const SameGameSetup *setup,
                     const SameGamePosition *position, hp_isa isa) {
    if (setup->colours > BIT_COLOURS || position->width > BIT_COLUMNS)
        return false;
    for (int32_t x = 0; x < position->width; x++)
        if (samegame_height(setup, position, x) > BIT_ROWS)
            return false;
    *puzzle = (BitPuzzle){.kernel = bit_kernel_for(isa, position->width, setup->colours),
                          .options = &setup->options,
                          .colours = max_i32(setup->colours, 1),
                          .tiles = position->tiles};
    for (int32_t x = 0; x < position->width; x++)
        for (int32_t y = 0; y < samegame_height(setup, position, x); y++)
            bitboard_put(&puzzle->board, x, y, samegame_tile(setup, position, (Cell){x, y}));
    return true;
}

void bit_puzzle_count_tiles(const BitPuzzle *puzzle, const Bitboard *board, int32_t *tiles) {
    BitColourStats stats[BIT_COLOURS];
    puzzle->kernel->colour_stats(board, puzzle->colours, stats);
    for (int c = 0; c < puzzle->colours; c++)
        tiles[c] = stats[c].tiles;
}
