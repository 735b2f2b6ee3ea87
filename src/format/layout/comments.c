#include "format/layout/comments.h"

#include "format/header_lines.h"

// Returns true if the row starts with "#", and has a word that is no usual cell.
static bool reads_like_comment(const Layout *layout, const CellRow *row) {
    // In a row such as "#RGB", the letters are cells.
    if (row->is_in_list || row->style == ROW_OF_CHARACTERS || !may_be_comment(row->text))
        return false;
    Span rest = row->text;
    for (Span word; (word = span_take_token(&rest, is_letter)).length > 0;)
        if (word.length > 2 && !layout_is_usual_cell(layout, word))
            return true;
    return false;
}

// Returns the last row that is no comment for certain, or NULL if there is none.
static const CellRow *find_model_row(const Layout *layout) {
    const CellTable *table = &layout->table;
    for (size_t y = table->row_count; y-- > 0;)
        if (!reads_like_comment(layout, &table->rows[y]) && !span_is(table->rows[y].text, "#"))
            return &table->rows[y];
    return NULL;
}

// Such a line may be a row with another colour or a mistake in it, however it reads.
static bool has_shape_of(const CellRow *row, const CellRow *model) {
    return row->count == model->count && row->style == model->style &&
           !span_contains(row->text, ':');
}

void drop_comments(Layout *layout) {
    CellTable *table = &layout->table;
    const CellRow *found = find_model_row(layout);
    if (!found)
        return;
    const CellRow model = *found;
    size_t kept = 0;
    bool is_comment = false;
    bool is_at_top = true;
    for (const CellRow *row = table->rows; row < table->rows + table->row_count; row++) {
        const bool has_words = reads_like_comment(layout, row);
        is_at_top &=
            may_be_comment(row->text) && row != found && (has_words || !has_shape_of(row, &model));
        is_comment =
            !has_shape_of(row, &model) && (has_words || (is_comment && span_is(row->text, "#")));
        // Above the board, every line up to a comment is one too.
        if (is_comment && is_at_top)
            kept = 0;
        if (!is_comment)
            table->rows[kept++] = *row;
    }
    assert(kept > 0);
    table->row_count = kept;
}
