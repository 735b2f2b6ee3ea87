#include "board/grid.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"
#include "format/layout/cell_table.h"

bool size_parse(Span text, Size *size) {
    const Span first = span_take_until(&text, span_contains(text, 'X') ? 'X' : 'x');
    int64_t width = 0;
    int64_t height = 0;
    if (!span_to_number(span_trim(first), 1, MOST_CELLS, &width) ||
        !span_to_number(span_trim(text), 1, MOST_CELLS / width, &height))
        return false;
    *size = (Size){(int32_t)width, (int32_t)height};
    return true;
}

Grid grid_new(Memory *memory) {
    return (Grid){.memory = memory, .symbols = symbols_new(memory)};
}

void grid_free(Grid *grid) {
    memory_free(grid->cells);
    memory_free(grid->line_of_row);
    symbols_free(&grid->symbols);
    *grid = grid_new(grid->memory);
}

bool grid_resize(Grid *grid, int64_t width, int64_t height, hp_error *error) {
    if (width > MOST_CELLS / max_i64(height, 1))
        return fail_input(error, 0,
                          "a board of %" PRId64 "x%" PRId64 " is too large; the limit is %d cells",
                          width, height, MOST_CELLS);
    memory_free(grid->cells);
    grid->width = (int32_t)width;
    grid->height = (int32_t)height;
    grid->cells = memory_alloc(grid->memory, grid_area(grid), sizeof *grid->cells);
    return grid->cells || fail_memory(error, grid->memory);
}

bool grid_add_top_rows(Grid *grid, int32_t height, hp_error *error) {
    Symbol *old = grid->cells;
    const size_t area = grid_area(grid);
    grid->cells = NULL;
    memory_free(grid->line_of_row);
    grid->line_of_row = NULL;
    const bool raised = grid_resize(grid, grid->width, height, error);
    if (raised && grid->cells)
        memcpy(grid->cells, old, area * sizeof *old);
    memory_free(old);
    return raised;
}

typedef Span (*TakeCell)(Span *rest);

static TakeCell splitter(Span row, const Size *size) {
    const bool one_cell = size && size->width == 1;
    return one_cell || span_count_words(row) > 1 ? span_take_word : cells_take_character;
}

static size_t count_cells(Span row, const Size *size) {
    const TakeCell take = splitter(row, size);
    size_t count = 0;
    while (take(&row).length > 0)
        count++;
    return count;
}

GridShape grid_shape_new(const Size *size, bool may_be_ragged, size_t line_before) {
    return (GridShape){size, may_be_ragged, size ? (size_t)size->width : 0, 0,
                       max_size(1, line_before)};
}

bool grid_shape_add(GridShape *shape, Span row, size_t cells, size_t line, hp_error *error) {
    const Size *size = shape->size;
    if (span_contains(row, ':'))
        return fail_input(error, line,
                          "%s stands inside a board; keys go above 'board:', and a line of "
                          "--- goes between puzzles",
                          quote(row).text);
    shape->width =
        shape->width == 0 || shape->may_be_ragged ? max_size(shape->width, cells) : shape->width;
    if (cells != shape->width && !shape->may_be_ragged)
        return fail_input(error, line, "this row has %zu cell%s; expected %zu, as %s", cells,
                          cells == 1 ? "" : "s", shape->width,
                          size ? "the size says" : "in the first row");
    if (size && shape->height == (size_t)size->height)
        return fail_input(error, line, "one row too many; the size says %zu", shape->height);
    shape->height++;
    shape->last_line = line;
    return true;
}

bool grid_take_shape(Grid *grid, const GridShape *shape, hp_error *error) {
    if (shape->height == 0 || shape->width == 0)
        return fail_input(error, shape->last_line, "the board has no rows; expected at least one");
    if (shape->size && shape->height < (size_t)shape->size->height)
        return fail_input(error, shape->last_line,
                          "the board ends after row %zu; the size says %d rows", shape->height,
                          shape->size->height);
    if (!grid_resize(grid, (int64_t)shape->width, (int64_t)shape->height, error))
        return false;
    grid->line_of_row = memory_alloc(grid->memory, shape->height, sizeof *grid->line_of_row);
    return grid->line_of_row || fail_memory(error, grid->memory);
}

bool grid_read(Grid *grid, Lines rows, const Size *size, hp_error *error) {
    GridShape shape = grid_shape_new(size, false, rows.number);
    Lines ahead = rows;
    for (Span row; lines_next(&ahead, &row);)
        if (!grid_shape_add(&shape, row, count_cells(row, size), ahead.number, error))
            return false;
    if (!grid_take_shape(grid, &shape, error))
        return false;
    Span row;
    for (int32_t y = grid->height - 1; lines_next(&rows, &row); y--) {
        grid->line_of_row[y] = rows.number;
        const TakeCell take = splitter(row, size);
        for (int32_t x = 0; x < grid->width; x++) {
            *grid_at(grid, x, y) = symbols_intern(&grid->symbols, take(&row));
            if (*grid_at(grid, x, y) == SYMBOL_NONE)
                return fail_memory(error, grid->memory);
        }
    }
    return true;
}

// Numbers are lined up. Names are not, since a few long ones would swell a huge board.
static size_t column_width(const Symbols *symbols) {
    size_t width = 0;
    for (Symbol symbol = 1; symbol < symbols->count; symbol++) {
        const char *name = symbols_name(symbols, symbol);
        if (is_letter(name[0]))
            return 0;
        width = max_size(width, strlen(name));
    }
    return width;
}

void grid_write(const Grid *grid, Text *text) {
    const size_t width = column_width(&grid->symbols);
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        for (int32_t x = 0; x < grid->width; x++) {
            const Span name = span_of(symbols_name(&grid->symbols, *grid_at(grid, x, y)));
            if (width > name.length)
                text_repeat(text, ' ', width - name.length);
            text_add_span(text, name);
            text_add(text, x + 1 < grid->width ? " " : "\n");
        }
    }
}

bool grid_number_colours(Grid *grid, int32_t count, hp_error *error) {
    for (int32_t colour = 1; colour <= count; colour++) {
        char name[16];
        snprintf(name, sizeof name, "%d", colour);
        if (symbols_intern(&grid->symbols, span_of(name)) == SYMBOL_NONE)
            return fail_memory(error, grid->memory);
    }
    return true;
}

bool grid_rename_cells(Grid *grid, CellRenamer *renamer, hp_error *error) {
    const Symbols *old = &grid->symbols;
    bool changes = false;
    for (Symbol symbol = 0; symbol < old->count && !changes; symbol++) {
        const Span name = span_of(symbols_name(old, symbol));
        changes = !span_equal(name, renamer->rename(renamer, name));
    }
    if (!changes)
        return true;
    Symbols fresh = symbols_new(grid->memory);
    Symbol *renamed = memory_alloc(grid->memory, (size_t)old->count, sizeof *renamed);
    bool good = renamed != NULL;
    for (Symbol symbol = 0; good && symbol < old->count; symbol++) {
        renamed[symbol] =
            symbols_intern(&fresh, renamer->rename(renamer, span_of(symbols_name(old, symbol))));
        good = renamed[symbol] != SYMBOL_NONE;
    }
    for (size_t i = 0; good && i < grid_area(grid); i++)
        grid->cells[i] = renamed[grid->cells[i]];
    symbols_free(good ? &grid->symbols : &fresh);
    grid->symbols = good ? fresh : grid->symbols;
    memory_free(renamed);
    return good || fail_memory(error, grid->memory);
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
        if (symbol != wall && !check_colour_name(name, 0, NULL))
            return check_colour_name(name, grid_first_line_with(grid, symbol), error);
    }
    return true;
}
