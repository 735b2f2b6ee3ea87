#include "games/match3/bitboard/bitboard.h"

// cmake/kernels.cmake gives these names to the builds of kernel.c.
extern const Match3Kernel match3_kernel_portable_16, match3_kernel_avx2_16, match3_kernel_avx512_16;

// Returns the build of kernel.c for an instruction set.
static const Match3Kernel *kernel_for(hp_isa isa) {
#ifdef HP_X86_KERNELS
    if (isa == HP_ISA_AVX512)
        return &match3_kernel_avx512_16;
    if (isa == HP_ISA_AVX2)
        return &match3_kernel_avx2_16;
#else
    (void)isa;
#endif
    return &match3_kernel_portable_16;
}

// The kernel takes every draw for a gem.
static bool lists_the_empty_cell(const Refill *refill) {
    for (size_t i = 0; i < refill->count; i++)
        if (refill->colours[i] == SYMBOL_EMPTY)
            return true;
    return false;
}

bool match3_bitboard_fits(const Match3Setup *setup) {
    const Grid *grid = setup->base.grid;
    return grid->width <= MATCH3_COLUMNS && grid->height <= MATCH3_ROWS &&
           grid->symbols.count <= MATCH3_KINDS && !lists_the_empty_cell(&setup->base.refill);
}

void match3_bitboard_start(const Match3Setup *setup, hp_isa isa, Match3BitPuzzle *puzzle,
                           Match3Bitboard *board) {
    assert(match3_bitboard_fits(setup));
    const Grid *grid = setup->base.grid;
    *puzzle = (Match3BitPuzzle){.setup = setup, .kernel = kernel_for(isa)};
    *board = (Match3Bitboard){.counters.to_pop = setup->base.goal.cell};
    for (Cell cell = {0, 0}; cell.x < grid->width; cell.x++) {
        for (cell.y = 0; cell.y < grid->height; cell.y++) {
            const Symbol symbol = *grid_at(grid, cell.x, cell.y);
            puzzle->open_cells[cell.x] |= 1U << cell.y;
            if (symbol == setup->wall) {
                puzzle->walls[cell.x] |= 1U << cell.y;
                puzzle->open_cells[cell.x] = 0; // The wall closes off all the cells so far.
            } else if (symbol != SYMBOL_EMPTY) {
                match3_bitboard_add(board, cell, symbol);
            }
        }
    }
}
