// Reads Hidato's boards, and filled grids as answers.
#include "base/numeric.h"
#include "games/hidato/hidato.h"

// What each of the grid's symbols stands for. A number may still be above the last.
static bool read_symbols(const Grid *grid, int32_t *values, hp_error *error) {
    for (Symbol symbol = 1; symbol < grid->symbols.count; symbol++) {
        const Span name = span_of(symbols_name(&grid->symbols, symbol));
        int64_t number = HOLE;
        if (!span_is(name, "#") && !span_to_number(name, 1, INT64_MAX, &number))
            return fail_input(
                error, grid_first_line_with(grid, symbol),
                "found %s; expected a number from 1, . for a cell to fill, or # for a hole",
                quote(name).text);
        values[symbol] = (int32_t)min_i64(number, INT32_MAX);
    }
    return true;
}

static bool read_cells(const Grid *grid, int32_t *cells, hp_error *error) {
    int32_t *values = memory_alloc(grid->memory, (size_t)grid->symbols.count, sizeof *values);
    const bool read = values ? read_symbols(grid, values, error) : fail_memory(error, grid->memory);
    for (size_t i = 0; read && i < grid_area(grid); i++)
        cells[i] = values[grid->cells[i]];
    memory_free(values);
    return read;
}

// `places` is zeroed, and gets one more than the index of each clue.
static bool check_clues(const HidatoSetup *setup, int32_t *places, hp_error *error) {
    const Grid *grid = setup->base.grid;
    for (Cell cell = {0, grid->height - 1}; cell.y >= 0; cell.y--) {
        for (cell.x = 0; cell.x < grid->width; cell.x++) {
            const int32_t clue = setup->clues[hidato_index(setup, cell)];
            if (clue > setup->last)
                return fail_input(error, grid_line(grid, cell.y),
                                  "the clue %s at %d,%d is above %d, the number of cells",
                                  symbols_name(&grid->symbols, *grid_at(grid, cell.x, cell.y)),
                                  cell.x, cell.y, setup->last);
            if (clue <= EMPTY)
                continue;
            const Cell first = hidato_cell(setup, max_i32(places[clue] - 1, 0));
            if (places[clue] > 0)
                return fail_input(error, grid_line(grid, cell.y),
                                  "the clue %d is given twice, at %d,%d and at %d,%d", clue,
                                  first.x, first.y, cell.x, cell.y);
            places[clue] = hidato_index(setup, cell) + 1;
        }
    }
    return true;
}

static bool read_board(HidatoSetup *setup, hp_error *error) {
    const Grid *grid = setup->base.grid;
    if (!read_cells(grid, setup->clues, error))
        return false;
    for (size_t i = 0; i < grid_area(grid); i++)
        setup->last += setup->clues[i] != HOLE;
    if (setup->last == 0)
        return fail_input(error, grid_line(grid, 0),
                          "the board is all holes; expected a cell to fill");
    int32_t *places = memory_alloc(grid->memory, (size_t)setup->last + 1, sizeof *places);
    const bool read = places ? check_clues(setup, places, error) : fail_memory(error, grid->memory);
    memory_free(places);
    return read;
}

bool hidato_read(Setup *base, const Keys *keys, Grid *grid, hp_error *error) {
    HidatoSetup *setup = (HidatoSetup *)base;
    int neighbours = NEIGHBOURS_KING;
    if (!keys_read_choice(keys, "neighbours", NEIGHBOUR_RULES, &neighbours, error))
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
    base->position_size =
        sizeof(HidatoPosition) + (grid_area(grid) + (size_t)setup->last + 2) * sizeof(int32_t);
    return true;
}

// A row may start with # too. It is a comment if anything but cells follows.
static bool is_row(Span line) {
    for (size_t i = 0; i < line.length; i++)
        if (line.start[i] == ':' ||
            (line.start[0] == '#' && !is_digit(line.start[i]) && !is_blank(line.start[i]) &&
             line.start[i] != '#' && line.start[i] != '.'))
            return false;
    return true;
}

// Keeps the rows on their lines. False if there is none, or if one holds a move.
static bool gather_rows(Lines lines, Text *rows) {
    bool any = false;
    size_t line_at = lines.number + 1;
    for (Span line; lines_next(&lines, &line);) {
        if (!is_row(line))
            continue;
        if (span_contains(line, ',') || span_contains(line, '='))
            return false;
        text_repeat(rows, '\n', lines.number - line_at);
        text_add_span(rows, line);
        line_at = lines.number;
        any |= !span_is(line, "#");
    }
    return any;
}

typedef struct {
    int32_t number;
    Cell cell;
} Entry;

static int compare_entries(const void *first, const void *second) {
    const Entry *a = first;
    const Entry *b = second;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return a->cell.y != b->cell.y ? b->cell.y - a->cell.y : a->cell.x - b->cell.x;
}

static bool add_entries(const Grid *grid, const int32_t *cells, Entry *entries, MoveList *moves) {
    size_t count = 0;
    for (int32_t i = 0; i < grid->width * grid->height; i++)
        if (cells[i] > EMPTY)
            entries[count++] = (Entry){cells[i], {i % grid->width, i / grid->width}};
    qsort(entries, count, sizeof *entries, compare_entries);
    for (size_t i = 0; i < count; i++)
        if (!moves_add(moves, (Move){&entries[i].cell, 1, entries[i].number}))
            return false;
    return true;
}

// The grid's numbers become moves, from the lowest.
bool hidato_read_answer_grid(const Setup *base, Lines lines, MoveList *moves, bool *is_grid,
                             hp_error *error) {
    Text rows = {.memory = moves->memory};
    Grid grid = grid_new(moves->memory);
    *is_grid = gather_rows(lines, &rows);
    int32_t *cells =
        *is_grid ? memory_alloc(moves->memory, grid_area(base->grid), sizeof *cells) : NULL;
    Entry *entries =
        *is_grid ? memory_alloc(moves->memory, grid_area(base->grid), sizeof *entries) : NULL;
    bool read =
        !*is_grid || (cells && entries && !rows.failed) || fail_memory(error, moves->memory);
    if (read && *is_grid)
        read = grid_read(&grid, (Lines){text_span(&rows), lines.number},
                         &(Size){base->grid->width, base->grid->height}, error) &&
               read_cells(&grid, cells, error) &&
               (add_entries(&grid, cells, entries, moves) || fail_memory(error, moves->memory));
    memory_free(cells);
    memory_free(entries);
    grid_free(&grid);
    text_free(&rows);
    return read;
}
