#include "game/level/deal.h"

enum { MAX_TRIES = 100 };

static bool fits(const LevelBoard *board, Arrangement arrangement, int32_t index) {
    return !arrangement.fits || arrangement.fits(board, level_cell(board, index));
}

// ---- Dealing

static bool is_dealt(const LevelBoard *board, Cell cell) {
    return grid_features_at(board->setup->grid, cell).piece == HP_FEATURE_DEALT;
}

// Copies the grid, and leaves the cells that are to be dealt empty.
static void copy_grid(LevelBoard *board, Symbol wall) {
    const Grid *grid = board->setup->grid;
    for (int32_t index = 0; index < level_area(board); index++) {
        const Cell cell = level_cell(board, index);
        const Symbol symbol = *grid_at(grid, cell.x, cell.y);
        board->symbols[index] = symbol == wall ? LEVEL_WALL : symbol;
        board->features[index] = grid_features_at(grid, cell);
        if (is_dealt(board, cell))
            board->features[index].piece = HP_FEATURE_NONE;
    }
}

// Deals the cells in the order of a refill. Returns true if every colour fits.
static bool deal(LevelBoard *board, Arrangement arrangement) {
    bool all_fit = true;
    for (Cell cell = {0, 0}; cell.y < board->height; cell.y++) {
        for (cell.x = 0; cell.x < board->width; cell.x++) {
            const int32_t index = level_index(board, cell);
            bool has_fit = !is_dealt(board, cell);
            for (int tries = 0; !has_fit && tries < MAX_TRIES; tries++) {
                board->symbols[index] = refill_draw(&board->setup->refill, board->stream);
                has_fit = board->symbols[index] != SYMBOL_EMPTY && fits(board, arrangement, index);
            }
            all_fit &= has_fit;
        }
    }
    return all_fit;
}

void level_start(LevelBoard *board, Symbol wall, Arrangement arrangement) {
    const Setup *setup = board->setup;
    for (int32_t i = 0; i < setup->goal.quota_count; i++)
        board->to_collect[i] = setup->goal.quotas[i].count;
    const bool has_dealt_cells = setup->grid->feature_set & FEATURE_BIT(HP_FEATURE_DEALT);
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        copy_grid(board, wall);
        if (!has_dealt_cells || (deal(board, arrangement) && arrangement.has_move(board)))
            return;
    }
}

// ---- Shuffling

typedef struct {
    int32_t index; // The cell that the tile was lifted from.
    Symbol colour;
    uint8_t piece;
} LiftedTile;

typedef struct {
    LiftedTile *tiles; // They are in the order of their cells.
    int32_t *order;    // The cell of tiles[i] gets tiles[order[i]].
    int32_t count;
} Shuffle;

size_t level_shuffle_size(const Setup *setup) {
    return grid_area(setup->grid) * (sizeof(LiftedTile) + sizeof(int32_t));
}

static void place(LevelBoard *board, const Shuffle *shuffle, int32_t i, int32_t tile) {
    board->symbols[shuffle->tiles[i].index] = shuffle->tiles[tile].colour;
    board->features[shuffle->tiles[i].index].piece = shuffle->tiles[tile].piece;
}

// Gives each cell a random one of the tiles that are left, or else the next of them that fits.
static bool try_shuffle(LevelBoard *board, const Shuffle *shuffle, Arrangement arrangement,
                        Random *random) {
    for (int32_t i = 0; i < shuffle->count; i++)
        board->symbols[shuffle->tiles[i].index] = SYMBOL_EMPTY;
    for (int32_t i = 0; i < shuffle->count; i++) {
        const int32_t left = shuffle->count - i;
        const int32_t first = random_between(random, 0, left - 1);
        int32_t *chosen = NULL;
        for (int32_t tried = 0; !chosen && tried < left; tried++) {
            int32_t *tile = &shuffle->order[i + (first + tried) % left];
            place(board, shuffle, i, *tile);
            chosen = fits(board, arrangement, shuffle->tiles[i].index) ? tile : NULL;
        }
        if (!chosen)
            return false;
        const int32_t tile = *chosen;
        *chosen = shuffle->order[i];
        shuffle->order[i] = tile;
    }
    return arrangement.has_move(board);
}

static void tell_of_shuffle(LevelBoard *board, const Shuffle *shuffle) {
    const Cell followed = board->followed ? *board->followed : NO_CELL;
    for (int32_t i = 0; i < shuffle->count; i++) {
        const int32_t index = shuffle->tiles[i].index;
        const Cell from = level_cell(board, shuffle->tiles[shuffle->order[i]].index);
        if (board->followed && cell_equal(from, followed))
            *board->followed = level_cell(board, index);
        emit_event(board->sink, (Event){.kind = HP_EVENT_SHUFFLED,
                                        .symbol = board->symbols[index],
                                        .at = level_cell(board, index),
                                        .features = board->features[index]});
    }
    emit_event(board->sink, (Event){.kind = HP_EVENT_STEP_ENDED});
}

void level_shuffle(LevelBoard *board, Arrangement arrangement, void *working_space) {
    Shuffle shuffle = {.tiles = working_space};
    shuffle.order = (int32_t *)(shuffle.tiles + level_area(board));
    for (int32_t index = 0; index < level_area(board); index++) {
        if (board->symbols[index] <= 0)
            continue;
        shuffle.order[shuffle.count] = shuffle.count;
        shuffle.tiles[shuffle.count++] =
            (LiftedTile){index, board->symbols[index], board->features[index].piece};
    }
    Random random = refill_take_generator(&board->setup->refill, board->stream);
    for (int tries = 0; tries < MAX_TRIES; tries++) {
        if (try_shuffle(board, &shuffle, arrangement, &random)) {
            tell_of_shuffle(board, &shuffle);
            return;
        }
    }
    for (int32_t i = 0; i < shuffle.count; i++)
        place(board, &shuffle, i, i);
}
