#include "format/layout/cut/lists.h"

#include <assert.h>

enum { DEEPEST_NESTING = 2 }; // A board is a list of rows, and a row is a list of cells.

static bool is_opening(char c) {
    return c == '[' || c == '{' || c == '(';
}

static bool is_closing(char c) {
    return c == ']' || c == '}' || c == ')';
}

static bool is_separator(char c) {
    return c == ',' || c == ';' || is_blank(c);
}

static bool is_quote(char c) {
    return c == '"' || c == '\'';
}

typedef struct {
    CellTable *table;
    int depth;        // The number of brackets that are open.
    bool row_is_open; // True if the next item goes on with the table's last row.
    bool is_wrapped;  // True if the list is inside a call or an object, whose end must be skipped.
    bool has_rows;    // True if the outermost list holds whole rows, and so is a whole board.
} ListParser;

// Returns the length of the wrapper that starts the line, as in `array([` or `{"board": [`, without
// the bracket of the list. Returns 0 if there is none. The `(` of `[([` or `(([` is not a wrapper.
static size_t wrapper_length(Span line) {
    if (!span_contains(line, '['))
        return 0;
    const Span before = span_trim(span_take_until(&line, '['));
    if (before.length < 2)
        return 0;
    const char last = before.start[before.length - 1];
    const bool is_wrapper =
        (last == '(' || last == ':') && !is_opening(before.start[before.length - 2]);
    return is_wrapper ? before.length : 0;
}

// Returns true if the list starts on this line, and then sets `list` to the text from its first
// bracket on. The list may follow a wrapper, or a name as in `board = [`.
static bool find_list_start(ListParser *parser, Span line, Span *list) {
    const size_t wrapper = wrapper_length(line);
    parser->is_wrapped = wrapper > 0;
    *list = span_after(line, wrapper);
    if (!parser->is_wrapped && !is_opening(line.start[0]))
        span_take_until(list, '=');
    *list = span_trim(*list);
    return list->length > 0 && is_opening(list->start[0]);
}

// Removes the item that starts `rest`, and returns it. A string keeps its quotes.
static Span take_item(Span *rest) {
    assert(rest->length > 0);
    Span item = {rest->start, 1};
    if (is_quote(item.start[0])) {
        bool is_closed = false;
        while (item.length < rest->length && !is_closed)
            is_closed = item.start[item.length++] == item.start[0];
    } else {
        for (; item.length < rest->length; item.length++) {
            const char c = item.start[item.length];
            if (is_separator(c) || is_opening(c) || is_closing(c))
                break;
        }
    }
    *rest = span_after(*rest, item.length);
    return item;
}

static void begin_list_row(CellTable *table, Span line, size_t line_number) {
    cell_table_begin_row(table, line, line_number);
    if (!table->failed)
        table->rows[table->row_count - 1].is_in_list = true;
}

// Adds an item as a cell. But a string of more than one byte, in the outermost list and not after
// other cells, is a whole row.
static void add_item(ListParser *parser, Span item, Span line, size_t line_number) {
    const bool is_long_string = is_quote(item.start[0]) && item.length > sizeof "'R'" - 1;
    const bool is_row = is_long_string && parser->depth == 1 && !parser->row_is_open;
    if (!parser->row_is_open)
        begin_list_row(parser->table, line, line_number);
    parser->row_is_open = !is_row;
    parser->has_rows |= is_row || parser->depth == DEEPEST_NESTING;
    if (is_row)
        cell_table_add_words(parser->table, item, true);
    else
        cell_table_add(parser->table, item);
}

// Reads one line of nested lists. Any bracket ends the current row, but the end of a line does not.
// Returns false, with an error, if the line is malformed.
static bool parse_line(ListParser *parser, Span line, size_t line_number, hp_error *error) {
    for (Span rest = line; rest.length > 0;) {
        assert(parser->depth >= 0 && parser->depth <= DEEPEST_NESTING);
        const char c = rest.start[0];
        if (!is_opening(c) && !is_closing(c) && !is_separator(c)) {
            const Span item = take_item(&rest);
            if (parser->depth == 0)
                return fail_input(error, line_number, "found %s outside the board's brackets",
                                  quote(item).text);
            add_item(parser, item, line, line_number);
            continue;
        }
        rest = span_after(rest, 1);
        if (is_separator(c))
            continue;
        if (parser->depth == 0 && parser->has_rows && is_opening(c))
            return fail_input(error, line_number,
                              "a second board starts here; expected a line of --- between puzzles");
        parser->row_is_open = false;
        parser->depth += is_opening(c) ? 1 : -1;
        if (parser->depth > DEEPEST_NESTING)
            return fail_input(error, line_number,
                              "lists are nested too deeply; the limit is %d, rows of cells",
                              DEEPEST_NESTING);
        if (parser->depth < 0)
            return fail_input(error, line_number, "this %c closes no list", c);
        // What follows the list is the end of its wrapper, as in `], dtype=int8)`.
        if (parser->depth == 0 && parser->is_wrapped && !span_contains(rest, '['))
            break;
    }
    return true;
}

// Returns true if the line looks like [1][ ][3]: several square brackets, no commas and no nesting.
static bool has_bracketed_cells(Span line) {
    size_t brackets = 0;
    for (size_t i = 0; i < line.length; i++) {
        const bool is_nested = i > 0 && is_opening(line.start[i]) && is_opening(line.start[i - 1]);
        if (line.start[i] == ',' || is_nested)
            return false;
        brackets += line.start[i] == '[';
    }
    return brackets > 1;
}

// Adds such a line as a row. Words outside the brackets are cells too.
static void add_bracketed_cells(CellTable *table, Span line, size_t line_number) {
    begin_list_row(table, line, line_number);
    while (line.length > 0) {
        const Span outside = span_trim(span_take_until(&line, '['));
        cell_table_add_words(table, outside, false);
        if (line.length > 0)
            cell_table_add(table, span_take_until(&line, ']'));
    }
    if (!table->failed)
        table->rows[table->row_count - 1].spaced = (Span){0};
}

// Returns the last line that is not blank, without any separators at its end.
static Span last_line_trimmed(Lines lines) {
    Span last = lines_last(lines);
    while (last.length > 1 && is_separator(last.start[last.length - 1]))
        last.length--;
    return last;
}

bool is_list_layout(Lines lines) {
    const Span last = last_line_trimmed(lines);
    return last.length > 0 && is_closing(last.start[last.length - 1]);
}

bool cut_list_layout(CellTable *table, Lines lines, hp_error *error) {
    assert(is_list_layout(lines));
    const bool is_bracketed = has_bracketed_cells(last_line_trimmed(lines));
    ListParser parser = {.table = table};
    bool has_started = false;
    table->ends = ENDS_ARE_DRAWN;
    for (Span line; lines_next(&lines, &line);) {
        Span list = line;
        if (!has_started)
            has_started = find_list_start(&parser, line, &list);
        if (!has_started) {
            cell_table_begin_row(table, line, lines.number);
            cell_table_add_words(table, line, false);
        } else if (is_bracketed) {
            add_bracketed_cells(table, line, lines.number);
        } else if (!parse_line(&parser, list, lines.number, error)) {
            return false;
        }
    }
    return parser.depth == 0 || fail_input(error, lines.number, "the text ends inside a list");
}
