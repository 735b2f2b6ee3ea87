#include "games/match3/bitboard.h"

// cmake/kernels.cmake gives these names to the builds of kernel.c.
extern const GemKernel match3_kernel_portable_16, match3_kernel_avx2_16, match3_kernel_avx512_16;

static const GemKernel *kernel_for(hp_isa isa) {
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

bool gem_board_fits(const Match3Setup *setup) {
    const Grid *grid = setup->base.grid;
    return grid->width <= BIT_COLUMNS && grid->height <= BIT_ROWS &&
           grid->symbols.count <= BIT_KINDS;
}

void gem_board_start(const Match3Setup *setup, hp_isa isa, GemFrame *frame, GemBoard *board) {
    const Grid *grid = setup->base.grid;
    *frame = (GemFrame){.setup = setup, .kernel = kernel_for(isa)};
    *board = (GemBoard){.counters.target = setup->base.goal.cell};
    for (Cell cell = {0, 0}; cell.x < grid->width; cell.x++) {
        for (cell.y = 0; cell.y < grid->height; cell.y++) {
            const Symbol symbol = *grid_at(grid, cell.x, cell.y);
            frame->sky[cell.x] |= 1U << cell.y;
            if (symbol == setup->wall) {
                frame->stops[cell.x] |= 1U << cell.y;
                frame->sky[cell.x] = 0;
            } else if (symbol != SYMBOL_EMPTY) {
                gem_board_add(board, cell, symbol);
            }
        }
    }
}
