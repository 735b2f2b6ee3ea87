// Reads the field files of solution-finder. The first line is the number of lines to clear. The
// rows follow, with 10 cells each. An empty cell is _ or a blank, any other character is a filled
// one, and a # starts a comment:
//
//     2            # Two lines.
//     XXXXXX____
//     XXXXXX____
//
// People also write such a file with the marks of our own boards, in which # is a filled cell.
//
// The file of a shape starts with its height. A * is a cell to fill, and a . or a + one that may
// be.
#include "base/numeric.h"
#include "games/tetris/formats/formats.h"
#include "games/tetris/formats/fumen_codec.h"
#include "games/tetris/tetris.h"

typedef enum {
    MARKS_USUAL,     // They are those of solution-finder.
    MARKS_WITH_HASH, // They are the same, but some row is like ######____, so ########## is a row.
    MARKS_WITHOUT_UNDERSCORE, // Any of EMPTY_MARKS is an empty cell, and there are no comments.
} FieldMarks;

#define EMPTY_MARKS " .-0"
#define FILLED_MARKS "#X1*" PIECE_LETTERS

static size_t count_cells(Span row) {
    size_t cells = 0;
    while (span_take_character(&row).length > 0)
        cells++;
    return cells;
}

// Returns how many bytes of the text are among the marks.
static size_t count_marks(Span text, const char *marks) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += span_contains(span_of(marks), text.start[i]);
    return count;
}

// Returns true if the word is a whole row, so that no # in it starts a comment.
static bool is_whole_row(Span word, FieldMarks marks) {
    return word.length == FUMEN_WIDTH && count_marks(word, "_" FILLED_MARKS) == FUMEN_WIDTH &&
           (span_contains(word, '_') || marks == MARKS_WITH_HASH);
}

// Takes the next line that is more than a comment, and leaves its comment out.
static bool take_line(Lines *lines, FieldMarks marks, Span *line) {
    while (lines_next(lines, line)) {
        Span rest = *line;
        const Span word = span_take_word(&rest);
        if (is_whole_row(word, marks))
            *line = word;
        else if (marks != MARKS_WITHOUT_UNDERSCORE)
            *line = span_trim(span_take_until(&(Span){line->start, line->length}, '#'));
        if (line->length > 0)
            return true;
    }
    return false;
}

static bool take_lines_to_clear(Lines *lines, int64_t *count) {
    Span line;
    return take_line(lines, MARKS_USUAL, &line) &&
           span_to_number(line, 1, SOLUTION_FINDER_MOST_LINES, count);
}

// Returns true unless the line starts another puzzle. A row of the wrong width gets an error later.
static bool is_row(Span line) {
    return !span_to_number(line, 1, SOLUTION_FINDER_MOST_LINES, &(int64_t){0}) &&
           !span_is(line, "---") && !span_starts_with(line, "```") && !span_contains(line, ':') &&
           !span_contains(line, '@') && !span_contains(line, '%');
}

static bool take_row(Lines *lines, FieldMarks marks, Span *row) {
    Lines ahead = *lines;
    if (!take_line(&ahead, marks, row) || !is_row(*row))
        return false;
    *lines = ahead;
    return true;
}

static FieldMarks find_marks(Lines rows) {
    FieldMarks marks = MARKS_WITHOUT_UNDERSCORE;
    for (Span row; marks != MARKS_WITH_HASH && take_row(&rows, MARKS_USUAL, &row);)
        if (count_cells(row) == FUMEN_WIDTH && span_contains(row, '_'))
            marks = span_contains(row, '#') ? MARKS_WITH_HASH : MARKS_USUAL;
    return marks;
}

// Returns true if rows without any _ are plainly a field. An empty field needs no rows, but then it
// must end the file. Ten rows under a 10 are a square board under its size.
static bool is_plain_field(Lines rows, int64_t lines_to_clear) {
    int64_t height = 0;
    Span row;
    for (; take_row(&rows, MARKS_WITHOUT_UNDERSCORE, &row); height++)
        if (row.length != FUMEN_WIDTH ||
            count_marks(row, EMPTY_MARKS FILLED_MARKS "+") != FUMEN_WIDTH)
            return false;
    if (height == 0)
        return !lines_next(&rows, &row);
    return height != FUMEN_WIDTH || lines_to_clear != FUMEN_WIDTH;
}

// Boards of other games have a number above them too. So unless a field is expected, it needs a _.
bool field_file_skip(Lines *lines, bool is_expected) {
    Lines ahead = *lines;
    int64_t count = 0;
    if (!take_lines_to_clear(&ahead, &count))
        return false;
    const FieldMarks marks = find_marks(ahead);
    if (marks == MARKS_WITHOUT_UNDERSCORE && !(is_expected && is_plain_field(ahead, count)))
        return false;
    Span row;
    do
        *lines = ahead;
    while (take_row(&ahead, marks, &row));
    return true;
}

// Returns our own mark for a cell.
static char standard_mark(Span cell, FieldMarks marks, bool is_shape) {
    if (span_blank_length(cell) > 0 ||
        count_marks(cell, marks == MARKS_WITHOUT_UNDERSCORE ? EMPTY_MARKS : "_") > 0)
        return '.';
    if (is_shape && count_marks(cell, "*.+?") > 0)
        return cell.start[0] == '*' ? '*' : '?';
    return (char)(PIECE_LETTERS "#")[piece_of_letter(cell.start[0])];
}

static bool fill_row(Grid *grid, int32_t y, Span row, FieldMarks marks, bool is_shape,
                     hp_error *error) {
    for (int32_t x = 0; x < FUMEN_WIDTH; x++) {
        const char mark = standard_mark(span_take_character(&row), marks, is_shape);
        *grid_at(grid, x, y) = symbols_intern(&grid->symbols, (Span){&mark, 1});
        if (*grid_at(grid, x, y) == SYMBOL_NONE)
            return fail_memory(error, grid->memory);
    }
    return true;
}

// Without any _ or #, nothing says whose meaning a . has.
static bool check_dots_of_shape(Lines rows, FieldMarks marks, size_t line, hp_error *error) {
    size_t dots = 0;
    size_t hashes = 0;
    for (Span row; marks == MARKS_WITHOUT_UNDERSCORE && take_row(&rows, marks, &row);) {
        dots += count_marks(row, ".");
        hashes += count_marks(row, "#");
    }
    return dots == 0 || hashes > 0 ||
           fail_input(
               error, line,
               "a . may be filled in solution-finder's shapes, and stays empty in ours; write "
               "+ for a cell that may be filled, and _ for one that stays empty");
}

bool field_file_read(Lines lines, ReadRequest request, PuzzleSpec *spec, hp_error *error) {
    const bool is_shape = request_is_for(request, "setups");
    int64_t count = 0;
    take_lines_to_clear(&lines, &count);
    const FieldMarks marks = find_marks(lines);
    int64_t height = 0;
    Span row;
    for (Lines ahead = lines; take_row(&ahead, marks, &row); height++)
        if (count_cells(row) != FUMEN_WIDTH)
            return fail_input(error, ahead.number,
                              "this row of a field file has %zu cells; expected %d, with _ for an "
                              "empty one",
                              count_cells(row), FUMEN_WIDTH);
    if (is_shape && height > count)
        return fail_input(error, spec->line, "this shape has %d rows, and its first line says %d",
                          (int)height, (int)count);
    if ((is_shape && !check_dots_of_shape(lines, marks, spec->line, error)) ||
        !grid_resize(&spec->grid, FUMEN_WIDTH, max_i64(height, count), error))
        return false;
    while (take_row(&lines, marks, &row))
        if (!fill_row(&spec->grid, (int32_t)--height, row, marks, is_shape, error))
            return false;
    if (request_is_for(request, "setups cover"))
        return true;
    return keys_set_defaults(&spec->keys, TETRIS_PLAYERS_RULES, error) &&
           keys_printf(&spec->keys, error, "lines", "%d", (int)count);
}
