#include "games/dots/blocks/split.h"

#include "base/numeric.h"
#include "games/dots/blocks/scripts.h"

enum { MOST_PATH_STEPS = 4000 };

// Where a colour was last seen, as columns are read from the left.
typedef struct {
    int32_t column;           // from 1
    int32_t here, one_before; // its dots in that column and the one before
    size_t block;             // from 1
} Sighting;

void blocks_free(Blocks *blocks) {
    memory_free(blocks->can_wipe);
    memory_free(blocks->dots);
    memory_free(blocks->blocks);
    memory_free(blocks->colours);
    memory_free(blocks->scripts);
    memory_free(blocks->deeds);
    moves_free(&blocks->moves);
}

int32_t script_hits(const Blocks *blocks, const Script *script, Symbol colour) {
    int32_t hits = 0;
    for (size_t i = 0; i < script->deed_count; i++) {
        const Deed *deed = &blocks->deeds[script->first_deed + i];
        if (deed->kind == DEED_PATH && deed->colour == colour)
            hits += (int32_t)moves_get(&blocks->moves, deed->move).count;
    }
    return hits;
}

// Any loop has two dots in each of two neighbouring columns. Returns whether the column shares a
// colour with the one before.
static bool read_column(Blocks *blocks, const DotsSetup *setup, int32_t x, Sighting *sightings) {
    const Grid *grid = setup->base.grid;
    bool shares = false;
    for (int32_t y = 0; y < grid->height; y++) {
        const Symbol colour = *grid_at(grid, x, y);
        Sighting *seen = &sightings[colour];
        if (colour == SYMBOL_EMPTY)
            continue;
        if (seen->column != x + 1)
            *seen = (Sighting){x + 1, 0, seen->column == x ? seen->here : 0, seen->block};
        seen->here++;
        shares |= seen->one_before > 0;
        blocks->dots[colour]++;
        blocks->can_wipe[colour] |=
            setup->squares != SQUARES_NO && seen->here >= 2 && seen->one_before >= 2;
    }
    return shares;
}

// Notes the last block's colours, and the rows that hold dots.
static bool survey(Blocks *blocks, const Grid *grid, Sighting *sightings, int32_t *bottom,
                   int32_t *top) {
    Block *block = &blocks->blocks[blocks->block_count - 1];
    block->first_colour = blocks->colour_count;
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = block->left; x < block->left + block->width; x++) {
            const Symbol colour = *grid_at(grid, x, y);
            if (colour == SYMBOL_EMPTY)
                continue;
            *bottom = min_i32(*bottom, y);
            *top = y + 1;
            if (sightings[colour].block == (size_t)block->left + 1)
                continue;
            sightings[colour].block = (size_t)block->left + 1;
            if (!memory_reserve(blocks->memory, &blocks->colours, &blocks->colour_room,
                                blocks->colour_count + 1, sizeof colour))
                return false;
            blocks->colours[blocks->colour_count++] = colour;
            block->colour_count++;
        }
    }
    return true;
}

static bool cut(Blocks *blocks, const DotsSetup *setup, Sighting *sightings, Meter *meter) {
    for (int32_t x = 0; x < setup->base.grid->width; x++) {
        if (read_column(blocks, setup, x, sightings))
            blocks->blocks[blocks->block_count - 1].width++;
        else if (memory_reserve(blocks->memory, &blocks->blocks, &blocks->block_room,
                                blocks->block_count + 1, sizeof(Block)))
            blocks->blocks[blocks->block_count++] = (Block){.left = x, .width = 1};
        else
            return false;
        if (!meter_spend(meter, 0))
            return false;
    }
    return blocks->block_count > 1;
}

// Blocks that can do nothing are dropped.
static bool explore(Blocks *blocks, const DotsSetup *setup, Sighting *sightings, Paths *paths,
                    Meter *meter) {
    const size_t count = blocks->block_count;
    blocks->block_count = 0;
    for (size_t b = 0; b < count; b++) {
        Block *block = &blocks->blocks[blocks->block_count++];
        *block = blocks->blocks[b];
        int32_t bottom = INT32_MAX;
        int32_t top = 0;
        if (!survey(blocks, setup->base.grid, sightings, &bottom, &top) || !meter_spend(meter, 0) ||
            (top > 0 && !scripts_find(blocks, setup, bottom, top, paths, meter)))
            return false;
        blocks->block_count -= block->script_count == 0;
    }
    return true;
}

bool blocks_find(Blocks *blocks, const DotsSetup *setup, Meter *meter) {
    Memory *memory = meter->run->memory;
    const size_t symbols = (size_t)setup->symbols;
    *blocks = (Blocks){.memory = memory,
                       .can_wipe = memory_alloc(memory, symbols, sizeof(bool)),
                       .dots = memory_alloc(memory, symbols, sizeof(int32_t)),
                       .moves.memory = memory};
    Sighting *sightings = memory_alloc(memory, symbols, sizeof *sightings);
    Paths *paths = paths_new(setup, MOST_PATH_STEPS, memory);
    const bool found = blocks->can_wipe && blocks->dots && sightings && paths &&
                       cut(blocks, setup, sightings, meter) &&
                       explore(blocks, setup, sightings, paths, meter);
    memory_free(sightings);
    paths_free(paths);
    return found;
}
