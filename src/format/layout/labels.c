#include "format/layout/labels.h"

#include "base/numeric.h"

// A cell as a label. "V3" has the prefix "V" and the place 3, and "C" has the place 2.
typedef struct {
    Span prefix;
    int64_t place;
    bool is_letter;
} Label;

static bool read_label(Span cell, Label *label) {
    size_t length = cell.length;
    while (length > 0 && is_digit(cell.start[length - 1]))
        length--;
    *label = (Label){.prefix = {cell.start, length}};
    if (cell.length != 1 || !is_letter(cell.start[0]))
        return span_to_number(span_after(cell, length), 0, INT32_MAX, &label->place);
    *label = (Label){.place = to_lower(cell.start[0]) - 'a', .is_letter = true};
    return true;
}

static bool are_alike(Label a, Label b) {
    return a.is_letter == b.is_letter && span_equal(a.prefix, b.prefix);
}

// The labels along one edge of a board.
typedef struct {
    Label lowest;
    size_t count;
} LabelRun;

// Returns true if the cells of the box, which is a part of one row or column, count up. A column
// may count down instead.
static bool read_run(const CellTable *table, CellBox box, LabelRun *run) {
    *run = (LabelRun){.count = (box.bottom - box.top) * (box.right - box.left)};
    const bool is_row = box.bottom - box.top == 1;
    Label first = {0};
    int64_t step = 1;
    for (size_t i = 0; i < run->count; i++) {
        const CellRow *row = &table->rows[box.top + (is_row ? 0 : i)];
        Label label;
        if (!read_label(cell_table_at(table, row, box.left + (is_row ? i : 0)), &label))
            return false;
        first = i == 0 ? label : first;
        step = i == 1 && !is_row && label.place < first.place ? -1 : step;
        if (!are_alike(label, first) || label.place != first.place + step * (int64_t)i)
            return false;
        run->lowest = step < 0 ? label : first;
    }
    return run->count >= 2;
}

// Returns true if the run counts from 0, 1 or A.
static bool starts_at_beginning(LabelRun run) {
    return run.lowest.place <= (run.lowest.is_letter ? 0 : 1);
}

bool cells_count_as_labels(const CellTable *table, CellBox box) {
    LabelRun run;
    return read_run(table, box, &run) && starts_at_beginning(run);
}

// What the cells of a board have in common with a run of labels.
typedef struct {
    bool has_tiles;  // True if some cell is not empty.
    bool has_alike;  // True if some cell is written as the labels are, such as a number.
    bool has_next;   // True if some cell is the label that would come after the last.
    uint64_t shared; // Bit i is set if label i is a cell too. Only 64 labels are looked at.
} LabelUse;

static LabelUse find_use(const Layout *layout, CellBox board, LabelRun run) {
    const CellTable *table = &layout->table;
    LabelUse use = {0};
    for (size_t y = board.top; y < board.bottom; y++) {
        for (size_t x = board.left; x < min_size(board.right, table->rows[y].count); x++) {
            const Span cell = cell_table_at(table, &table->rows[y], x);
            use.has_tiles =
                use.has_tiles || (cell.length > 0 && !layout_is_empty_mark(layout, cell));
            Label label;
            if (!read_label(cell, &label) || !are_alike(label, run.lowest))
                continue;
            const int64_t index = label.place - run.lowest.place;
            use.has_alike = true;
            use.has_next |= index == (int64_t)run.count;
            if (index >= 0 && index < min_i64((int64_t)run.count, 64))
                use.shared |= UINT64_C(1) << index;
        }
    }
    return use;
}

// A run of labels along one edge of a board, with all that is known of it.
typedef struct {
    LabelRun run;
    LabelUse use;
    CellBox board, whole; // The whole is the board together with the run.
    bool is_header;       // True if the run is numbers, and stands above the board.
    bool is_in_fields;    // True if it is written with separators, as a data frame is saved.
} LabelEdge;

// On a numbered board, labels show themselves by repeating a number, or by spoiling the area.
static Likelihood judge_among_numbers(const Layout *layout, const LabelEdge *edge) {
    const Label lowest = edge->run.lowest;
    if (lowest.is_letter || lowest.prefix.length > 0)
        return PLAIN;
    const bool is_from_data_frame = edge->is_in_fields && lowest.place == 0;
    const bool fits_as_labels = layout_has_implied_area(layout, edge->board) || is_from_data_frame;
    // Any number of cells may hold 0, which is a mark.
    if (edge->use.shared >> (lowest.place == 0) != 0)
        return fits_as_labels ? PLAIN : UNLIKELY;
    return fits_as_labels && edge->is_header && !layout_has_implied_area(layout, edge->whole)
               ? DOUBTFUL
               : UNLIKELY;
}

// Among colours, labels show themselves by being names that the board does not use. People often
// type a row such as "1 2 3" or "a b c", so it takes more to doubt that than a line of a CSV file.
static Likelihood judge_among_colours(const LabelEdge *edge) {
    const LabelUse use = edge->use;
    const size_t count = edge->run.count;
    const size_t unused = min_size(count, 64) - (size_t)__builtin_popcountll(use.shared);
    const bool starts_at_zero = edge->is_header && edge->run.lowest.place == 0;
    if (!use.has_tiles)
        return UNLIKELY;
    if (!use.has_alike && (count > 2 || (edge->is_header && edge->is_in_fields)))
        return PLAIN;
    if (unused > 3 && !use.has_next && (edge->is_in_fields || starts_at_zero))
        return PLAIN;
    if ((unused > 2 && !use.has_next) ||
        (!use.has_alike && (edge->is_in_fields || !edge->run.lowest.is_letter)))
        return DOUBTFUL;
    if (!edge->is_in_fields)
        return (starts_at_zero && count > 3 && unused > 0) ? DOUBTFUL : POSSIBLE;
    const size_t signs = count + (starts_at_zero ? 2 : 0) + (unused > 0 && !use.has_next);
    return edge->is_header && signs > 3 ? DOUBTFUL : POSSIBLE;
}

// Decides whether `cells` holds the labels of `board`. Together they make up `whole`.
static Likelihood judge_labels(const Layout *layout, CellBox whole, CellBox cells, CellBox board) {
    const CellRow *row = &layout->table.rows[cells.top];
    LabelEdge edge = {.board = board,
                      .whole = whole,
                      .is_in_fields =
                          row->style == ROW_OF_FIELDS || span_contains(row->text, '\t')};
    if (!read_run(&layout->table, cells, &edge.run) || !starts_at_beginning(edge.run))
        return UNLIKELY;
    edge.use = find_use(layout, board, edge.run);
    edge.is_header = cells.bottom == board.top && !edge.run.lowest.is_letter;
    return layout->syntax->is_numbered ? judge_among_numbers(layout, &edge)
                                       : judge_among_colours(&edge);
}

// Returns true if the row at `y` and the first column both count, and meet in a corner that is
// blank, is left out or is a word. A board seldom does all that by chance.
static bool are_both_axes(const CellTable *table, CellBox whole, size_t y, CellBox board) {
    const CellRow *row = &table->rows[y];
    const size_t corners = row->count + 1 == whole.right ? 0 : 1;
    const Span corner = cell_table_at(table, row, whole.left);
    LabelRun run;
    const bool has_corner = corners == 0 ? row->style != ROW_OF_CHARACTERS || row->count > 2
                                         : corner.length == 0 || is_word(corner);
    return has_corner &&
           cells_count_as_labels(
               table, (CellBox){y, y + 1, whole.left + corners, whole.right + corners - 1}) &&
           read_run(table, (CellBox){board.top, board.bottom, whole.left, board.left}, &run);
}

static void keep_likelier(Likelihood labels, CellBox rest, Likelihood *best, CellBox *board) {
    if (labels <= *best)
        return;
    *best = labels;
    *board = rest;
}

// Finds the likeliest labels, and sets `board` to the part of `whole` that is left without them.
static Likelihood find_labels(const Layout *layout, CellBox whole, CellBox *board) {
    enum { MIN_CELLS_FOR_PLAIN_AXES = 6 };
    const CellTable *table = &layout->table;
    Likelihood best = UNLIKELY;
    for (size_t rows_below = 0; rows_below < 2 && whole.bottom - whole.top > 1 + rows_below;
         rows_below++) {
        const size_t y = rows_below ? whole.bottom - 1 : whole.top;
        CellBox rest = {whole.top + 1 - rows_below, whole.bottom - rows_below, whole.left + 1,
                        whole.right};
        if (rest.left < rest.right && are_both_axes(table, whole, y, rest)) {
            *board = rest;
            const size_t area = (rest.bottom - rest.top) * (rest.right - rest.left);
            return area >= MIN_CELLS_FOR_PLAIN_AXES ? PLAIN : DOUBTFUL;
        }
        rest.left = whole.left;
        keep_likelier(
            judge_labels(layout, whole, (CellBox){y, y + 1, whole.left, whole.right}, rest), rest,
            &best, board);
    }
    const CellBox column = {whole.top, whole.bottom, whole.left, whole.left + 1};
    const CellBox rest = {whole.top, whole.bottom, column.right, whole.right};
    if (rest.left < rest.right)
        keep_likelier(judge_labels(layout, whole, column, rest), rest, &best, board);
    return best;
}

bool drop_labels(Layout *layout) {
    CellTable *table = &layout->table;
    const CellBox whole = cell_table_written_box(table);
    CellBox board = whole;
    const Likelihood labels = find_labels(layout, whole, &board);
    if (labels == UNLIKELY)
        return true;
    const bool has_row = board.bottom - board.top < whole.bottom - whole.top;
    const size_t line = table->rows[board.bottom < whole.bottom ? board.bottom : whole.top].line;
    const Size *size = layout->size;
    if (layout_is_in_doubt(layout, labels))
        return layout_fail_between(layout, line,
                                   has_row
                                       ? "this line may be the labels of the columns, or a row"
                                       : "the first column may be the labels of the rows, or cells",
                                   reading_of(board, "labels"), reading_of(whole, "cells"));
    const bool is_spare = size && (has_row ? whole.bottom - whole.top > (size_t)size->height
                                           : whole.right - whole.left > (size_t)size->width);
    if (labels != PLAIN && !is_spare)
        return true;
    if (has_row)
        spec_add_note(layout->spec, "took line %zu for the labels of the columns", line);
    if (board.left > whole.left)
        spec_add_note(layout->spec, "took the first column for the labels of the rows");
    // A blank margin stays on each side that has no labels, since it may be a part of the board.
    const CellBox all = cell_table_box(table);
    cell_table_crop(table, (CellBox){board.top > whole.top ? board.top : 0,
                                     board.bottom < whole.bottom ? board.bottom : all.bottom,
                                     has_row || board.left > whole.left ? board.left : 0,
                                     has_row ? whole.right : all.right});
    return true;
}
