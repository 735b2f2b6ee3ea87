// Game IDs of Ascent, from x-sheep/puzzles-unreleased, such as 3x2mRde:1b6A4. The cells go row by
// row from the top: a to z are 1 to 26 empty cells, A to Z as many holes, and _ parts two numbers.
#include <inttypes.h>

#include "base/numeric.h"
#include "games/hidato/hidato.h"

typedef struct {
    int64_t width, height;
    char mode;
} Parameters;

// Leaves `rest` at the : or # after them.
static bool take_parameters(Span *rest, Parameters *id) {
    id->mode = 'R';
    if (!span_take_number(rest, &id->width) || !span_starts_with(*rest, "x"))
        return false;
    *rest = span_after(*rest, 1);
    if (!span_take_number(rest, &id->height))
        return false;
    if (rest->length > 1 && rest->start[0] == 'm')
        id->mode = rest->start[1];
    while (rest->length > 0 && is_letter(rest->start[0]))
        *rest = span_after(*rest, 1);
    return rest->length > 1 && (rest->start[0] == ':' || rest->start[0] == '#');
}

static bool matches(Span line) {
    return take_parameters(&line, &(Parameters){0}) && !is_blank(line.start[1]);
}

// A run of cells that are alike. Its length is 0 for _, and negative for anything else.
static int64_t take_run(Span *rest, Span *name) {
    const char c = rest->start[0];
    int64_t number = 0;
    *name = *rest;
    if (is_digit(c)) {
        span_take_number(rest, &number);
        name->length -= rest->length;
        return 1;
    }
    *rest = span_after(*rest, 1);
    *name = span_of(c >= 'a' ? "." : "#");
    return is_letter(c) ? to_lower(c) - 'a' + 1 : c == '_' ? 0 : -1;
}

// Hexagons come in rows that each sit half a cell further right; ours go back every second row.
static int64_t column_of(Parameters id, int64_t index) {
    return index % id.width + (id.mode == 'H' ? index / id.width / 2 : 0);
}

// Finds the columns that hold more than holes.
static bool measure(Span cells, Parameters id, size_t line, int64_t *left, int64_t *right,
                    hp_error *error) {
    const int64_t area = saturating_multiply(id.width, id.height);
    int64_t count = 0;
    *left = id.mode == 'H' ? INT64_MAX : 0;
    *right = id.mode == 'H' ? 0 : id.width;
    while (cells.length > 0) {
        const Span at = {cells.start, 1};
        Span name;
        int64_t length = take_run(&cells, &name);
        if (length < 0)
            return fail_input(error, line,
                              "found %s in this game ID; expected digits, letters and _",
                              quote(at).text);
        for (; length > 0; length--, count++) {
            if (count >= area || span_is(name, "#"))
                continue;
            *left = min_i64(*left, column_of(id, count));
            *right = max_i64(*right, column_of(id, count) + 1);
        }
    }
    return (count == area && *left < *right) ||
           fail_input(error, line,
                      "this game ID lists %" PRId64 " cells; expected %" PRId64 "x%" PRId64
                      ", and not only holes",
                      count, id.width, id.height);
}

static bool place_cells(Span cells, Parameters id, int64_t left, Grid *grid) {
    const Symbol hole = symbols_intern(&grid->symbols, span_of("#"));
    for (size_t i = 0; i < grid_area(grid); i++)
        grid->cells[i] = hole;
    for (int64_t index = 0; cells.length > 0;) {
        Span name;
        int64_t length = take_run(&cells, &name);
        const Symbol symbol = symbols_intern(&grid->symbols, name);
        if (symbol == SYMBOL_NONE || hole == SYMBOL_NONE)
            return false;
        for (; length > 0; length--, index++)
            if (symbol != hole)
                *grid_at(grid, (int32_t)(column_of(id, index) - left),
                         grid->height - 1 - (int32_t)(index / id.width)) = symbol;
    }
    return true;
}

static bool read_id(Span line, size_t number, PuzzleSpec *spec, hp_error *error) {
    Parameters id = {0};
    take_parameters(&line, &id);
    if (line.start[0] == '#')
        return fail_input(
            error, number,
            "this is a random seed of Ascent; expected the game ID, from Game > Specific");
    if (id.mode != 'R' && id.mode != 'O' && id.mode != 'H')
        return fail_input(error, number,
                          "Ascent's mode %s%s is not supported; expected mR, mO or mH",
                          quote((Span){&id.mode, 1}).text,
                          id.mode == 'C'   ? " (Honeycomb)"
                          : id.mode == 'E' ? " (Edges)"
                                           : "");
    line = span_after(line, 1);
    int64_t left = 0;
    int64_t right = 0;
    return measure(line, id, number, &left, &right, error) &&
           grid_resize(&spec->grid, right - left, id.height, error) &&
           (place_cells(line, id, left, &spec->grid) || fail_memory(error, spec->grid.memory)) &&
           (id.mode == 'R' ||
            keys_printf(&spec->keys, error, "neighbours", id.mode == 'H' ? "hex" : "orthogonal"));
}

const ForeignFormat ASCENT = {.matches = matches, .read = read_id, .saved_as = "Ascent"};
