// A board in the plain form of grid_text.h, with the size that its file states, is read as it
// stands. hardplay writes every board that way. Any other is cut into a CellTable, in the first of
// these ways that fits:
//
//  1. As lists, if the last line ends in a closing bracket (cut/lists.c).
//  2. As a drawn box, if the last line that is not a rule has a bar in it (cut/boxes.c).
//  3. As fields between separators, or else as words between blanks (cut/fields.c).
//
// Then find_board takes away what is no part of the board, step by step, and what is left must be a
// rectangle. A step that finds two likely readings refuses, unless a stated size chooses one.
#include "format/layout/guess_layout.h"

#include "format/emoji.h"
#include "format/layout/align/alignment.h"
#include "format/layout/comments.h"
#include "format/layout/cut/boxes.h"
#include "format/layout/cut/fields.h"
#include "format/layout/cut/lists.h"
#include "format/layout/cut/respell.h"
#include "format/layout/drawn_lines.h"
#include "format/layout/headings.h"
#include "format/layout/labels.h"
#include "format/layout/margins.h"
#include "text/missing_value.h"

static bool is_plain_text(Span text) {
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.start[i];
        if (!is_letter(c) && !is_digit(c) && !is_blank(c) && c != '.' && c != '#' && c != '_')
            return false;
    }
    return true;
}

static bool cut_into_cells(Layout *layout) {
    const Lines lines = layout->lines;
    CellTable *table = &layout->table;
    if (is_list_layout(lines)) {
        if (!cut_list_layout(table, lines, layout->error))
            return false;
    } else if (!cut_box_layout(table, lines)) {
        const bool is_one_column = layout->size && layout->size->width == 1;
        cut_fields_or_words(table, lines, find_separator(lines, layout->syntax->needs_margins),
                            !is_one_column);
    }
    return cell_table_check(table, layout->error);
}

// A row of one word was cut into characters. But if other rows have blanks between their numbers,
// then a word such as "12" is one number.
static void join_lone_numbers(CellTable *table) {
    bool has_spaced_row = false;
    for (const CellRow *row = table->rows; row < table->rows + table->row_count; row++)
        has_spaced_row |= row->style == ROW_OF_WORDS && row->count > 1;
    for (CellRow *row = table->rows; has_spaced_row && row < table->rows + table->row_count;
         row++) {
        const Span word = span_trim(row->spaced);
        if (row->style != ROW_OF_CHARACTERS || word.length == 0 ||
            !span_is_made_of(word, "0123456789"))
            continue;
        table->cells[row->first] = word;
        row->count = 1;
        row->style = ROW_OF_WORDS;
    }
}

static bool find_board(Layout *layout) {
    if (layout->table.row_count == 0)
        return true;
    drop_comments(layout);
    if (!(layout_has_size(layout) || drop_drawn_lines(layout)) ||
        !(layout_has_size(layout) || drop_headings(layout)))
        return false;
    if (layout->syntax->is_numbered)
        join_lone_numbers(&layout->table);
    return (layout_has_size(layout) || drop_labels(layout)) && align_cells(layout) &&
           drop_margins(layout);
}

// A word such as None is an empty cell. But it may also be one more colour, if it is written as the
// others are: NA among names of two letters, or any such word among words that are no usual
// colours, in a plain text. Then the key `empty` must decide, and `are_colours` is set to true.
static bool judge_missing_values(const Layout *layout, bool is_plain, bool *are_colours) {
    const CellTable *table = &layout->table;
    Span missing = {0};
    size_t line = 0;
    bool has_word = false;
    bool has_short_word = false;
    for (size_t y = 0; y < table->row_count; y++) {
        const CellRow *row = &table->rows[y];
        for (size_t x = 0; x < row->count; x++) {
            const Span cell = cell_table_at(table, row, x);
            has_word |= is_word(cell) && !is_colour_word(cell);
            has_short_word |= is_word(cell) && cell.length == 2;
            if (line == 0 && is_missing_value(cell)) {
                missing = cell;
                line = row->line;
            }
        }
    }
    *are_colours = line > 0 && !layout->syntax->empty_marks &&
                   (is_plain ? has_word : has_short_word && missing.length == 2);
    return !*are_colours || keys_find(&layout->spec->keys, "empty") ||
           fail_input(layout->error, line,
                      "%s may be an empty cell or a colour; set the key 'empty' to %s for an empty "
                      "cell, or to '.' for a colour",
                      quote(missing).text, quote(missing).text);
}

// Checks the shape of the table, and copies its cells into the grid.
static bool fill_grid(const Layout *layout, bool keeps_missing_values) {
    const CellTable *table = &layout->table;
    Grid *grid = &layout->spec->grid;
    GridShape shape = grid_shape_new(layout->size, layout->syntax->hole_marks && !layout->size,
                                     layout->lines.number);
    for (size_t y = 0; y < table->row_count; y++) {
        const CellRow *row = &table->rows[y];
        if (!grid_shape_add(&shape, row->text, cell_table_row_width(table, row), row->line,
                            layout->error))
            return false;
    }
    if (!grid_take_shape(grid, &shape, layout->error))
        return false;
    assert((size_t)grid->height == table->row_count);
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        const CellRow *row = &table->rows[grid->height - 1 - y];
        grid->line_of_row[y] = row->line;
        for (int32_t x = 0; x < grid->width; x++) {
            Span name = cell_table_at(table, row, (size_t)x);
            if ((size_t)x >= cell_table_row_width(table, row))
                name = span_of(MARK_MISSING);
            else if (name.length == 0 || (!keeps_missing_values && is_missing_value(name)))
                name = span_of(MARK_BLANK);
            if (!grid_name_cell(grid, (Cell){x, y}, name, layout->error))
                return false;
        }
    }
    return true;
}

bool spec_read_board(PuzzleSpec *spec, Lines rows, const BoardSyntax *syntax, hp_error *error) {
    const Key *size_key = keys_find(&spec->keys, "size");
    Size size;
    if (size_key && !size_parse(span_of(size_key->value), &size))
        return fail_key(error, size_key, SIZE_EXPECTED);
    const bool is_plain = is_plain_text(rows.rest);
    Layout layout = {.lines = rows,
                     .table = {.memory = spec->grid.memory, .stop_check = spec->grid.stop_check},
                     .syntax = syntax,
                     .spec = spec,
                     .size = size_key ? &size : NULL,
                     .follows_manual = is_plain && spec->has_board_line,
                     .error = error};
    // Boards from reductions can be huge, so this needs no table. Hexagons need one for their
    // shifts.
    if (is_plain && size_key && size_key->line > 0 && !layout_has_hexagons(&layout)) {
        hp_error plain_error = {0};
        if (grid_read(&spec->grid, rows, &size, &plain_error))
            return true;
        if (plain_error.code != HP_BAD_INPUT)
            return fail(error, plain_error.code, "%s", plain_error.message);
    }
    Text rewritten = {.memory = spec->grid.memory};
    if (respell_board(rows, syntax->is_numbered, &rewritten))
        layout.lines.rest = text_span(&rewritten);
    bool keeps_missing_values = false;
    const bool read = (!rewritten.failed || fail_memory(error, rewritten.memory)) &&
                      cut_into_cells(&layout) && find_board(&layout) &&
                      judge_missing_values(&layout, is_plain, &keeps_missing_values) &&
                      fill_grid(&layout, keeps_missing_values || syntax->reads_empty_key);
    cell_table_free(&layout.table);
    text_free(&rewritten);
    return read;
}
