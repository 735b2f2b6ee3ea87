#include "format/layout/margins.h"

#include "base/numeric.h"
#include "text/lines.h"

// ---- Blanks as padding

static void drop_blank_rows(CellTable *table) {
    size_t kept = 0;
    for (size_t y = 0; y < table->row_count; y++)
        if (cell_table_count_written(table, &table->rows[y]) > 0)
            table->rows[kept++] = table->rows[y];
    table->row_count = kept > 0 ? kept : table->row_count;
}

// Returns true if a line was left out between the row and the one above it. Rules between boxes do
// not count, and neither does the way in which a list is laid out.
static bool follows_break(const CellRow *row) {
    const CellRow *above = row - 1;
    if (row->is_in_list || row->line - above->line < 2)
        return false;
    Lines between = {{above->text.start, (size_t)(row->text.start - above->text.start)},
                     above->line - 1};
    const bool has_bars = span_contains(row->text, '|');
    Span line;
    lines_next_raw(&between, &line);
    while (lines_next_raw(&between, &line) && between.number < row->line) {
        line = span_trim(line);
        if (span_is_made_of(line, has_bars ? "" : ",;\"-=") || span_starts_with(line, "#"))
            return true;
    }
    return false;
}

// A break with one row above or below it is a stray one, or the text is double-spaced. But with two
// rows on either side, it may part two boards.
static bool check_one_board(const Layout *layout) {
    const CellTable *table = &layout->table;
    for (size_t y = 2; y + 1 < table->row_count; y++) {
        const CellRow *row = &table->rows[y];
        if (follows_break(row) && !follows_break(row - 1) && !follows_break(row + 1))
            return fail_input(layout->error, row->line - 1,
                              "this line may part two boards, or stand inside one; put a line of "
                              "just --- here for two, or set the key 'size' to %zux%zu for one",
                              cell_table_box(table).right, table->row_count);
    }
    return true;
}

// ---- Blanks as cells

// One direction of a table. Its written cells lie from `start` up to `end`, within `length`.
typedef struct {
    size_t start, end, length;
    RowEnds ends;
} TableAxis;

typedef enum { FITS_NOWHERE, FITS_ONCE, FITS_SEVERAL_WAYS } AxisFit;

// Looks for the place of a board of this length, and sets `start` to it. If the board can lie in
// several places, then one that keeps a whole margin is meant.
static AxisFit fit_axis(TableAxis axis, size_t length, size_t *start) {
    const bool is_open = axis.ends == ENDS_MAY_BE_LOST;
    if (length < axis.end - axis.start || (length > axis.length && !is_open))
        return FITS_NOWHERE;
    const size_t lowest = axis.end > length ? axis.end - length : 0;
    const size_t highest = is_open ? axis.start : min_size(axis.start, axis.length - length);
    bool keeps_start = lowest == 0;
    bool keeps_end = !is_open && highest + length == axis.length;
    if (axis.ends == ENDS_ARE_EXACT)
        keeps_start &= !keeps_end; // What is too much at the start is indentation.
    if (axis.ends == ENDS_MAY_BE_PADDING) {
        // A spreadsheet may pad both sides, so the other margin must then go whole.
        keeps_start &= length == axis.end;
        keeps_end &= highest == axis.start;
    }
    *start = keeps_end ? highest : lowest;
    return lowest == highest || keeps_start != keeps_end ? FITS_ONCE : FITS_SEVERAL_WAYS;
}

typedef struct {
    TableAxis across, down;
    CellBox written, all;
} Margins;

static Margins measure_margins(const Layout *layout) {
    const CellTable *table = &layout->table;
    const CellBox written = cell_table_written_box(table);
    CellBox all = cell_table_box(table);
    // A board that stands on its bottom row has no blank row below that.
    if (layout->syntax->usual_width > 0)
        all.bottom = written.bottom;
    return (Margins){.across = {written.left, written.right, all.right, table->ends},
                     .down = {written.top, written.bottom, all.bottom, ENDS_MAY_BE_PADDING},
                     .written = written,
                     .all = all};
}

static AxisFit fit_board(const Margins *margins, size_t width, size_t height, CellBox *board) {
    const AxisFit across = fit_axis(margins->across, width, &board->left);
    const AxisFit down = fit_axis(margins->down, height, &board->top);
    board->right = board->left + width;
    board->bottom = board->top + height;
    if (across == FITS_NOWHERE || down == FITS_NOWHERE)
        return FITS_NOWHERE;
    return across == FITS_ONCE && down == FITS_ONCE ? FITS_ONCE : FITS_SEVERAL_WAYS;
}

static bool fail_unknown_side(const Layout *layout, CellBox board) {
    return fail_input(layout->error, layout->table.rows[0].line,
                      "a board of %zux%zu takes in some of the blanks round it, but they may be on "
                      "either side; expected . for each empty cell",
                      board.right - board.left, board.bottom - board.top);
}

static bool fail_margins(const Layout *layout, SizedReading first, SizedReading second) {
    return layout_fail_between(
        layout, layout->table.rows[0].line,
        "the blanks at the edge of this board may be empty cells, or no part of it", first, second);
}

static bool fail_cells_or_padding(const Layout *layout, const Margins *margins) {
    CellBox without = margins->written;
    without.top = layout->syntax->usual_width > 0 ? 0 : without.top;
    return fail_margins(layout, reading_of(margins->all, "empty cells"),
                        reading_of(without, "padding"));
}

static size_t count_written(const CellTable *table) {
    size_t count = 0;
    for (size_t y = 0; y < table->row_count; y++)
        count += cell_table_count_written(table, &table->rows[y]);
    return count;
}

// Chooses the board whose largest number is the number of its cells, and that has a cell to fill.
static bool choose_by_area(const Layout *layout, Margins margins, CellBox *board) {
    const CellBox written = margins.written;
    const size_t area = layout_implied_area(layout, written);
    const size_t written_cells = count_written(&layout->table);
    size_t found = 0;
    for (size_t height = 1; height <= margins.all.bottom && area > written_cells; height++) {
        CellBox box = {0};
        const AxisFit fit = area % height || area / height > margins.all.right
                                ? FITS_NOWHERE
                                : fit_board(&margins, area / height, height, &box);
        if (fit == FITS_SEVERAL_WAYS)
            return fail_unknown_side(layout, box);
        if (fit == FITS_ONCE && found++ > 0)
            return fail_margins(layout, reading_of(*board, "a wide board"),
                                reading_of(box, "a tall one"));
        *board = fit == FITS_ONCE ? box : *board;
    }
    if (found > 0)
        return true;
    // The last number is not given. If the written part alone could be the board, it is in doubt.
    const size_t width = written.right - written.left;
    const size_t height = written.bottom - written.top;
    if (layout->table.ends != ENDS_MAY_BE_PADDING)
        return fail_input(layout->error, layout->table.rows[0].line,
                          "spaces seem to stand for empty cells, but then the largest number is "
                          "not the number of cells; expected . for each empty cell");
    const bool has_margins = width < margins.all.right || height < margins.all.bottom;
    return !has_margins || width < 2 || height < 2 || width * height < area ||
           fail_cells_or_padding(layout, &margins);
}

// Chooses the board of the usual width, if the table has room for it.
static bool choose_by_width(const Layout *layout, Margins margins, CellBox *board) {
    const size_t usual = (size_t)layout->syntax->usual_width;
    const CellBox all = margins.all;
    if (all.right < usual)
        return margins.across.ends != ENDS_MAY_BE_LOST ||
               layout_fail_between(layout, layout->table.rows[0].line,
                                   "these rows mark no empty cell, so they may end in unseen ones",
                                   (SizedReading){usual, all.bottom, "the usual width"},
                                   (SizedReading){all.right, all.bottom, "the rows as they are"});
    const AxisFit fit = fit_board(&margins, usual, all.bottom, board);
    if (fit != FITS_NOWHERE)
        return fit == FITS_ONCE || fail_unknown_side(layout, *board);
    *board = all;
    return margins.written.right - margins.written.left == all.right ||
           fail_cells_or_padding(layout, &margins);
}

static bool choose_board(const Layout *layout, CellBox *board) {
    const Margins margins = measure_margins(layout);
    *board = margins.all;
    if (layout->size) {
        const AxisFit fit =
            fit_board(&margins, (size_t)layout->size->width, (size_t)layout->size->height, board);
        // If the size fits nowhere, the check of the rows says what is wrong.
        *board = fit == FITS_NOWHERE ? margins.written : *board;
        return fit != FITS_SEVERAL_WAYS || fail_unknown_side(layout, *board);
    }
    if (layout->table.ends == ENDS_ARE_DRAWN)
        return true;
    if (layout->syntax->is_numbered)
        return choose_by_area(layout, margins, board);
    return layout->syntax->usual_width == 0 || choose_by_width(layout, margins, board);
}

bool drop_margins(Layout *layout) {
    CellTable *table = &layout->table;
    if (layout_has_size(layout))
        return true;
    const bool may_be_cells =
        (layout->syntax->needs_margins || layout->size) && layout_blanks_are_empty(layout);
    // Among colours, a blank row is kept only if the stated size has room for all of them.
    if (!may_be_cells ||
        (!layout->syntax->needs_margins && table->row_count > (size_t)layout->size->height))
        drop_blank_rows(table);
    CellBox board = cell_table_written_box(table);
    if (may_be_cells && !choose_board(layout, &board))
        return false;
    const CellBox all = cell_table_box(table);
    if (may_be_cells && !layout->size &&
        (board.right - board.left < all.right || board.bottom - board.top < all.bottom))
        spec_add_note(layout->spec, "took the board for %zux%zu, without the blanks round that",
                      board.right - board.left, board.bottom - board.top);
    cell_table_crop(table, board);
    return layout->size || check_one_board(layout);
}
