#include "board/grid.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"

size_t grid_count_filled_cells(const Grid *grid) {
    size_t filled = 0;
    for (size_t i = 0; i < grid_area(grid); i++)
        filled += grid->cells[i] != SYMBOL_EMPTY;
    return filled;
}

int64_t grid_count_feature(const Grid *grid, hp_feature feature) {
    int64_t count = 0;
    for (size_t i = 0; grid->features && i < grid_area(grid); i++)
        count += features_count(grid->features[i], feature);
    return count;
}

Grid grid_new(Memory *memory) {
    return (Grid){.memory = memory, .symbols = symbols_new(memory)};
}

void grid_free(Grid *grid) {
    memory_free(grid->cells);
    memory_free(grid->features);
    memory_free(grid->line_of_row);
    symbols_free(&grid->symbols);
    *grid = grid_new(grid->memory);
}

bool grid_resize(Grid *grid, int64_t width, int64_t height, hp_error *error) {
    assert(width >= 0 && height >= 0 && !grid->features);
    if (width > MAX_CELLS / max_i64(height, 1))
        return fail_input(error, 0,
                          "a board of %" PRId64 "x%" PRId64 " is too large; the limit is %d cells",
                          width, height, MAX_CELLS);
    memory_free(grid->cells);
    grid->width = (int32_t)width;
    grid->height = (int32_t)height;
    grid->cells = memory_alloc(grid->memory, grid_area(grid), sizeof *grid->cells);
    return grid->cells || fail_memory(error, grid->memory);
}

bool grid_add_features(Grid *grid, hp_error *error) {
    assert(!grid->features);
    grid->features = memory_alloc(grid->memory, grid_area(grid), sizeof *grid->features);
    return grid->features || fail_memory(error, grid->memory);
}

bool grid_name_cell(Grid *grid, Cell cell, Span name, hp_error *error) {
    if (!stop_check_step(grid->stop_check))
        return fail_stopped_reading(error);
    Symbol *symbol = grid_at(grid, cell.x, cell.y);
    *symbol = symbols_intern(&grid->symbols, name);
    return *symbol != SYMBOL_NONE || fail_memory(error, grid->memory);
}

bool grid_add_top_rows(Grid *grid, int32_t height, hp_error *error) {
    assert(height >= grid->height);
    // The rows are stored from the bottom, so the old cells are the start of the new ones.
    Symbol *old = grid->cells;
    const size_t area = grid_area(grid);
    grid->cells = NULL;
    memory_free(grid->line_of_row);
    grid->line_of_row = NULL;
    const bool resized = grid_resize(grid, grid->width, height, error);
    if (resized && grid->cells)
        memcpy(grid->cells, old, area * sizeof *old);
    memory_free(old);
    return resized;
}

bool grid_number_colours(Grid *grid, int32_t count, hp_error *error) {
    for (int32_t colour = 1; colour <= count; colour++) {
        char name[16];
        snprintf(name, sizeof name, "%d", colour);
        const Symbol symbol = symbols_intern(&grid->symbols, span_of(name));
        if (symbol == SYMBOL_NONE)
            return fail_memory(error, grid->memory);
        assert(symbol == colour);
    }
    return true;
}

static bool renames_any(const Symbols *symbols, CellRenamer *renamer) {
    for (Symbol symbol = 0; symbol < symbols->count; symbol++) {
        const Span name = span_of(symbols_name(symbols, symbol));
        if (!span_equal(name, renamer->rename(renamer, name)))
            return true;
    }
    return false;
}

// Adds the new name of each old symbol to `renamed`, and writes its number there to `new_symbol`.
// Returns false if memory ran out.
static bool rename_symbols(const Symbols *old, CellRenamer *renamer, Symbols *renamed,
                           Symbol *new_symbol) {
    for (Symbol symbol = 0; symbol < old->count; symbol++) {
        const Span name = renamer->rename(renamer, span_of(symbols_name(old, symbol)));
        new_symbol[symbol] = symbols_intern(renamed, name);
        if (new_symbol[symbol] == SYMBOL_NONE)
            return false;
    }
    return true;
}

bool grid_rename_cells(Grid *grid, CellRenamer *renamer, hp_error *error) {
    // Usually nothing changes, and then a huge board need not be rewritten.
    if (!renames_any(&grid->symbols, renamer))
        return true;
    Symbols renamed = symbols_new(grid->memory);
    Symbol *new_symbol =
        memory_alloc(grid->memory, (size_t)grid->symbols.count, sizeof *new_symbol);
    if (!new_symbol || !rename_symbols(&grid->symbols, renamer, &renamed, new_symbol)) {
        symbols_free(&renamed);
        memory_free(new_symbol);
        return fail_memory(error, grid->memory);
    }
    for (size_t i = 0; i < grid_area(grid); i++) {
        assert(grid->cells[i] >= 0 && grid->cells[i] < grid->symbols.count);
        grid->cells[i] = new_symbol[grid->cells[i]];
    }
    symbols_free(&grid->symbols);
    grid->symbols = renamed;
    memory_free(new_symbol);
    return true;
}

size_t grid_first_line_with(const Grid *grid, Symbol symbol) {
    for (int32_t y = grid->height - 1; y >= 0; y--)
        for (int32_t x = 0; x < grid->width; x++)
            if (*grid_at(grid, x, y) == symbol)
                return grid_line(grid, y);
    return 0;
}

bool grid_check_colours(const Grid *grid, Symbol wall, hp_error *error) {
    for (Symbol symbol = 1; symbol < grid->symbols.count; symbol++) {
        const Span name = span_of(symbols_name(&grid->symbols, symbol));
        // Finding the line of the file takes a pass over the board, so only a bad name pays for it.
        if (symbol != wall && !check_colour_name(name, 0, NULL))
            return check_colour_name(name, grid_first_line_with(grid, symbol), error);
    }
    return true;
}
