// Reads the game IDs of Simon Tatham's Same Game, such as 2x2c3s2:1,2,1,2.
//
// The part before the colon gives the width, the height, the number of colours and the scoring. s1
// scores (n-1)^2, and s2 scores (n-2)^2. All but the width may be left out, for a square board with
// c3 and s2. An r may follow, which concerns only how that program deals its boards. The tiles come
// after the colon, row by row from the top. The game is won by clearing the board.
#include <inttypes.h>

#include "base/numeric.h"
#include "games/samegame/samegame.h"

// If `rest` starts with this letter, this takes it and the number after it. Returns false if that
// number is missing.
static bool take_field(Span *rest, const char *letter, int64_t *number) {
    if (!span_starts_with(*rest, letter))
        return true;
    *rest = span_after(*rest, 1);
    return span_take_number(rest, number);
}

typedef struct {
    int64_t width, height, colours, scoring;
} TathamIdParameters;

// Returns true if `rest` starts with the parameters of an ID, and moves it on to the : after them.
// A random seed has a # there instead. It is accepted here, so that read_id can say what is wrong.
static bool take_parameters(Span *rest, TathamIdParameters *parameters) {
    *parameters = (TathamIdParameters){.colours = 3, .scoring = 2};
    if (!span_take_number(rest, &parameters->width))
        return false;
    parameters->height = parameters->width;
    if (!take_field(rest, "x", &parameters->height) ||
        !take_field(rest, "c", &parameters->colours) ||
        !take_field(rest, "s", &parameters->scoring))
        return false;
    if (span_starts_with(*rest, "r"))
        *rest = span_after(*rest, 1);
    return span_starts_with(*rest, ":") || span_starts_with(*rest, "#");
}

static int64_t count_tiles(Span tiles) {
    int64_t count = 1;
    for (size_t i = 0; i < tiles.length; i++)
        count += tiles.start[i] == ',';
    return count;
}

// The fewer parameters an ID has, the more its tiles must show that it is one. With a size alone it
// could be an ID of Ascent, and with a width alone it could be a row that has a number before it.
static bool starts_id(Span text) {
    enum { ENOUGH_TILES = 25 };
    TathamIdParameters id;
    Span tiles = text;
    if (!take_parameters(&tiles, &id))
        return false;
    const Span parameters = {text.start, text.length - tiles.length};
    if (span_contains(parameters, 'c') || span_contains(parameters, 's'))
        return true;
    if (tiles.length < 3 || tiles.start[0] != ':' || !is_digit(tiles.start[1]) ||
        tiles.start[2] != ',')
        return false;
    return span_contains(parameters, 'x') ||
           (id.width > 1 &&
            count_tiles(tiles) >= min_i64(saturating_multiply(id.width, id.width), ENOUGH_TILES));
}

static bool read_id(Span line, ReadRequest request, PuzzleSpec *spec, hp_error *error) {
    (void)request;
    const size_t number = spec->line;
    const Span whole = line;
    TathamIdParameters id;
    if (!take_parameters(&line, &id))
        return fail_input(error, number, "%s is no game ID; expected one like 2x2c3s2:1,2,1,2",
                          quote(whole).text);
    if (line.start[0] == '#')
        return fail_input(error, number,
                          "this is a random seed of Tatham's puzzles; expected the game ID, from "
                          "Game > Specific");
    if (id.colours < 1 || id.colours > 9 || id.scoring < 1 || id.scoring > 2)
        return fail_input(error, number,
                          "this game ID has c%" PRId64 "s%" PRId64
                          "; expected c1 to c9, and s1 or s2",
                          id.colours, id.scoring);
    line = span_after(line, 1);
    // A comma at the end belongs to the sentence that the ID stood in.
    line.length -= line.length > 0 && line.start[line.length - 1] == ',';
    const int64_t tiles = count_tiles(line);
    // It divides, because the product of the width and the height could overflow.
    if (id.height < 1 || tiles % id.height != 0 || tiles / id.height != id.width)
        return fail_input(error, number,
                          "this game ID lists %" PRId64 " tiles; expected %" PRId64 "x%" PRId64,
                          tiles, id.width, id.height);
    Grid *grid = &spec->grid;
    if (!grid_resize(grid, id.width, id.height, error) ||
        !grid_number_colours(grid, (int32_t)id.colours, error))
        return false;
    for (int32_t i = 0; i < tiles; i++) {
        const Span word = span_trim(span_take_until(&line, ','));
        int64_t colour = 0;
        if (!span_to_number(word, 0, id.colours, &colour))
            return fail_input(error, number,
                              "tile %d of this game ID is %s; expected a colour from 1 to %" PRId64,
                              i + 1, quote(word).text, id.colours);
        *grid_at(grid, i % grid->width, grid->height - 1 - i / grid->width) = (Symbol)colour;
    }
    return keys_printf(&spec->keys, error, "goal", "clear") &&
           keys_printf(&spec->keys, error, "scoring", "(n-%d)^2", (int)id.scoring);
}

const ForeignFormat SAMEGAME_TATHAM_ID = {
    .code = {starts_id, ":,"}, .read_code = read_id, .saved_as = "Same Game"};
