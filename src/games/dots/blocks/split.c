#include "games/dots/blocks/split.h"

#include "base/numeric.h"
#include "games/dots/blocks/scripts.h"

// A group with more paths than this makes the method give up. The blocks that it is meant for have
// only small groups.
enum { MAX_PATHS_PER_GROUP = 4000 };

// Where a colour was last seen, as the columns are read from the left. Both column numbers here
// count from 1, so that 0 means never.
typedef struct {
    int32_t column;
    int32_t in_column, in_column_before; // Its dots in that column, and in the one to the left.
    size_t block_column;                 // The first column of the last block that listed it.
} ColourLastSeen;

// Counts the dots of column x, and notes which colours could be wiped. Any loop has at least two
// dots in each of two neighbouring columns. Returns true if the column shares a colour with the one
// to its left.
static bool read_column(DotsBlocks *blocks, const DotsSetup *setup, int32_t x,
                        ColourLastSeen *last_seen) {
    const Grid *grid = setup->base.grid;
    bool shares_colour = false;
    for (int32_t y = 0; y < grid->height; y++) {
        const Symbol colour = *grid_at(grid, x, y);
        ColourLastSeen *seen = &last_seen[colour];
        if (colour == SYMBOL_EMPTY)
            continue;
        if (seen->column != x + 1) {
            seen->in_column_before = seen->column == x ? seen->in_column : 0;
            seen->in_column = 0;
            seen->column = x + 1;
        }
        seen->in_column++;
        shares_colour |= seen->in_column_before > 0;
        blocks->dot_counts[colour]++;
        blocks->can_wipe[colour] |= setup->squares != DOTS_SQUARES_NO && seen->in_column >= 2 &&
                                    seen->in_column_before >= 2;
    }
    assert(x > 0 || !shares_colour);
    return shares_colour;
}

// Finds the columns of each block. Returns false if the budget or memory ran out.
static bool cut_columns(DotsBlocks *blocks, const DotsSetup *setup, ColourLastSeen *last_seen,
                        Meter *meter) {
    for (int32_t x = 0; x < setup->base.grid->width; x++) {
        if (read_column(blocks, setup, x, last_seen))
            blocks->blocks[blocks->block_count - 1].width++;
        else if (memory_reserve(blocks->memory, &blocks->blocks, &blocks->block_capacity,
                                blocks->block_count + 1, sizeof(DotsBlock)))
            blocks->blocks[blocks->block_count++] = (DotsBlock){.left = x, .width = 1};
        else
            return false;
        if (!meter_spend(meter, 0))
            return false;
    }
    return true;
}

// Lists the block's colours, and widens the rows from `bottom` to `top` - 1 to cover its dots.
// Returns false if memory ran out.
static bool list_colours(DotsBlocks *blocks, DotsBlock *block, const Grid *grid,
                         ColourLastSeen *last_seen, int32_t *bottom, int32_t *top) {
    block->first_colour = blocks->colour_count;
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = block->left; x < block->left + block->width; x++) {
            const Symbol colour = *grid_at(grid, x, y);
            if (colour == SYMBOL_EMPTY)
                continue;
            *bottom = min_i32(*bottom, y);
            *top = y + 1;
            if (last_seen[colour].block_column == (size_t)block->left + 1)
                continue;
            last_seen[colour].block_column = (size_t)block->left + 1;
            if (!memory_reserve(blocks->memory, &blocks->colours, &blocks->colour_capacity,
                                blocks->colour_count + 1, sizeof colour))
                return false;
            blocks->colours[blocks->colour_count++] = colour;
            block->colour_count++;
        }
    }
    return true;
}

// Finds the colours and the scripts of each block, and drops the blocks that have no script.
// Returns false if the method must give up.
static bool find_all_scripts(DotsBlocks *blocks, const DotsSetup *setup, ColourLastSeen *last_seen,
                             DotsPathFinder *paths, Meter *meter) {
    size_t kept = 0;
    for (size_t b = 0; b < blocks->block_count; b++) {
        DotsBlock block = blocks->blocks[b];
        int32_t bottom = INT32_MAX;
        int32_t top = 0;
        if (!list_colours(blocks, &block, setup->base.grid, last_seen, &bottom, &top) ||
            !meter_spend(meter, 0))
            return false;
        if (top > 0 && !dots_find_scripts(blocks, &block, setup, bottom, top, paths, meter))
            return false;
        if (block.script_count > 0)
            blocks->blocks[kept++] = block;
    }
    blocks->block_count = kept;
    return true;
}

bool dots_split_into_blocks(DotsBlocks *blocks, const DotsSetup *setup, Meter *meter) {
    assert(setup->base.refill.count == 0);
    Memory *memory = meter->run->memory;
    const size_t symbols = (size_t)setup->symbol_count;
    *blocks = (DotsBlocks){.memory = memory,
                           .can_wipe = memory_alloc(memory, symbols, sizeof(bool)),
                           .dot_counts = memory_alloc(memory, symbols, sizeof(int32_t)),
                           .moves.memory = memory};
    ColourLastSeen *last_seen = memory_alloc(memory, symbols, sizeof *last_seen);
    DotsPathFinder *paths = dots_paths_new(setup, MAX_PATHS_PER_GROUP, memory);
    const bool allocated = blocks->can_wipe && blocks->dot_counts && last_seen && paths;
    const bool is_cut =
        allocated && cut_columns(blocks, setup, last_seen, meter) && blocks->block_count > 1;
    const bool found = is_cut && find_all_scripts(blocks, setup, last_seen, paths, meter);
    memory_free(last_seen);
    dots_paths_free(paths);
    return found;
}
