#include "format/layout/align/hexagons.h"

#include <stdlib.h>

#include "base/numeric.h"

// Returns how many half cells the row stands to the right of the one above, which is an odd number.
// Returns 0 if the two are in line.
static int64_t shift_by_indentation(const Spacing *spacing, const RowSpacing *row) {
    const RowSpacing *above = row - 1;
    // Cells that are not evenly spaced are measured by the shortest, which have one character.
    const bool is_even = spacing->row_pitch > 0;
    const int64_t pitch = is_even ? spacing->row_pitch : spacing->narrowest_gap + 1;
    const int64_t shift =
        is_even ? row->first - above->first : row->indentation - above->indentation;
    if (row->count == 0 || above->count == 0 || shift % pitch == 0)
        return 0;
    return (shift < 0 ? -1 : 1) * (2 * (llabs(shift) / pitch) + 1);
}

// Does the same for a hexagon or a triangle, in which each row has one cell more or fewer than the
// one above. Those are centred however far they are indented, unless it is in the wrong direction.
static int64_t shift_by_length(const Spacing *spacing, const RowSpacing *row) {
    const RowSpacing *above = row - 1;
    const int64_t shift = (int64_t)above->count - (int64_t)row->count;
    const bool is_centred = llabs(shift) == 1 && shift * (row->first - above->first) >= 0 &&
                            !spacing_has_gap(row, spacing->row_pitch) &&
                            !spacing_has_gap(above, spacing->row_pitch);
    return is_centred ? shift : 0;
}

typedef int64_t RowShift(const Spacing *spacing, const RowSpacing *row);

static bool shifts_every_row(const Spacing *spacing, RowShift *shift) {
    for (size_t y = 1; y < spacing->row_count; y++)
        if (shift(spacing, &spacing->rows[y]) == 0)
            return false;
    return spacing->row_count > 1;
}

bool rows_are_staggered(const Spacing *spacing) {
    bool is_indented = false;
    for (size_t y = 1; y < spacing->row_count; y++)
        is_indented |= spacing->rows[y].indentation != spacing->rows[0].indentation;
    return is_indented && shifts_every_row(spacing, shift_by_indentation);
}

bool find_hexagon_columns(const Spacing *spacing, size_t *columns) {
    RowShift *shift = rows_are_staggered(spacing) ? shift_by_indentation : shift_by_length;
    if (!shifts_every_row(spacing, shift))
        return false;
    // The first pass finds the lowest column, and the second counts from it.
    int64_t lowest = 0;
    for (int pass = 0; pass < 2; pass++) {
        int64_t half_cells = 0;
        for (size_t y = 0; y < spacing->row_count; y++) {
            half_cells += y > 0 ? shift(spacing, &spacing->rows[y]) : 0;
            const int64_t doubled_column = half_cells - (int64_t)(y % 2);
            assert(doubled_column % 2 == 0);
            lowest = min_i64(lowest, doubled_column / 2);
            columns[y] = (size_t)(doubled_column / 2 - lowest);
        }
    }
    return true;
}

void close_up_hexagons(CellTable *table) {
    bool is_written[2] = {false, false}; // These are the two colours of a chessboard.
    for (size_t y = 0; y < table->row_count; y++) {
        if (table->rows[y].style != ROW_OF_FIELDS)
            return;
        for (size_t x = 0; x < table->rows[y].count; x++)
            is_written[(x + y) % 2] |= cell_table_at(table, &table->rows[y], x).length > 0;
    }
    if (is_written[0] == is_written[1] || table->row_count < 2)
        return;
    // The second row is the one that stands to the right, so the first may have to move too.
    const size_t shift = is_written[1];
    table->padded_width = (cell_table_box(table).right + shift + 1) / 2;
    for (size_t y = 0; y < table->row_count; y++) {
        CellRow *row = &table->rows[y];
        size_t count = y % 2 == 0 ? min_size(shift, row->count) : 0;
        for (size_t x = (y + shift) % 2; x < row->count; x += 2)
            table->cells[row->first + count++] = table->cells[row->first + x];
        row->count = count;
    }
}
