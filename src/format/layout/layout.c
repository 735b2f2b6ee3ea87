#include "format/layout/layout.h"

#include "base/numeric.h"
#include "format/emoji.h"
#include "text/missing_value.h"

bool layout_key_is(const Layout *layout, const char *name, const char *values) {
    const Key *key = keys_find(&layout->spec->keys, name);
    return key && span_is_among(span_of(key->value), values);
}

bool layout_has_hexagons(const Layout *layout) {
    return layout->syntax->hexagon_key && layout_key_is(layout, layout->syntax->hexagon_key, "hex");
}

bool layout_has_size(const Layout *layout) {
    const CellTable *table = &layout->table;
    return layout->size && table->row_count == (size_t)layout->size->height &&
           cell_table_row_width(table, &table->rows[0]) == (size_t)layout->size->width;
}

Span mark_without_repeats(Span name) {
    for (size_t i = 1; i < name.length; i++)
        if (to_lower(name.start[i]) != to_lower(name.start[0]))
            return name;
    return (Span){name.start, min_size(name.length, 1)};
}

bool is_word(Span cell) {
    return cell.length > 1 && is_letter(cell.start[1]) && !is_missing_value(cell) &&
           !text_names_feature(cell);
}

bool layout_is_usual_cell(const Layout *layout, Span word) {
    const char *characters = layout->syntax->cell_characters;
    return is_missing_value(word) || is_colour_word(word) ||
           mark_without_repeats(word).length == 1 ||
           (characters && span_is_made_of(word, characters));
}

// Returns true if the cell is one of `marks`, or is the mark that the key of this name gives.
static bool is_mark(const Layout *layout, Span cell, const char *marks, const char *key_name) {
    const Key *key = keys_find(&layout->spec->keys, key_name);
    return span_is_among(mark_without_repeats(cell), marks) ||
           (key && span_equal(cell, span_of(key->value)));
}

bool layout_is_empty_mark(const Layout *layout, Span cell) {
    const char *marks = layout->syntax->empty_marks;
    return cell.length > 0 && (span_is(mark_without_repeats(cell), ".") || is_missing_value(cell) ||
                               is_mark(layout, cell, marks ? marks : DEFAULT_EMPTY_MARKS, "empty"));
}

bool layout_blanks_are_empty(const Layout *layout) {
    if (layout_key_is(layout, "empty", "blank"))
        return true;
    const CellTable *table = &layout->table;
    for (const CellRow *row = table->rows; row < table->rows + table->row_count; row++)
        for (size_t x = 0; x < row->count; x++)
            if (layout_is_empty_mark(layout, cell_table_at(table, row, x)))
                return false;
    return !layout_key_is(layout, "hole", NAMES_OF_BLANK);
}

size_t layout_implied_area(const Layout *layout, CellBox box) {
    const char *hole_marks = layout->syntax->hole_marks;
    assert(layout->syntax->is_numbered);
    int64_t largest = 0;
    size_t holes = 0;
    for (size_t y = box.top; y < box.bottom; y++) {
        const CellRow *row = &layout->table.rows[y];
        for (size_t x = box.left; x < min_size(box.right, row->count); x++) {
            const Span cell = cell_table_at(&layout->table, row, x);
            int64_t number = 0;
            if (span_to_number(cell, 1, MAX_CELLS, &number))
                largest = max_i64(largest, number);
            else
                holes += hole_marks && is_mark(layout, cell, hole_marks, "hole");
        }
    }
    return (size_t)largest + holes;
}

bool layout_has_implied_area(const Layout *layout, CellBox box) {
    return layout_implied_area(layout, box) == (box.bottom - box.top) * (box.right - box.left);
}

bool layout_is_in_doubt(const Layout *layout, Likelihood likelihood) {
    return likelihood == DOUBTFUL && !layout->size && !layout->follows_manual;
}

bool layout_fail_between(const Layout *layout, size_t line, const char *doubt, SizedReading first,
                         SizedReading second) {
    return fail_input(layout->error, line,
                      "%s; set the key 'size' to %zux%zu for %s, or to %zux%zu for %s", doubt,
                      first.width, first.height, first.meaning, second.width, second.height,
                      second.meaning);
}
