// The bound that a certificate of Tetris may use. docs/certificates.md proves it.
#include "base/numeric.h"
#include "games/tetris/solver/prune.h"

// Returns how many other pieces must be played before an I can be.
static int64_t count_pieces_before_i(const PlainPosition *plain) {
    const TetrisSetup *setup = tetris_setup(plain->setup);
    const Facts *facts = &plain->facts;
    const Symbol wanted = setup->piece_symbols[PIECE_I];
    if (facts->held == wanted)
        return 0;
    size_t index = 0;
    while (index < facts->queue_length && facts->queue[index] != wanted)
        index++;
    const int64_t before = (int64_t)index + (facts->held != SYMBOL_EMPTY);
    return index < facts->queue_length ? max_i64(before - setup->has_hold, 0) : before;
}

// Writes every row of the board into the scratch. Returns the height of the stack, and sets
// `has_gap` if an empty row lies under a filled one.
static int32_t read_rows(const PlainPosition *plain, bool *has_gap) {
    const Grid *grid = plain->setup->grid;
    RowBits *rows = (RowBits *)plain->scratch;
    const Symbol *cell = plain->cells;
    int32_t height = 0;
    *has_gap = false;
    for (int32_t y = 0; y < grid->height; y++) {
        rows[y] = 0;
        for (int32_t x = 0; x < grid->width; x++)
            rows[y] |= (RowBits)(*cell++ != SYMBOL_EMPTY) << x;
        *has_gap |= rows[y] != 0 && height < y;
        height = rows[y] != 0 ? y + 1 : height;
    }
    return height;
}

int64_t tetris_bound_moves(const PlainPosition *plain) {
    const TetrisSetup *setup = tetris_setup(plain->setup);
    const bool has_any_lines = setup->lines == TETRIS_ANY_LINES;
    if (setup->width > STACK_MOST_COLUMNS)
        return 1;
    bool has_gap = false;
    const int32_t height = read_rows(plain, &has_gap);
    if (has_gap && has_any_lines)
        return 1;
    const StackRules rules = {.width = setup->width,
                              .soft_drop = setup->soft_drop,
                              .full_row = ((RowBits)1 << setup->width) - 1};
    const int64_t most = (int64_t)plain->facts.queue_length + (plain->facts.held != SYMBOL_EMPTY);
    const int64_t before_i = count_pieces_before_i(plain);
    for (int64_t pieces = 1; pieces <= most; pieces++) {
        const int64_t cells = plain->facts.tiles_left + PIECE_CELLS * pieces;
        const int64_t lines = cells / setup->width;
        if (cells % setup->width != 0 || lines < height ||
            (!has_any_lines && lines != tetris_rows_in_play(setup, plain->position)))
            continue;
        if (lines > setup->height)
            return pieces;
        const TetrisStack stack = {(RowBits *)plain->scratch, (int32_t)lines};
        if (prune_stack(&rules, stack, min_i64(pieces, before_i)) != PRUNE_EVERYTHING)
            return pieces;
    }
    return UNBOUNDED;
}
