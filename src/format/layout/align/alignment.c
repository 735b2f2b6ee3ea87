#include "format/layout/align/alignment.h"

#include <stdlib.h>

#include "base/numeric.h"
#include "format/layout/align/hexagons.h"

// Where the cells of each row go.
typedef struct {
    size_t *columns; // This is the column of each row's first cell.
    int64_t pitch;   // Cells are placed by their anchors, or next to each other if this is 0.
    size_t width;    // Rows are padded to this width. If it is 0, they keep their lengths.
    Span padding;    // This stands in every cell in which nothing is written.
} CellPlacement;

static void place_cell(CellTable *table, size_t x, Span cell) {
    while (!table->failed && table->rows[table->row_count - 1].count < x)
        cell_table_add(table, table->padding);
    cell_table_add(table, cell);
}

static bool rebuild_table(Layout *layout, const Spacing *spacing, CellPlacement placement) {
    CellTable old = layout->table;
    CellTable *table = &layout->table;
    *table = (CellTable){.memory = old.memory,
                         .stop_check = old.stop_check,
                         .padding = placement.padding,
                         .ends = old.ends};
    for (size_t y = 0; y < old.row_count && !table->failed; y++) {
        const CellRow *row = &old.rows[y];
        cell_table_begin_row(table, row->text, row->line);
        for (size_t x = 0; !row->spaced.start && x < row->count; x++)
            place_cell(table, placement.columns[y], cell_table_at(&old, row, x));
        CellScanner scanner = {.rest = row->spaced, .by_character = spacing->by_character};
        while (scan_cell(&scanner)) {
            const int64_t distance = spacing_anchor(spacing, &scanner) - spacing->rows[y].first;
            place_cell(table,
                       placement.columns[y] +
                           (placement.pitch ? (size_t)(distance / placement.pitch) : 0),
                       scanner.cell);
        }
    }
    cell_table_free(&old);
    if (placement.width > 0)
        table->padded_width = max_size(placement.width, cell_table_box(table).right);
    return cell_table_check(table, layout->error);
}

// What the rows have in common, and how they differ.
typedef struct {
    size_t most_cells, cell_count;
    bool has_equal_counts; // True if the rows make a rectangle when the blanks are ignored.
    size_t odd_rows;       // This many rows start or end elsewhere than the others.
    size_t steps_down;   // This many rows are longer than the one above. It is 0 if one is shorter.
    int64_t left, right; // These are the lowest anchor and the highest.
    bool has_inner_blanks; // True if some row starts further right than another, or has a gap.
    bool has_spare_blanks; // True if so, or if the rows have blanks before or after them.
} RowComparison;

static size_t count_rows_unlike(const Spacing *spacing, const RowSpacing *model) {
    size_t count = 0;
    for (const RowSpacing *row = spacing->rows; row < spacing->rows + spacing->row_count; row++)
        count += row->first != model->first || row->last != model->last;
    return count;
}

static RowComparison compare_rows(const Spacing *spacing) {
    const RowSpacing *end = spacing->rows + spacing->row_count;
    RowComparison rows = {.left = INT64_MAX,
                          .odd_rows = min_size(count_rows_unlike(spacing, spacing->rows),
                                               count_rows_unlike(spacing, end - 1))};
    bool narrows = false;
    int64_t latest_start = 0;
    for (const RowSpacing *row = spacing->rows; row < end; row++) {
        rows.most_cells = max_size(rows.most_cells, row->count);
        rows.cell_count += row->count;
        rows.steps_down += row > spacing->rows && row->count > row[-1].count;
        narrows |= row > spacing->rows && row->count < row[-1].count;
        if (row->count == 0)
            continue;
        rows.left = min_i64(rows.left, row->first);
        rows.right = max_i64(rows.right, row->last);
        latest_start = max_i64(latest_start, row->first);
        rows.has_inner_blanks |= spacing_has_gap(row, spacing->pitch);
    }
    rows.has_equal_counts = rows.cell_count == rows.most_cells * spacing->row_count;
    rows.steps_down = narrows ? 0 : rows.steps_down;
    // If the cells do not line up, one blank more or less may only be there to pad a number.
    if (spacing->pitch > 0)
        rows.has_inner_blanks |= latest_start > rows.left;
    else
        rows.has_inner_blanks =
            latest_start - rows.left > 1 || spacing->widest_gap - 1 > spacing->narrowest_gap;
    rows.has_spare_blanks = rows.has_inner_blanks || rows.odd_rows > 0 ||
                            spacing->has_trailing_blanks || spacing->rows[0].indentation > 0;
    return rows;
}

// Returns true if the blanks at the ends of the lines are all still there.
static bool has_closed_ends(const Layout *layout, const Spacing *spacing) {
    const CellRow *row = &layout->table.rows[0];
    const bool is_framed = span_trim(row->spaced).length < row->text.length;
    return (spacing->has_trailing_blanks || is_framed) &&
           spacing->shortest_line == spacing->longest_line;
}

// A column in which nothing is written does not show in the spacing, which then looks twice as wide
// as it is. The width that the board must have brings that to light.
static int64_t choose_pitch(const Layout *layout, const Spacing *spacing,
                            const RowComparison *rows) {
    size_t width = layout->size ? (size_t)layout->size->width : 0;
    if (!layout->size && layout->syntax->is_numbered)
        width = layout_implied_area(layout, cell_table_box(&layout->table)) / spacing->row_count;
    const int64_t finer = width > 1 ? (rows->right - rows->left) / (int64_t)(width - 1) : 0;
    const bool fits = finer > 0 && finer >= spacing->least_pitch && spacing->pitch % finer == 0 &&
                      finer * (int64_t)(width - 1) == rows->right - rows->left;
    return fits ? finer : spacing->pitch;
}

// Places the cells where they are written. Empty cells may stand before and after all of them too.
static bool place_in_columns(Layout *layout, const Spacing *spacing, const RowComparison *rows,
                             bool blanks_are_holes, size_t *columns) {
    const int64_t pitch = blanks_are_holes ? spacing->pitch : choose_pitch(layout, spacing, rows);
    const int64_t left = blanks_are_holes ? rows->left : rows->left % pitch;
    const int64_t right = blanks_are_holes ? rows->right : spacing->longest_line - 1;
    for (size_t y = 0; y < spacing->row_count; y++)
        columns[y] =
            spacing->rows[y].count > 0 ? (size_t)((spacing->rows[y].first - left) / pitch) : 0;
    layout->table.ends =
        blanks_are_holes || has_closed_ends(layout, spacing) ? ENDS_ARE_EXACT : ENDS_MAY_BE_LOST;
    if (blanks_are_holes)
        spec_add_note(layout->spec, "read blanks as holes");
    return rebuild_table(layout, spacing,
                         (CellPlacement){columns, pitch, (size_t)((right - left) / pitch) + 1,
                                         span_of(blanks_are_holes ? "#" : "")});
}

static int compare_lines(const void *a, const void *b) {
    const size_t first = ((const CellRow *)a)->line;
    const size_t second = ((const CellRow *)b)->line;
    return (first > second) - (first < second);
}

// A line of spaces is not in the table. It is a row if it is as long as the longest.
static bool add_blank_rows(Layout *layout, const Spacing *spacing) {
    CellTable *table = &layout->table;
    Lines lines = layout->lines;
    for (Span line; lines_next_raw(&lines, &line);)
        if ((int64_t)line.length == spacing->longest_line && span_trim(line).length == 0)
            cell_table_begin_row(table, line, lines.number);
    qsort(table->rows, table->row_count, sizeof(CellRow), compare_lines);
    return cell_table_check(table, layout->error);
}

// Decides whether the blanks are cells, in rows that make a rectangle without them.
static Likelihood judge_rectangle(const Layout *layout, const Spacing *spacing,
                                  const RowComparison *rows) {
    if (layout->size)
        return rows->has_spare_blanks && (size_t)layout->size->width != rows->most_cells ? PLAIN
                                                                                         : UNLIKELY;
    // A pasted text often loses the indentation of its first line, and one untidy row is a slip.
    const bool is_slip = spacing->row_count > 2 || spacing->rows[0].indentation == 0;
    return rows->odd_rows > (is_slip ? 1 : 0) ? DOUBTFUL : UNLIKELY;
}

// Decides whether the blanks are cells, in rows that differ in length. A row that is only short may
// have a cell missing by mistake, but not if blanks fill it up, or if the rows make a staircase.
static Likelihood judge_ragged(const Layout *layout, const Spacing *spacing,
                               const RowComparison *rows) {
    const bool shows_empty_ends = has_closed_ends(layout, spacing) || rows->steps_down > 1 ||
                                  layout_key_is(layout, "empty", "blank");
    return rows->has_inner_blanks || (shows_empty_ends && !layout->syntax->hole_marks) ? PLAIN
                                                                                       : UNLIKELY;
}

// Leaves the cells next to each other. A row is cut anew only if the others show that it was cut in
// the wrong way, as "XX.. ..XX" may be.
static bool keep_cells_together(Layout *layout, const Spacing *spacing, size_t *columns) {
    bool is_miscut = false;
    bool is_halved = spacing->row_count > 1 && !layout->size;
    for (size_t y = 0; y < spacing->row_count; y++) {
        const RowSpacing *row = &spacing->rows[y];
        is_miscut |= row->count != layout->table.rows[y].count;
        is_halved &= row->before_wide_gap > 1 && 2 * row->before_wide_gap == row->count;
    }
    if (is_halved)
        return fail_input(
            layout->error, layout->table.rows[0].line,
            "the wide gap in these rows may part two boards, or stand inside one; put "
            "one below the other for two, or set the key 'size' to %zux%zu for one",
            spacing->rows[0].count, spacing->row_count);
    return !is_miscut || !layout->syntax->needs_margins ||
           rebuild_table(layout, spacing, (CellPlacement){.columns = columns});
}

static bool align_squares(Layout *layout, const Spacing *spacing, const RowComparison *rows,
                          bool blanks_are_empty, size_t *columns) {
    const BoardSyntax *syntax = layout->syntax;
    const size_t line = layout->table.rows[0].line;
    const bool has_holes = syntax->hole_marks && !blanks_are_empty;
    Likelihood cells = UNLIKELY;
    const bool is_whole = rows->has_equal_counts &&
                          (spacing->pitch == 0 || layout_has_size(layout) ||
                           (layout->follows_manual && !layout->size && !rows->has_spare_blanks));
    if (blanks_are_empty && syntax->needs_margins && !is_whole)
        cells = PLAIN;
    else if (blanks_are_empty || has_holes)
        cells = (rows->has_equal_counts ? judge_rectangle : judge_ragged)(layout, spacing, rows);
    if (cells != UNLIKELY && spacing->pitch == 0 && !rows->has_equal_counts &&
        syntax->needs_margins)
        return fail_input(
            layout->error, line,
            "blanks seem to stand for cells, but the cells do not line up in columns; "
            "expected a mark for each, such as %s",
            has_holes ? "#" : ".");
    if (cells == UNLIKELY || spacing->pitch == 0)
        return keep_cells_together(layout, spacing, columns);
    if (cells == PLAIN)
        return place_in_columns(layout, spacing, rows, has_holes, columns) &&
               (has_holes || !syntax->needs_margins || add_blank_rows(layout, spacing));
    const size_t width = (size_t)((rows->right - rows->left) / spacing->pitch) + 1;
    return layout_fail_between(layout, line,
                               "the blanks in these rows may be cells, or only untidy",
                               (SizedReading){width, spacing->row_count, "cells"},
                               (SizedReading){rows->most_cells, spacing->row_count, "no cells"});
}

static bool align_hexagons(Layout *layout, const Spacing *spacing, const RowComparison *rows,
                           size_t *columns) {
    // A stated width counts the cells as they were typed, without the holes that they now get.
    const Size *size = layout->size;
    if (size && (size_t)size->width == rows->most_cells &&
        (size_t)size->height == spacing->row_count)
        layout->size = NULL;
    return rebuild_table(layout, spacing,
                         (CellPlacement){columns, spacing->row_pitch, 1, span_of("#")});
}

// Returns true if the rows were cut at blanks, unless they make a rectangle in which some have
// blanks between their cells and some have none. There the blanks are plainly not cells.
static bool may_have_blank_cells(const Layout *layout) {
    const CellTable *table = &layout->table;
    bool is_rectangle = true;
    bool has_mixed_styles = false;
    for (const CellRow *row = table->rows; row < table->rows + table->row_count; row++) {
        if (!row->spaced.start)
            return false;
        is_rectangle &= row->count == table->rows[0].count;
        has_mixed_styles |= row->style != table->rows[0].style;
    }
    return !(is_rectangle && has_mixed_styles) || layout->syntax->cell_characters;
}

static bool align_rows(Layout *layout, const Spacing *spacing, size_t *columns) {
    const BoardSyntax *syntax = layout->syntax;
    const RowComparison rows = compare_rows(spacing);
    // A numbered board on which every number is written has no empty cell.
    const bool blanks_are_empty =
        layout_blanks_are_empty(layout) &&
        !(syntax->is_numbered &&
          layout_implied_area(layout, cell_table_box(&layout->table)) == rows.cell_count);
    if (layout_has_hexagons(layout) && !blanks_are_empty && find_hexagon_columns(spacing, columns))
        return align_hexagons(layout, spacing, &rows, columns);
    if (rows.cell_count == 0 || !may_have_blank_cells(layout))
        return true;
    if (syntax->hexagon_key && !keys_find(&layout->spec->keys, syntax->hexagon_key) &&
        !blanks_are_empty && rows_are_staggered(spacing))
        return fail_input(layout->error, layout->table.rows[1].line,
                          "each row is shifted by half a cell, so the cells may be hexagons or "
                          "squares; set the key '%s' to hex, or to one of its other values",
                          syntax->hexagon_key);
    return align_squares(layout, spacing, &rows, blanks_are_empty, columns);
}

bool align_cells(Layout *layout) {
    if (layout_has_hexagons(layout) && !layout_blanks_are_empty(layout))
        close_up_hexagons(&layout->table);
    Spacing spacing;
    if (!spacing_measure(layout, &spacing))
        return false;
    Memory *memory = layout->table.memory;
    size_t *columns = memory_alloc(memory, spacing.row_count, sizeof *columns);
    const bool aligned =
        columns ? align_rows(layout, &spacing, columns) : fail_memory(layout->error, memory);
    memory_free(columns);
    memory_free(spacing.rows);
    return aligned;
}
