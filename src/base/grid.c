#include "base/grid.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"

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

bool grid_raise(Grid *grid, int32_t height, hp_error *error) {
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

// A malformed byte counts as a character, and is refused later with the other bad names.
static Span take_character(Span *rest) {
    const Span taken = {rest->start,
                        rest->length ? max_size(1, span_printable_character(*rest)) : 0};
    *rest = span_after(*rest, taken.length);
    return taken;
}

typedef Span (*TakeCell)(Span *rest);

static TakeCell splitter(Span row, const Size *size) {
    const bool one_cell = size && size->width == 1;
    return one_cell || span_count_words(row) > 1 ? span_take_word : take_character;
}

static size_t count_cells(Span row, const Size *size) {
    const TakeCell take = splitter(row, size);
    size_t count = 0;
    while (take(&row).length > 0)
        count++;
    return count;
}

// Checks the shape before anything is allocated.
static bool measure(Lines rows, const Size *size, size_t *width, size_t *height, hp_error *error) {
    *width = size ? (size_t)size->width : 0;
    *height = 0;
    size_t last_line = max_size(1, rows.number);
    for (Span row; lines_next(&rows, &row); ++*height, last_line = rows.number) {
        if (span_contains(row, ':'))
            return fail_input(error, rows.number,
                              "%s stands inside a board; keys go above 'board:', and a line of "
                              "--- goes between puzzles",
                              quote(row).text);
        if (span_contains(row, ','))
            return fail_input(error, rows.number,
                              "this row has commas; expected blanks or nothing between cells");
        const size_t cells = count_cells(row, size);
        *width = *width ? *width : cells;
        if (cells != *width)
            return fail_input(error, rows.number, "this row has %zu cell%s; expected %zu, as %s",
                              cells, cells == 1 ? "" : "s", *width,
                              size ? "the size says" : "in the first row");
        if (size && *height == (size_t)size->height)
            return fail_input(error, rows.number, "one row too many; the size says %zu", *height);
    }
    if (*height == 0)
        return fail_input(error, last_line, "the board has no rows; expected at least one");
    if (size && *height < (size_t)size->height)
        return fail_input(error, last_line, "the board ends after row %zu; the size says %d rows",
                          *height, size->height);
    return true;
}

bool grid_read(Grid *grid, Lines rows, const Size *size, hp_error *error) {
    size_t width = 0;
    size_t height = 0;
    if (!measure(rows, size, &width, &height, error) ||
        !grid_resize(grid, (int64_t)width, (int64_t)height, error))
        return false;
    grid->line_of_row = memory_alloc(grid->memory, height, sizeof *grid->line_of_row);
    if (!grid->line_of_row)
        return fail_memory(error, grid->memory);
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
