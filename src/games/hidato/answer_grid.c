// Reads an answer that is written as the filled grid, whole or in part, and not as a list of moves.
// Each number of the grid becomes a move, from the lowest number up, and the referee judges those.
#include "games/hidato/hidato.h"

// Returns false for a key and for a comment. A row may start with # too, since that is a hole, so
// such a line of the file is a comment only if it holds anything but cells.
static bool is_row(Span line) {
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.start[i];
        const bool may_be_in_row = is_digit(c) || is_blank(c) || c == '#' || c == '.';
        if (c == ':' || (line.start[0] == '#' && !may_be_in_row))
            return false;
    }
    return true;
}

// Copies the rows, and leaves the other lines of the file blank, so that errors name the right one.
// Returns false if the text is not a plain grid, because it has no row or has the punctuation of
// moves.
static bool copy_rows(Lines lines, Text *rows) {
    bool has_row = false;
    size_t line_being_written = lines.number + 1;
    for (Span line; lines_next(&lines, &line);) {
        if (!is_row(line))
            continue;
        for (const char *mark = ",=;(["; *mark; mark++)
            if (span_contains(line, *mark))
                return false;
        text_repeat(rows, '\n', lines.number - line_being_written);
        text_add_span(rows, line);
        line_being_written = lines.number;
        has_row |= !span_is(line, "#"); // A lone # may be an empty comment.
    }
    return has_row;
}

// Copies a row such as "1,,3" or "1, null, 3" as a plain one. Returns false unless it has this many
// cells. In "1,1, 2,2" the blanks show that the commas are of two kinds, so that is no row.
static bool copy_cells(Span row, char separator, int32_t width, Text *rows) {
    size_t padded = 0;
    for (int32_t x = 0; x < width; x++) {
        if (x < width - 1 && !span_contains(row, separator))
            return false;
        const Span typed = span_take_until(&row, separator);
        const Span cell = span_trim(typed);
        const bool is_number = span_to_unsigned(cell, &(uint64_t){0});
        if (!is_number && cell.length > 0 && !span_is_among(cell, ". # null none"))
            return false;
        padded += x > 0 && span_blank_length(typed) > 0;
        text_add_span(rows, is_number ? cell : span_of("."));
        text_add(rows, x < width - 1 ? " " : "\n");
    }
    return span_trim(row).length == 0 && (padded == 0 || padded == (size_t)width - 1);
}

// Does what copy_rows does, for a spreadsheet's file or a list of lists that has the board's size.
// Rows of fewer than three cells look like moves, and are left to be read as those.
static bool copy_separated_rows(const HidatoSetup *setup, Lines lines, Text *rows) {
    const char separator = span_contains(lines.rest, ';') ? ';' : ',';
    int32_t height = 0;
    for (Span line; setup->width >= 3 && lines_next(&lines, &line);) {
        while (line.length > 0) {
            Span row = span_take_until(&line, ']');
            const bool is_list = span_contains(row, '[');
            while (span_contains(row, '['))
                span_take_until(&row, '[');
            if (row.length == 0 || (!is_list && span_is(span_trim(row), ",")))
                continue;
            if (++height > setup->height || !copy_cells(row, separator, setup->width, rows))
                return false;
        }
    }
    return height == setup->height;
}

typedef struct {
    int32_t number;
    Cell cell;
} WrittenNumber;

// Orders by number. A number that is written twice comes in reading order.
static int compare_written_numbers(const void *first, const void *second) {
    const WrittenNumber *a = first;
    const WrittenNumber *b = second;
    if (a->number != b->number)
        return a->number < b->number ? -1 : 1;
    return a->cell.y != b->cell.y ? b->cell.y - a->cell.y : a->cell.x - b->cell.x;
}

// Adds a move for each number in `cells`. `sorted` is working space with an entry for each cell.
static bool add_moves(const HidatoSetup *setup, const int32_t *cells, WrittenNumber *sorted,
                      MoveList *moves, hp_error *error) {
    size_t count = 0;
    for (int32_t index = 0; index < setup->width * setup->height; index++)
        if (cells[index] > HIDATO_EMPTY)
            sorted[count++] =
                (WrittenNumber){.number = cells[index], .cell = hidato_cell(setup, index)};
    qsort(sorted, count, sizeof *sorted, compare_written_numbers);
    for (size_t i = 0; i < count; i++)
        if (!moves_add(moves, (Move){&sorted[i].cell, 1, sorted[i].number}))
            return fail_memory(error, moves->memory);
    return true;
}

// Reads the rows as a grid of the puzzle's size, and adds its moves.
static bool read_rows(const HidatoSetup *setup, Lines rows, MoveList *moves, hp_error *error) {
    const size_t area = grid_area(setup->base.grid);
    Grid grid = grid_new(moves->memory);
    int32_t *cells = memory_alloc(moves->memory, area, sizeof *cells);
    WrittenNumber *sorted = memory_alloc(moves->memory, area, sizeof *sorted);
    bool read = false;
    if (!cells || !sorted)
        fail_memory(error, moves->memory);
    else
        read = grid_read(&grid, rows, &(Size){setup->width, setup->height}, error) &&
               hidato_read_cells(&grid, cells, error) &&
               add_moves(setup, cells, sorted, moves, error);
    memory_free(cells);
    memory_free(sorted);
    grid_free(&grid);
    return read;
}

static bool read_answer_grid(const Setup *base, Lines lines, MoveList *moves, bool *is_grid,
                             hp_error *error) {
    Text rows = {.memory = moves->memory};
    bool read = true;
    *is_grid = copy_rows(lines, &rows);
    if (!*is_grid) {
        text_free(&rows);
        *is_grid = copy_separated_rows(hidato_setup(base), lines, &rows);
    }
    if (*is_grid && rows.failed)
        read = fail_memory(error, moves->memory);
    else if (*is_grid)
        read = read_rows(hidato_setup(base), (Lines){text_span(&rows), lines.number}, moves, error);
    text_free(&rows);
    return read;
}

const AnswerGrid HIDATO_ANSWER_GRID = {.read = read_answer_grid};
