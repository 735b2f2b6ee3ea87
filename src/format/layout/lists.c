// Boards as programs print them: lists of lists, lists of strings, or a pair of brackets to a cell.
#include "error/error.h"
#include "format/layout/cell_table.h"

enum { DEEPEST = 2 };

static bool opens(char c) {
    return c == '[' || c == '{' || c == '(';
}

static bool closes(char c) {
    return c == ']' || c == '}' || c == ')';
}

static bool separates(char c) {
    return c == ',' || c == ';' || is_blank(c);
}

// The list may have a name or a wrapper, as in `board = [`, `array([` or `{"board": [`.
static bool find_start(Span line, Span *list, bool *is_wrapped) {
    Span rest = line;
    const Span before = span_trim(span_take_until(&rest, '['));
    *is_wrapped = before.length > 1 && before.length < line.length && span_contains(line, '[') &&
                  span_contains(span_of("(:"), before.start[before.length - 1]) &&
                  !opens(before.start[before.length - 2]);
    *list = *is_wrapped ? span_after(line, before.length) : line;
    if (!*is_wrapped && !opens(line.start[0]))
        span_take_until(list, '=');
    *list = span_trim(*list);
    return list->length > 0 && opens(list->start[0]);
}

typedef struct {
    CellTable *table;
    int depth;
    bool row_is_open, is_wrapped;
} Walk;

static Span take_item(Span *rest) {
    const bool is_string = rest->start[0] == '"' || rest->start[0] == '\'';
    Span item = {rest->start, 1};
    for (; item.length < rest->length; item.length++) {
        const char c = rest->start[item.length];
        if (is_string ? item.length > 1 && rest->start[item.length - 1] == rest->start[0]
                      : separates(c) || opens(c) || closes(c))
            break;
    }
    *rest = span_after(*rest, item.length);
    return item;
}

// A string of several characters, in a list that holds no lists, is a whole row.
static void add_item(Walk *walk, Span item, Span line, size_t number) {
    const bool is_row = walk->depth == 1 && item.length > 3 && !walk->row_is_open &&
                        (item.start[0] == '"' || item.start[0] == '\'');
    if (!walk->row_is_open)
        cells_begin_row(walk->table, line, number);
    walk->row_is_open = !is_row;
    if (is_row)
        cells_add_words(walk->table, item, true);
    else
        cells_add(walk->table, item);
}

static bool walk_line(Walk *walk, Span line, size_t number, hp_error *error) {
    for (Span rest = line; rest.length > 0;) {
        const char c = rest.start[0];
        if (!opens(c) && !closes(c) && !separates(c)) {
            const Span item = take_item(&rest);
            if (walk->depth == 0)
                return fail_input(error, number, "found %s outside the board's brackets",
                                  quote(item).text);
            add_item(walk, item, line, number);
            continue;
        }
        rest = span_after(rest, 1);
        walk->depth += opens(c) - closes(c);
        walk->row_is_open &= separates(c);
        if (walk->depth > DEEPEST)
            return fail_input(error, number,
                              "lists are nested too deeply; the limit is %d, rows of cells",
                              DEEPEST);
        if (walk->depth == 0 && closes(c) && walk->is_wrapped && !span_contains(rest, '['))
            break;
        if (walk->depth < 0)
            return fail_input(error, number, "this %c closes no list", c);
    }
    return true;
}

// Like [1][ ][3], where a row is a line.
static bool has_bracketed_cells(Span line) {
    size_t groups = 0;
    for (size_t i = 0; i < line.length; i++) {
        if (line.start[i] == ',' || (i > 0 && opens(line.start[i]) && opens(line.start[i - 1])))
            return false;
        groups += line.start[i] == '[';
    }
    return groups > 1;
}

static void add_bracketed_cells(CellTable *table, Span line, size_t number) {
    cells_begin_row(table, line, number);
    while (line.length > 0) {
        const Span outside = span_trim(span_take_until(&line, '['));
        cells_add_words(table, outside, false);
        if (line.length > 0)
            cells_add(table, span_take_until(&line, ']'));
    }
}

bool cells_read_list(CellTable *table, Lines lines, hp_error *error) {
    Span line;
    Span last = {0};
    for (Lines ahead = lines; lines_next(&ahead, &line);)
        last = line;
    while (last.length > 1 && separates(last.start[last.length - 1]))
        last.length--;
    if (last.length == 0 || !closes(last.start[last.length - 1]))
        return false;
    Walk walk = {.table = table};
    bool has_started = false;
    const bool is_bracketed = has_bracketed_cells(last);
    while (lines_next(&lines, &line)) {
        Span list = line;
        has_started = has_started || find_start(line, &list, &walk.is_wrapped);
        if (!has_started) {
            cells_begin_row(table, line, lines.number);
            cells_add_words(table, line, false);
        } else if (is_bracketed) {
            add_bracketed_cells(table, line, lines.number);
        } else if (!walk_line(&walk, list, lines.number, error)) {
            return false;
        }
    }
    return walk.depth == 0 || fail_input(error, lines.number, "the text ends inside a list");
}
