// Reads the field files of solution-finder. The first line is the number of lines to clear. The
// rows follow, with 10 cells each. An empty cell is _ or a blank, and a # starts a comment:
//
//     2            # Two lines.
//     XXXXXX____
//     XXXXXX____
#include "base/numeric.h"
#include "games/tetris/formats/formats.h"
#include "games/tetris/formats/fumen_codec.h"
#include "games/tetris/tetris.h"

enum { MOST_LINES = 24 };

// Returns true if the line could be a row. Any character may stand for a filled cell.
static bool is_row(Span line) {
    for (size_t i = 0; i < line.length; i++)
        if (!is_letter(line.start[i]) && !span_contains(span_of("_*.# "), line.start[i]))
            return span_contains(line, '_') && !span_contains(line, ':') &&
                   !span_contains(line, '@');
    return true;
}

// Takes the next line that is more than a comment, and leaves its comment out. In a line that looks
// like a whole row, # is a filled cell, as it is on our own boards.
static bool take_line(Lines *lines, Span *line) {
    for (Span whole; lines_next(lines, &whole);) {
        const bool is_whole_row =
            whole.length == FUMEN_WIDTH && span_contains(whole, '_') && !span_contains(whole, ' ');
        *line = is_whole_row ? whole : span_trim(span_take_until(&whole, '#'));
        if (line->length > 0)
            return true;
    }
    return false;
}

static bool take_lines_to_clear(Lines *lines, int64_t *count) {
    Span line;
    return take_line(lines, &line) && span_to_number(line, 1, MOST_LINES, count);
}

// A row of the wrong width is taken too, so that it gets an error.
static bool take_row(Lines *lines, Span *row) {
    Lines ahead = *lines;
    if (!take_line(&ahead, row) || !is_row(*row))
        return false;
    *lines = ahead;
    return true;
}

// Other boards have a number above them too, so this asks for the usual width and for some _.
bool field_file_skip(Lines *lines, bool is_expected) {
    Lines ahead = *lines;
    Span row;
    if (!take_lines_to_clear(&ahead, &(int64_t){0}))
        return false;
    Lines end = ahead;
    bool is_field = is_expected && !take_line(&end, &row); // An empty field needs no rows.
    while (take_row(&ahead, &row))
        is_field |= row.length == FUMEN_WIDTH && span_contains(row, '_');
    if (is_field)
        *lines = ahead;
    return is_field;
}

static bool fill_row(Grid *grid, int32_t y, Span row, hp_error *error) {
    for (int32_t x = 0; x < FUMEN_WIDTH; x++) {
        if (row.start[x] == '_' || row.start[x] == ' ')
            continue;
        const Piece piece = piece_of_letter(row.start[x]);
        const Span name = {piece == NO_PIECE ? "#" : &PIECE_LETTERS[piece], 1};
        *grid_at(grid, x, y) = symbols_intern(&grid->symbols, name);
        if (*grid_at(grid, x, y) == SYMBOL_NONE)
            return fail_memory(error, grid->memory);
    }
    return true;
}

bool field_file_read(Lines lines, PuzzleSpec *spec, hp_error *error) {
    int64_t count = 0;
    take_lines_to_clear(&lines, &count);
    int64_t height = 0;
    Span row;
    for (Lines ahead = lines; take_row(&ahead, &row); height++)
        if (row.length != FUMEN_WIDTH)
            return fail_input(error, ahead.number,
                              "this row of a field file has %zu cells; expected %d, with _ for an "
                              "empty one",
                              row.length, FUMEN_WIDTH);
    if (!grid_resize(&spec->grid, FUMEN_WIDTH, max_i64(height, count), error))
        return false;
    while (take_row(&lines, &row))
        if (!fill_row(&spec->grid, (int32_t)--height, row, error))
            return false;
    return keys_set_defaults(&spec->keys, TETRIS_PLAYERS_RULES, error) &&
           keys_printf(&spec->keys, error, "lines", "%d", (int)count);
}
