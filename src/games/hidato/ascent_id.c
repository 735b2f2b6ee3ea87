// Reads the game IDs of Ascent, which is the Hidato of x-sheep/puzzles-unreleased.
//
// An ID such as 3x2mRde:1b6A4 starts with its parameters: the size, an m with the letter of the
// mode, and more letters that do not matter here. All but the width may be left out. After the
// colon come the cells, row by row from the top. A number is a clue, a to z stand for 1 to 26 empty
// cells, A to Z for as many holes, and _ separates two numbers.
#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"
#include "games/hidato/hidato.h"

enum {
    MODE_KING = 'R',
    MODE_ORTHOGONAL = 'O',
    MODE_HEX = 'H',
    MODE_HONEYCOMB = 'C',
    MODE_EDGES = 'E',
};

typedef struct {
    int64_t width, height;
    char mode;
} AscentParameters;

// Takes the parameters off the front, and leaves `rest` at the : of an ID or the # of a random
// seed. Returns false if the text is neither.
static bool take_parameters(Span *rest, AscentParameters *parameters) {
    parameters->mode = MODE_KING;
    if (!span_take_number(rest, &parameters->width))
        return false;
    parameters->height = parameters->width;
    if (span_starts_with(*rest, "x")) {
        *rest = span_after(*rest, 1);
        if (!span_take_number(rest, &parameters->height))
            return false;
    }
    if (rest->length > 1 && rest->start[0] == 'm')
        parameters->mode = rest->start[1];
    while (rest->length > 0 && is_letter(rest->start[0]))
        *rest = span_after(*rest, 1);
    return rest->length > 1 && (rest->start[0] == ':' || rest->start[0] == '#');
}

// Takes one number or one character off the front. Returns how many cells it stands for, and sets
// `name` to what a grid calls them. It returns -1 for a character that has no place in an ID.
static int64_t take_cells(Span *rest, Span *name) {
    assert(rest->length > 0);
    const char c = rest->start[0];
    if (is_digit(c)) {
        int64_t number = 0;
        *name = *rest;
        span_take_number(rest, &number);
        name->length -= rest->length;
        return 1;
    }
    *rest = span_after(*rest, 1);
    *name = span_of(c >= 'a' ? "." : "#");
    if (is_letter(c))
        return to_lower(c) - 'a' + 1;
    return c == '_' ? 0 : -1;
}

// With a width alone, the text could be a row that has a number before it. So it must then have a
// clue, and more cells than a row.
static bool starts_id(Span text) {
    AscentParameters parameters;
    Span rest = text;
    if (!take_parameters(&rest, &parameters) || is_blank(rest.start[1]))
        return false;
    span_take_number(&text, &(int64_t){0});
    if (text.start[0] == 'x' || (text.start[0] == 'm' && to_lower(text.start[1]) != text.start[1]))
        return true;
    if (rest.start[0] != ':' || parameters.width < 2)
        return false;
    bool has_clue = false;
    int64_t count = 0;
    for (rest = span_after(rest, 1); rest.length > 0;) {
        Span name;
        const int64_t cells = take_cells(&rest, &name);
        if (cells < 0)
            break;
        has_clue |= is_digit(name.start[0]);
        count += cells;
    }
    return has_clue && count > parameters.width;
}

// Returns our column for the cell at this place in the ID. Each of Ascent's hexagonal rows sits
// half a cell further right than the one above, whereas ours go back in every second row.
static int64_t column_of(AscentParameters parameters, int64_t place) {
    const int64_t row = place / parameters.width;
    return place % parameters.width + (parameters.mode == MODE_HEX ? row / 2 : 0);
}

// Checks the cells, and finds the columns that the grid needs: from `left` up to, but not with,
// `right`. A hexagonal board leaves out the columns at its sides that hold only holes.
static bool find_columns(Span cells, AscentParameters parameters, size_t line, int64_t *left,
                         int64_t *right, hp_error *error) {
    const int64_t area = saturating_multiply(parameters.width, parameters.height);
    int64_t count = 0;
    *left = parameters.mode == MODE_HEX ? INT64_MAX : 0;
    *right = parameters.mode == MODE_HEX ? 0 : parameters.width;
    while (cells.length > 0) {
        const Span character = {cells.start, 1};
        Span name;
        int64_t repeats = take_cells(&cells, &name);
        if (repeats < 0)
            return fail_input(error, line,
                              "found %s in this game ID; expected digits, letters and _",
                              quote(character).text);
        for (; repeats > 0; repeats--, count++) {
            if (count >= area || span_is(name, "#"))
                continue;
            *left = min_i64(*left, column_of(parameters, count));
            *right = max_i64(*right, column_of(parameters, count) + 1);
        }
    }
    if (count != area || *left >= *right)
        return fail_input(error, line,
                          "this game ID lists %" PRId64 " cells; expected %" PRId64 "x%" PRId64
                          ", and not only holes",
                          count, parameters.width, parameters.height);
    return true;
}

// Writes the cells, which find_columns has checked, into the grid. All its other cells are holes.
static bool fill_grid(Span cells, AscentParameters parameters, int64_t left, Grid *grid,
                      hp_error *error) {
    const Symbol hole = symbols_intern(&grid->symbols, span_of("#"));
    for (size_t i = 0; i < grid_area(grid); i++)
        grid->cells[i] = hole;
    for (int64_t place = 0; cells.length > 0;) {
        Span name;
        int64_t repeats = take_cells(&cells, &name);
        const Symbol symbol = symbols_intern(&grid->symbols, name);
        if (symbol == SYMBOL_NONE || hole == SYMBOL_NONE)
            return fail_memory(error, grid->memory);
        for (; repeats > 0; repeats--, place++) {
            if (symbol == hole)
                continue;
            const Cell cell = {(int32_t)(column_of(parameters, place) - left),
                               grid->height - 1 - (int32_t)(place / parameters.width)};
            assert(cell_is_inside(cell, grid->width, grid->height));
            *grid_at(grid, cell.x, cell.y) = symbol;
        }
    }
    return true;
}

static bool check_mode(char mode, size_t line, hp_error *error) {
    if (mode == MODE_KING || mode == MODE_ORTHOGONAL || mode == MODE_HEX)
        return true;
    const char *name = "";
    if (mode == MODE_HONEYCOMB)
        name = " (Honeycomb)";
    else if (mode == MODE_EDGES)
        name = " (Edges)";
    return fail_input(error, line, "Ascent's mode %s%s is not supported; expected mR, mO or mH",
                      quote((Span){&mode, 1}).text, name);
}

static bool read_id(Span id, ReadRequest request, PuzzleSpec *spec, hp_error *error) {
    (void)request;
    const size_t line = spec->line;
    const Span whole = id;
    AscentParameters parameters = {0};
    if (!take_parameters(&id, &parameters))
        return fail_input(error, line, "%s is no game ID; expected one like 3x2mR:1b6A4",
                          quote(whole).text);
    if (id.start[0] == '#')
        return fail_input(
            error, line,
            "this is a random seed of Ascent; expected the game ID, from Game > Specific");
    const Span cells = span_after(id, 1);
    int64_t left = 0;
    int64_t right = 0;
    if (!check_mode(parameters.mode, line, error) ||
        !find_columns(cells, parameters, line, &left, &right, error) ||
        !grid_resize(&spec->grid, right - left, parameters.height, error) ||
        !fill_grid(cells, parameters, left, &spec->grid, error))
        return false;
    return parameters.mode == MODE_KING ||
           keys_printf(&spec->keys, error, "neighbours",
                       parameters.mode == MODE_HEX ? "hex" : "orthogonal");
}

const ForeignFormat HIDATO_ASCENT_ID = {
    .code = {starts_id, ":_"}, .read_code = read_id, .saved_as = "Ascent"};
