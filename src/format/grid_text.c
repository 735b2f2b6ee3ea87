#include "format/grid_text.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"

static_assert(MAX_CELLS == 268435456, "SIZE_EXPECTED states this limit");

bool size_parse(Span text, Size *size) {
    const Span first = span_take_until(&text, span_contains(text, 'X') ? 'X' : 'x');
    int64_t width = 0;
    int64_t height = 0;
    if (!span_to_number(span_trim(first), 1, MAX_CELLS, &width) ||
        !span_to_number(span_trim(text), 1, MAX_CELLS / width, &height))
        return false;
    *size = (Size){.width = (int32_t)width, .height = (int32_t)height};
    return true;
}

// Removes the next cell from the front of a row, and returns it. It is empty if none is left.
typedef Span (*CellReader)(Span *rest);

// A row without blanks has one cell for each character, unless the board is stated to be one cell
// wide.
static CellReader cell_reader_for(Span row, const Size *size) {
    const bool one_cell = size && size->width == 1;
    span_take_word(&row);
    return one_cell || span_take_word(&row).length > 0 ? span_take_word : span_take_character;
}

static size_t count_cells(Span row, const Size *size, StopCheck *stop_check) {
    const CellReader take_cell = cell_reader_for(row, size);
    size_t count = 0;
    while (take_cell(&row).length > 0 && stop_check_step(stop_check))
        count++;
    return count;
}

GridShape grid_shape_new(const Size *size, bool may_be_ragged, size_t line_before) {
    assert(!(size && may_be_ragged));
    return (GridShape){.size = size,
                       .may_be_ragged = may_be_ragged,
                       .width = size ? (size_t)size->width : 0,
                       .last_line = max_size(1, line_before)};
}

bool grid_shape_add(GridShape *shape, Span row, size_t cells, size_t line, hp_error *error) {
    const Size *size = shape->size;
    if (span_contains(row, ':'))
        return fail_input(error, line,
                          "%s stands inside a board; keys go above 'board:', and a line of "
                          "--- goes between puzzles",
                          quote(row).text);
    if (shape->width == 0 || shape->may_be_ragged)
        shape->width = max_size(shape->width, cells);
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
    assert(!grid->line_of_row);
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
    // The first pass only measures, and the second reads the cells straight into the grid.
    GridShape shape = grid_shape_new(size, false, rows.number);
    Lines ahead = rows;
    for (Span row; lines_next(&ahead, &row);) {
        const size_t cells = count_cells(row, size, grid->stop_check);
        if (!stop_check_step(grid->stop_check))
            return fail_stopped_reading(error);
        if (!grid_shape_add(&shape, row, cells, ahead.number, error))
            return false;
    }
    if (!grid_take_shape(grid, &shape, error))
        return false;
    Span row;
    for (int32_t y = grid->height - 1; lines_next(&rows, &row); y--) {
        assert(y >= 0);
        grid->line_of_row[y] = rows.number;
        const CellReader take_cell = cell_reader_for(row, size);
        for (int32_t x = 0; x < grid->width; x++)
            if (!grid_name_cell(grid, (Cell){x, y}, take_cell(&row), error))
                return false;
    }
    return true;
}

// Returns the width to which every cell is padded. Numbers are lined up in columns. If any name
// starts with a letter the result is 0, because padding to a long name would swell a huge board.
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

static void write_cell(const Grid *grid, Cell cell, Text *text) {
    features_write_cell(symbols_name(&grid->symbols, *grid_at(grid, cell.x, cell.y)),
                        grid_features_at(grid, cell), text);
}

static size_t cell_length(const Grid *grid, Cell cell) {
    Text counter = text_in_buffer(NULL, 0);
    write_cell(grid, cell, &counter);
    return counter.length;
}

// Cells with features differ much in length, so they are lined up on the left.
static void write_with_features(const Grid *grid, Text *text) {
    size_t width = 0;
    for (Cell cell = {0, 0}; cell.y < grid->height; cell.y++)
        for (cell.x = 0; cell.x < grid->width; cell.x++)
            width = max_size(width, cell_length(grid, cell));
    for (Cell cell = {0, grid->height - 1}; cell.y >= 0; cell.y--) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            write_cell(grid, cell, text);
            if (cell.x + 1 < grid->width)
                text_repeat(text, ' ', width + 1 - cell_length(grid, cell));
        }
        text_add(text, "\n");
    }
}

void grid_write(const Grid *grid, Text *text) {
    if (grid->features) {
        write_with_features(grid, text);
        return;
    }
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
