#include "format/layout/guess_layout.h"

#include <string.h>

#include "base/numeric.h"
#include "format/layout/headings.h"

static const struct {
    const char *square, *circle, *name;
} EMOJI[] = {
    {"🟥", "🔴", "red"},      {"🟦", "🔵", "blue"},      {"🟨", "🟡", "yellow"},
    {"🟩", "🟢", "green"}, {"🟪", "🟣", "purple"}, {"🟧", "🟠", "orange"},
    {"🟫", "🟤", "brown"}, {"⬛", "⚫", "black"},        {"⬜", "⚪", "white"},
};

// What a first look at the text shows.
typedef struct {
    bool is_plain; // only names, dots, # and blanks
    bool has_dot;
    bool is_tab_table; // with an empty cell
    bool is_ragged;    // as words
    char separator;    // of the last row; or 0
} Glance;

static size_t count_of(Span text, char c) {
    size_t count = 0;
    for (size_t i = 0; i < text.length; i++)
        count += text.start[i] == c;
    return count;
}

static Glance glance_at(Lines lines) {
    Glance glance = {.is_plain = true};
    for (const char *c = lines.rest.start, *end = c + lines.rest.length; c < end; c++) {
        glance.is_plain &=
            is_letter(*c) || is_digit(*c) || is_blank(*c) || *c == '.' || *c == '#' || *c == '_';
        glance.has_dot |= *c == '.';
    }
    if (glance.is_plain && !span_contains(lines.rest, '\t'))
        return glance;
    size_t tabs = 0;
    size_t words = 0;
    bool is_even = true;
    for (Span line; lines_next_raw(&lines, &line);) {
        if (span_trim(line).length > 0)
            glance.separator = (char)(span_contains(line, ';')   ? ';'
                                      : span_contains(line, ',') ? ','
                                                                 : 0);
        if (!span_contains(line, '\t'))
            continue;
        is_even &= tabs == 0 || count_of(line, '\t') == tabs;
        glance.is_ragged |= tabs > 0 && span_count_words(line) != words;
        tabs = count_of(line, '\t');
        words = span_count_words(line);
        glance.is_tab_table |= words <= tabs;
    }
    glance.is_tab_table &= is_even && !glance.has_dot;
    return glance;
}

static bool cut(CellTable *table, Lines lines, char separator, bool is_one_column,
                hp_error *error) {
    hp_error fault = {0};
    if (cells_read_list(table, lines, &fault) ||
        (fault.code == HP_OK && cells_read_box(table, lines)))
        return true;
    for (Span line; fault.code == HP_OK && lines_next_raw(&lines, &line);) {
        const bool has_fields = separator && span_contains(line, separator);
        if (span_trim(line).length == 0 && !has_fields)
            continue;
        cells_begin_row(table, line, lines.number);
        if (has_fields)
            cells_add_fields(table, line, separator);
        else
            cells_add_words(table, line, !is_one_column && !separator);
    }
    return fault.code == HP_OK || fail_input(error, fault.line, "%s", fault.message);
}

static Span cell_at(const CellTable *table, const CellRow *row, size_t x) {
    return x < row->count ? table->cells[row->first + x] : (Span){0};
}

// Where empty cells have a mark of their own, blank ones round the board are only padding.
static bool has_own_empty_mark(const CellTable *table) {
    for (size_t i = table->rows[0].first; i < table->cell_count; i++)
        if (span_is(table->cells[i], "0") ||
            (table->cells[i].length > 0 && strchr(".-_?", table->cells[i].start[0])))
            return true;
    return false;
}

static void drop_margins(CellTable *table) {
    size_t left = SIZE_MAX;
    size_t right = 0;
    size_t kept = 0;
    for (size_t y = 0; y < table->row_count; y++) {
        bool is_written = false;
        for (size_t x = 0; x < table->rows[y].count; x++) {
            if (cell_at(table, &table->rows[y], x).length == 0)
                continue;
            is_written = true;
            left = min_size(left, x);
            right = max_size(right, x + 1);
        }
        if (is_written)
            table->rows[kept++] = table->rows[y];
    }
    table->row_count = kept > 0 ? kept : table->row_count;
    for (CellRow *row = table->rows; row < table->rows + kept; row++) {
        row->first += left;
        row->count = min_size(row->count, right) - left;
    }
}

static bool fits(const CellTable *table, const Size *size) {
    return size && table->row_count == (size_t)size->height &&
           table->rows[0].count == (size_t)size->width;
}

static bool is_drawn_line(const CellRow *row) {
    enum { SHORTEST = 3 };
    bool is_line = row->text.length >= SHORTEST;
    for (size_t i = 0; is_line && i < row->text.length; i++)
        is_line = span_contains(span_of("-=+"), row->text.start[i]);
    return is_line;
}

// Dashes are a row of empty cells if the other rows are written in the same way.
static void drop_drawn_lines(CellTable *table) {
    size_t last = table->row_count - 1;
    while (last > 0 && is_drawn_line(&table->rows[last]))
        last--;
    const CellRow model = table->rows[last];
    size_t kept = 0;
    for (const CellRow *row = table->rows; row < table->rows + table->row_count; row++)
        if (!is_drawn_line(row) || (row->style == model.style && row->count == model.count))
            table->rows[kept++] = *row;
    table->row_count = kept;
}

static void trim(CellTable *table, LayoutOptions options) {
    drop_drawn_lines(table);
    bool has_title = false;
    const size_t headings = fits(table, options.size) ? 0 : headings_count(table, &has_title);
    if (has_title && options.note)
        text_printf(options.note, "took %s for a title; ", quote(table->rows[0].text).text);
    table->row_count -= headings;
    memmove(table->rows, table->rows + headings, table->row_count * sizeof(CellRow));
    if (!fits(table, options.size) && (!options.needs_margins || has_own_empty_mark(table)))
        drop_margins(table);
}

// NULL unless the text is one emoji of a colour.
static const char *colour_of(Span text) {
    for (size_t i = 0; text.length > 2 && (text.start[0] & 0x80) && i < COUNT_OF(EMOJI); i++) {
        Span rest = text;
        cells_take_character(&rest);
        if (rest.length == 0 &&
            (span_starts_with(text, EMOJI[i].square) || span_starts_with(text, EMOJI[i].circle)))
            return EMOJI[i].name;
    }
    return NULL;
}

bool board_spell_emoji(Span words, Text *spelt) {
    bool has_emoji = false;
    while (words.length > 0) {
        const Span character = cells_take_character(&words);
        const char *colour = colour_of(character);
        has_emoji |= colour != NULL;
        text_add_span(spelt, colour ? span_of(colour) : character);
        text_add(spelt, colour && !span_starts_with(words, " ") ? " " : "");
    }
    return has_emoji;
}

static Span name_of(Span cell) {
    if (colour_of(cell))
        return span_of(colour_of(cell));
    // Spreadsheets write 3 as 3.0.
    if (cell.length > 2 && span_is(span_after(cell, cell.length - 2), ".0") &&
        is_digit(cell.start[cell.length - 3]))
        cell.length -= 2;
    return cell.length > 0 ? cell : span_of(MARK_BLANK);
}

static bool is_no_value(Span cell) {
    return span_is(cell, "none") || span_is(cell, "null") || span_is(cell, "nan");
}

static bool fill(Grid *grid, const CellTable *table, LayoutOptions options, bool is_plain,
                 hp_error *error) {
    GridShape shape = grid_shape_new(options.size, options.may_be_ragged && !options.size, 0);
    for (const CellRow *row = table->rows; row < table->rows + table->row_count; row++)
        if (!grid_shape_add(&shape, row->text, row->count, row->line, error))
            return false;
    if (!grid_take_shape(grid, &shape, error))
        return false;
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        const CellRow *row = &table->rows[grid->height - 1 - y];
        grid->line_of_row[y] = row->line;
        for (int32_t x = 0; x < grid->width; x++) {
            const Span cell = cell_at(table, row, (size_t)x);
            const Span name = (size_t)x >= row->count          ? span_of(MARK_MISSING)
                              : !is_plain && is_no_value(cell) ? span_of(MARK_BLANK)
                                                               : name_of(cell);
            if ((*grid_at(grid, x, y) = symbols_intern(&grid->symbols, name)) == SYMBOL_NONE)
                return fail_memory(error, grid->memory);
        }
    }
    return true;
}

static bool has_word(Span line) {
    for (size_t i = 2; i < line.length; i++)
        if (is_letter(line.start[i - 2]) && is_letter(line.start[i - 1]) &&
            is_letter(line.start[i]))
            return true;
    return false;
}

// Then the first line may be a size or a title that happens to be as wide as the board.
static bool changes_style(Lines rows) {
    Span first;
    Span second;
    return lines_next(&rows, &first) && lines_next(&rows, &second) &&
           ((span_count_words(first) == 1) != (span_count_words(second) == 1) ||
            (has_word(first) && !has_word(second)));
}

bool grid_read_any_layout(Grid *grid, Lines rows, LayoutOptions options, hp_error *error) {
    const Glance glance = glance_at(rows);
    const bool by_tabs = glance.is_tab_table && (glance.is_ragged || options.needs_margins);
    // The product's own form is read in place, since such boards can be huge.
    hp_error fault = {0};
    if (glance.is_plain && !by_tabs && !changes_style(rows)) {
        if (grid_read(grid, rows, options.size, &fault))
            return true;
        if (fault.code != HP_BAD_INPUT)
            return fail(error, fault.code, "%s", fault.message);
    }
    CellTable table = {.memory = grid->memory};
    bool read = cut(&table, rows,
                    (char)(glance.separator ? glance.separator
                           : by_tabs        ? '\t'
                                            : 0),
                    options.size && options.size->width == 1, error) &&
                (!table.failed || fail_memory(error, grid->memory));
    if (read && table.row_count > 0)
        trim(&table, options);
    read = read &&
           (table.row_count > 0 ? fill(grid, &table, options, glance.is_plain, error)
                                : grid_read(grid, (Lines){.number = rows.number}, NULL, error));
    cells_free(&table);
    return read;
}
