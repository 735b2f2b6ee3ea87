// A title is recognised by its words: they are not the names of the board's cells. That test scans
// the board for each word, so each loop here looks at only the first few words or characters.
#include "format/layout/headings.h"

#include <limits.h>

#include "base/numeric.h"
#include "format/header_lines.h"
#include "format/layout/labels.h"
#include "format/layout/size_line.h"

enum { MAX_HEADINGS = 6 }; // As many lines again may be captions.

// A line at the top or the bottom of the table, and the rows that it is compared with.
typedef struct {
    const Layout *layout;
    const CellRow *row;
    const CellRow *model; // This row shows the board's width and style.
    CellBox others;       // These are all the rows on the board's side of the line.
    // Some of those may be headings too, and must not make this line's words look like cells. These
    // are the rest.
    CellBox sure;
} OuterLine;

// Every byte beyond ASCII counts, so that words of other languages stay whole.
static bool is_part_of_word(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || (unsigned char)c >= 0x80;
}

// Returns true if the word cannot come from the board. It has at least three letters and is not a
// cell. And at least half of its letters are not cells either, so it is not a row such as "RGB"
// whose cells are written together.
static bool is_foreign_word(const OuterLine *line, Span word) {
    enum { MIN_LETTERS = 3, CHARACTERS_TO_CHECK = 16 };
    const CellTable *table = &line->layout->table;
    if (word.length < MIN_LETTERS || layout_is_usual_cell(line->layout, word))
        return false;
    size_t letters = 0;
    size_t foreign_letters = 0;
    Span rest = word;
    for (int i = 0; i < CHARACTERS_TO_CHECK && rest.length > 0; i++) {
        const Span character = span_take_character(&rest);
        // In UTF-8 the accented, Greek and Cyrillic letters take two bytes, and emoji take more.
        if (is_letter(character.start[0]) || character.length == 2) {
            letters++;
            foreign_letters += !cell_table_has_cell(table, line->sure, character);
        }
    }
    return letters >= MIN_LETTERS && 2 * foreign_letters >= letters &&
           !cell_table_has_cell(table, line->sure, word);
}

// Returns true if the line's foreign words outweigh those of its words that are cells of the board.
// A foreign word counts double, and numbers do not count.
static bool has_foreign_words(const OuterLine *line) {
    enum { WORDS_TO_CHECK = 12 };
    int balance = 0;
    Span rest = line->row->text;
    for (int i = 0; i < WORDS_TO_CHECK; i++) {
        const Span word = span_take_token(&rest, is_part_of_word);
        if (word.length == 0)
            break;
        if (is_foreign_word(line, word))
            balance += 2;
        else if (is_letter(word.start[0]) &&
                 cell_table_has_cell(&line->layout->table, line->sure, word))
            balance--;
    }
    return balance > 0;
}

static bool board_has_words(const OuterLine *line) {
    return cell_table_has_such_cell(&line->layout->table, line->sure, is_word);
}

// Returns true if most of the line's cells are words, and no word follows itself or is a usual
// cell. If blanks separate the cells, half of them are enough.
static bool is_prose(const OuterLine *line) {
    const CellTable *table = &line->layout->table;
    const CellRow *row = line->row;
    size_t words = 0;
    bool has_long_word = false;
    for (size_t x = 0; x < row->count; x++) {
        const Span cell = cell_table_at(table, row, x);
        if (is_word(cell) && x > 0 && span_equal(cell, cell_table_at(table, row, x - 1)))
            return false;
        words += is_word(cell) && !layout_is_usual_cell(line->layout, cell);
        has_long_word |= is_word(cell) && cell.length > 2;
    }
    return row->count > 1 && has_long_word &&
           (row->style == ROW_OF_WORDS ? 2 * words >= row->count : 2 * words > row->count);
}

// Returns true if the line is probably a row with one mistake in it. It has at least two cells that
// are numbers or are on the board, and at most one too few of them to fill a row.
static bool is_mistyped_row(const OuterLine *line) {
    enum { CELLS_TO_CHECK = 20 };
    const CellTable *table = &line->layout->table;
    if (line->row->style == ROW_OF_CHARACTERS)
        return false;
    size_t plausible = 0;
    for (size_t x = 0; x < min_size(line->row->count, CELLS_TO_CHECK); x++) {
        const Span cell = cell_table_at(table, line->row, x);
        plausible += cell.length > 0 &&
                     (is_digit(cell.start[0]) || cell_table_has_cell(table, line->others, cell));
    }
    return plausible >= 2 && plausible + 1 >= min_size(line->model->count, CELLS_TO_CHECK);
}

// Returns true if the line has a word that is common in titles, and is not on the board.
static bool has_title_word(const OuterLine *line) {
    Span rest = line->row->text;
    for (Span word; (word = span_take_token(&rest, is_letter)).length > 0;)
        if (span_is_among(word, "puzzle level board grid game stage total the of my by"))
            return !cell_table_has_cell(&line->layout->table, line->others, word);
    return false;
}

static bool is_capitalised(Span text) {
    return text.length > 2 && to_lower(text.start[0]) != text.start[0] && text.start[1] >= 'a' &&
           text.start[2] >= 'a';
}

// Marks the first character of each cell as seen, in either case. Returns how many were not yet.
static size_t mark_characters(const CellTable *table, const CellRow *row, bool *is_seen) {
    size_t count = 0;
    for (size_t x = 0; x < row->count; x++) {
        const Span cell = cell_table_at(table, row, x);
        bool *seen = &is_seen[cell.length > 0 ? (unsigned char)to_lower(cell.start[0]) : 0];
        count += !*seen;
        *seen = true;
    }
    return count;
}

// Returns true if the line brings several new characters to a board that has only a few, each many
// times. A row would mostly repeat those. The labels of the columns are left to a later step.
static bool has_own_characters(const OuterLine *line) {
    enum { FEWEST_NEW = 3, CELLS_FOR_EACH_COLOUR = 3 };
    const CellTable *table = &line->layout->table;
    bool is_seen[UCHAR_MAX + 1] = {0};
    size_t cells = 0;
    size_t colours = 0;
    for (size_t y = line->others.top; y < line->others.bottom; y++) {
        colours += mark_characters(table, &table->rows[y], is_seen);
        cells += table->rows[y].count;
    }
    const size_t index = (size_t)(line->row - table->rows);
    const size_t new_colours = mark_characters(table, line->row, is_seen);
    return new_colours >= FEWEST_NEW && 2 * new_colours > line->row->count &&
           cells >= CELLS_FOR_EACH_COLOUR * colours &&
           !layout_is_usual_cell(line->layout, line->row->text) &&
           !cells_count_as_labels(table, (CellBox){index, index + 1, 0, FEWEST_NEW});
}

// Judges a word that has as many characters as the board has columns.
static Likelihood judge_lone_word(const OuterLine *line, bool is_foreign) {
    const CellRow *row = line->row;
    if (!is_foreign)
        return has_own_characters(line) ? DOUBTFUL : UNLIKELY;
    if (has_title_word(line) || (is_capitalised(row->text) && !is_capitalised(line->model->text)))
        return PLAIN;
    // A blank line may set it apart from rows that have none between them.
    const bool is_apart =
        row + 1 < line->model && row[1].line > row->line + 1 && row[2].line == row[1].line + 1;
    return is_apart || has_own_characters(line) ? DOUBTFUL : POSSIBLE;
}

// Judges a line in the shape of a row, such as "Level,1,", that has the only word of the board.
static Likelihood judge_odd_word(const OuterLine *line) {
    return has_title_word(line) ? PLAIN : DOUBTFUL;
}

// Decides whether the line is a title or a caption, which has other words than the board has.
static Likelihood judge_title(const OuterLine *line) {
    const CellRow *row = line->row;
    if (cell_row_is_padded_like(row, line->model) || is_mistyped_row(line) ||
        text_names_feature(row->text))
        return UNLIKELY;
    const bool is_foreign = has_foreign_words(line);
    if (row->count != line->model->count || row->style != line->model->style)
        return is_foreign ? PLAIN : UNLIKELY;
    if (row->style == ROW_OF_CHARACTERS)
        return judge_lone_word(line, is_foreign);
    // A spreadsheet pads a title with blank fields to the width of the board.
    const bool is_one_field =
        row->count > 1 && cell_table_count_written(&line->layout->table, row) == 1;
    if (is_one_field ? !is_foreign : !is_prose(line))
        return is_foreign && !board_has_words(line) ? judge_odd_word(line) : UNLIKELY;
    // Where the cells are words too, these may be the names of more colours.
    if (!board_has_words(line) || has_title_word(line) ||
        (is_one_field && span_count_words(row->text) > 1))
        return PLAIN;
    return is_foreign ? DOUBTFUL : UNLIKELY;
}

static CellBox rows_between(size_t top, size_t bottom) {
    return (CellBox){top, bottom, 0, SIZE_MAX};
}

// The captions are the lines below the last row that does not read like a sentence. They are
// dropped only if all of them are plainly captions.
static void drop_captions(Layout *layout) {
    CellTable *table = &layout->table;
    const size_t count = table->row_count;
    size_t bottom = count;
    while (bottom > 1 && count - bottom < MAX_HEADINGS && !table->rows[bottom - 1].is_in_list &&
           (is_sentence(table->rows[bottom - 1].text) ||
            cell_table_count_written(table, &table->rows[bottom - 1]) == 0))
        bottom--;
    const CellRow *first = NULL;
    for (size_t y = bottom; y < count; y++) {
        const OuterLine line = {layout, &table->rows[y], &table->rows[bottom - 1],
                                rows_between(0, y), rows_between(bottom / 2, bottom)};
        if (cell_table_count_written(table, line.row) == 0)
            continue;
        if (bottom < 2 || span_contains(line.row->text, ':') || board_has_words(&line) ||
            judge_title(&line) != PLAIN)
            return;
        first = first ? first : line.row;
    }
    if (!first)
        return;
    spec_add_note(layout->spec, "took %s for a caption", quote(first->text).text);
    table->row_count = (size_t)(first - table->rows);
}

static bool fail_heading_or_row(const Layout *layout, size_t index) {
    const CellTable *table = &layout->table;
    const CellBox box = cell_table_written_box(table);
    const size_t width = box.right - box.left;
    return layout_fail_between(layout, table->rows[index].line,
                               "this line may be a heading, or a row of the board",
                               (SizedReading){width, box.bottom - index - 1, "a heading"},
                               (SizedReading){width, box.bottom - index, "a row"});
}

// Sets `board->top` to the first row below the headings.
static bool skip_headings(const Layout *layout, CellBox *board) {
    const CellTable *table = &layout->table;
    const size_t count = table->row_count;
    for (size_t index = 0; index < MAX_HEADINGS && index + 1 < count; index++) {
        const size_t first_sure_row = max_size(index + 1, min_size(MAX_HEADINGS, count / 2));
        const OuterLine line = {layout, &table->rows[index], &table->rows[count - 1],
                                rows_between(index + 1, count),
                                rows_between(first_sure_row, count)};
        if (line.row->is_in_list)
            break;
        // A blank row is dropped only if a heading follows it.
        if (cell_table_count_written(table, line.row) == 0)
            continue;
        const Likelihood size = judge_size_line(layout, index);
        const Likelihood heading = size != UNLIKELY ? size : judge_title(&line);
        if (layout_is_in_doubt(layout, heading))
            return fail_heading_or_row(layout, index);
        const bool is_spare =
            heading != UNLIKELY && layout->size &&
            cell_table_written_box(table).bottom - index > (size_t)layout->size->height;
        if (heading != PLAIN && !is_spare)
            break;
        if (size == UNLIKELY && board->top == 0)
            spec_add_note(layout->spec, "took %s for a title", quote(line.row->text).text);
        board->top = index + 1;
        // A size is the last heading.
        if (size != UNLIKELY)
            break;
    }
    return true;
}

bool drop_headings(Layout *layout) {
    drop_captions(layout);
    CellBox board = cell_table_box(&layout->table);
    if (!skip_headings(layout, &board))
        return false;
    cell_table_crop(&layout->table, board);
    return true;
}
