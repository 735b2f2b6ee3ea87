// Reads an answer that is written as the filled grid, whole or in part, and not as a list of moves.
// Each number of the grid becomes a move, from the lowest number up, and the referee judges those.
#include "format/layout/guess_layout.h"
#include "format/layout/layout.h"
#include "games/hidato/guess_marks.h"
#include "games/hidato/hidato.h"
#include "text/missing_value.h"

// ---- Finding the grid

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

// Returns true if the first line starts as a list of moves does, with a cell such as "3,4" or with
// a heading such as "n,x,y". Such a list may have the size of the board by chance.
static bool starts_with_move(Lines lines) {
    Span line = {0};
    while (lines_next(&lines, &line) && !is_row(line)) {
    }
    Span rest = line;
    Span y = span_take_word(&rest);
    const Span x = span_take_until(&y, ',');
    return (span_to_unsigned(x, &(uint64_t){0}) && span_to_unsigned(y, &(uint64_t){0})) ||
           span_contains(line, '=') ||
           (line.length > 1 && to_lower(line.start[line.length - 1]) == 'y' &&
            !is_letter(line.start[line.length - 2]));
}

// The answer only says which numbers are written, so every mark for no number becomes a dot.
static Span plain_name(CellRenamer *renamer, Span name) {
    (void)renamer;
    const bool is_mark = span_is(name, MARK_BLANK) || span_is(name, MARK_MISSING) ||
                         is_missing_value(name) ||
                         span_is_among(name, "_ " HIDATO_EMPTY_MARKS " " HIDATO_HOLE_MARKS);
    return is_mark ? span_of(".") : name;
}

// Reads a grid of the puzzle's size in any layout that a board may have, such as CSV or lists.
static bool read_any_layout(const HidatoSetup *setup, Lines lines, Grid *grid, hp_error *error) {
    PuzzleSpec spec = spec_new(grid->memory);
    const bool read =
        keys_printf(&spec.keys, error, "size", "%dx%d", setup->width, setup->height) &&
        (setup->neighbours != NEIGHBOURS_HEX ||
         keys_printf(&spec.keys, error, "neighbours", "hex")) &&
        spec_read_board(&spec, lines, &setup->base.game->syntax, error) &&
        grid_rename_cells(&spec.grid, &(CellRenamer){plain_name}, error);
    grid_free(grid);
    *grid = spec.grid;
    spec.grid = grid_new(grid->memory);
    spec_free(&spec);
    return read;
}

// Returns true if the cells have every clue in its place, or a number wherever one belongs. Without
// that, a layout that was guessed may as well be a list of moves, or have its cells shifted.
static bool fits_puzzle(const HidatoSetup *setup, const int32_t *cells) {
    bool has_clues = true;
    bool is_full = true;
    for (int32_t index = 0; index < setup->width * setup->height; index++) {
        has_clues &= setup->clues[index] <= HIDATO_EMPTY || cells[index] == setup->clues[index];
        is_full &= (setup->clues[index] == HIDATO_HOLE) == (cells[index] <= HIDATO_EMPTY);
    }
    return has_clues || is_full;
}

// Returns true if every row has two words, as the cell "3 4" has.
static bool are_pairs(Lines rows) {
    for (Span row; lines_next(&rows, &row);)
        if (span_count_words(row) != 2)
            return false;
    return true;
}

// Fills `cells` if the text is a grid. If it is plain rows that do not fit, that is an error. Any
// other text is left to be read as moves.
static bool read_cells(const HidatoSetup *setup, Lines lines, Grid *grid, int32_t *cells,
                       bool *is_grid, hp_error *error) {
    Text text = {.memory = grid->memory};
    const bool is_plain = copy_rows(lines, &text);
    if (text.failed) {
        text_free(&text);
        return fail_memory(error, grid->memory);
    }
    const Lines rows = {text_span(&text), lines.number};
    const bool may_be_moves = !is_plain || are_pairs(rows);
    hp_error failure = {.code = HP_BAD_INPUT};
    *is_grid = is_plain && grid_read(grid, rows, &(Size){setup->width, setup->height}, &failure) &&
               hidato_read_cells(grid, cells, &failure);
    text_free(&text);
    // Rows of fewer than three cells look like moves, and are left to be read as those.
    if (!*is_grid && failure.code == HP_BAD_INPUT && setup->width > 2 && !starts_with_move(lines)) {
        hp_error other = {.code = HP_BAD_INPUT};
        *is_grid = read_any_layout(setup, lines, grid, &other) &&
                   hidato_read_cells(grid, cells, &other) && fits_puzzle(setup, cells);
        failure = other.code == HP_BAD_INPUT ? failure : other;
    }
    if (*is_grid || (may_be_moves && failure.code == HP_BAD_INPUT))
        return true;
    if (error)
        *error = failure;
    return false;
}

// ---- Making the moves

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

// Adds a move for each number in `cells`.
static bool add_moves(const HidatoSetup *setup, const int32_t *cells, MoveList *moves,
                      hp_error *error) {
    WrittenNumber *sorted =
        memory_alloc(moves->memory, grid_area(setup->base.grid), sizeof *sorted);
    if (!sorted)
        return fail_memory(error, moves->memory);
    size_t count = 0;
    for (int32_t index = 0; index < setup->width * setup->height; index++)
        if (cells[index] > HIDATO_EMPTY)
            sorted[count++] =
                (WrittenNumber){.number = cells[index], .cell = hidato_cell(setup, index)};
    qsort(sorted, count, sizeof *sorted, compare_written_numbers);
    bool added = true;
    for (size_t i = 0; added && i < count; i++)
        added = moves_add(moves, (Move){&sorted[i].cell, 1, sorted[i].number});
    memory_free(sorted);
    return added || fail_memory(error, moves->memory);
}

static bool read_answer_grid(const Setup *base, Lines lines, MoveList *moves, bool *is_grid,
                             hp_error *error) {
    const HidatoSetup *setup = hidato_setup(base);
    int32_t *cells = memory_alloc(moves->memory, grid_area(base->grid), sizeof *cells);
    if (!cells)
        return fail_memory(error, moves->memory);
    Grid grid = grid_new(moves->memory);
    const bool read = read_cells(setup, lines, &grid, cells, is_grid, error) &&
                      (!*is_grid || add_moves(setup, cells, moves, error));
    grid_free(&grid);
    memory_free(cells);
    return read;
}

const AnswerGrid HIDATO_ANSWER_GRID = {.read = read_answer_grid};
