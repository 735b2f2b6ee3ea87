// Reads Hidato's keys and its board into a setup, and refuses clues that cannot be right.
#include <assert.h>

#include "base/numeric.h"
#include "games/hidato/hidato.h"

// Writes what each of the grid's symbols stands for into `contents`, which comes zeroed.
static bool read_symbols(const Grid *grid, int32_t *contents, hp_error *error) {
    assert(contents[SYMBOL_EMPTY] == HIDATO_EMPTY);
    for (Symbol symbol = 1; symbol < grid->symbols.count; symbol++) {
        const Span name = span_of(symbols_name(&grid->symbols, symbol));
        int64_t number = HIDATO_HOLE;
        if (!span_is(name, "#") && !span_to_number(name, 1, INT64_MAX, &number))
            return fail_input(
                error, grid_first_line_with(grid, symbol),
                "found %s; expected a number from 1, . for a cell to fill, or # for a hole",
                quote(name).text);
        contents[symbol] = (int32_t)min_i64(number, INT32_MAX);
    }
    return true;
}

bool hidato_read_cells(const Grid *grid, int32_t *cells, hp_error *error) {
    int32_t *contents = memory_alloc(grid->memory, (size_t)grid->symbols.count, sizeof *contents);
    if (!contents)
        return fail_memory(error, grid->memory);
    const bool read = read_symbols(grid, contents, error);
    for (size_t i = 0; read && i < grid_area(grid); i++)
        cells[i] = contents[grid->cells[i]];
    memory_free(contents);
    return read;
}

// Refuses the first clue, in reading order, that is too high or is given twice. `places` is
// working space with an entry for each number.
static bool check_clues(const HidatoSetup *setup, int32_t *places, hp_error *error) {
    const Grid *grid = setup->base.grid;
    for (int32_t number = 1; number <= setup->last; number++)
        places[number] = HIDATO_NOWHERE;
    for (Cell cell = {0, grid->height - 1}; cell.y >= 0; cell.y--) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const int32_t clue = setup->clues[hidato_index(setup, cell)];
            if (clue <= HIDATO_EMPTY)
                continue;
            if (clue > setup->last)
                return fail_input(error, grid_line(grid, cell.y),
                                  "the clue %s at %d,%d is above %d, the number of cells",
                                  symbols_name(&grid->symbols, *grid_at(grid, cell.x, cell.y)),
                                  cell.x, cell.y, setup->last);
            if (places[clue] != HIDATO_NOWHERE) {
                const Cell first = hidato_cell(setup, places[clue]);
                return fail_input(error, grid_line(grid, cell.y),
                                  "the clue %d is given twice, at %d,%d and at %d,%d", clue,
                                  first.x, first.y, cell.x, cell.y);
            }
            places[clue] = hidato_index(setup, cell);
        }
    }
    return true;
}

static bool read_board(HidatoSetup *setup, hp_error *error) {
    const Grid *grid = setup->base.grid;
    if (!hidato_read_cells(grid, setup->clues, error))
        return false;
    for (size_t i = 0; i < grid_area(grid); i++)
        setup->last += setup->clues[i] != HIDATO_HOLE;
    if (setup->last == 0)
        return fail_input(error, grid_line(grid, 0),
                          "the board is all holes; expected a cell to fill");
    int32_t *places = memory_alloc(grid->memory, (size_t)setup->last + 1, sizeof *places);
    if (!places)
        return fail_memory(error, grid->memory);
    const bool valid = check_clues(setup, places, error);
    memory_free(places);
    return valid;
}

bool hidato_read_setup(Setup *base, const Keys *keys, Grid *grid, hp_error *error) {
    HidatoSetup *setup = (HidatoSetup *)base;
    int neighbours = NEIGHBOURS_KING;
    if (!keys_read_choice(keys, "neighbours", NEIGHBOURS_NAMES, &neighbours, error))
        return false;
    setup->neighbours = (Neighbours)neighbours;
    setup->width = grid->width;
    setup->height = grid->height;
    setup->clues = base->arrays = memory_alloc(grid->memory, grid_area(grid), sizeof(int32_t));
    if (!setup->clues)
        return fail_memory(error, grid->memory);
    if (!read_board(setup, error))
        return false;
    base->is_hexagonal = neighbours == NEIGHBOURS_HEX;
    const size_t places = (size_t)setup->last + 2; // There is one for each of 0 to N + 1.
    base->position_size = sizeof(HidatoPosition) + (grid_area(grid) + places) * sizeof(int32_t);
    return true;
}

// No board of colours has each of its numbers only once, with empty cells between them.
Fit hidato_rate_fit(const Setup *base) {
    const HidatoSetup *setup = hidato_setup(base);
    int32_t clues = 0;
    for (size_t i = 0; i < grid_area(base->grid); i++)
        clues += setup->clues[i] > HIDATO_EMPTY;
    return clues > 0 && clues < setup->last ? FIT_GOOD : FIT_POOR;
}
