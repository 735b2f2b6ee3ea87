// Reads the game IDs of Simon Tatham's Same Game, such as 2x2c3s2:1,2,1,2.
//
// The part before the colon gives the width, the height, the number of colours and the scoring. s1
// scores (n-1)^2, and s2, the default, scores (n-2)^2. An r may follow, which concerns only how
// that program deals its boards. The tiles come after the colon, row by row from the top. The game
// is won by clearing the board.
#include <assert.h>
#include <inttypes.h>

#include "games/samegame/samegame.h"

// Takes a letter and the number after it from the start of `rest`. Returns true if both were there.
static bool take_field(Span *rest, const char *letter, int64_t *number) {
    if (!span_starts_with(*rest, letter))
        return false;
    *rest = span_after(*rest, 1);
    return span_take_number(rest, number);
}

typedef struct {
    int64_t width, height, colours, scoring;
} TathamIdParameters;

// Returns true if `rest` starts with the parameters of an ID, and moves it on to the : after them.
// A random seed has a # there instead. It is accepted here, so that read_id can say what is wrong.
static bool take_parameters(Span *rest, TathamIdParameters *parameters) {
    parameters->scoring = 2;
    if (!span_take_number(rest, &parameters->width) ||
        !take_field(rest, "x", &parameters->height) || !take_field(rest, "c", &parameters->colours))
        return false;
    take_field(rest, "s", &parameters->scoring);
    if (span_starts_with(*rest, "r"))
        *rest = span_after(*rest, 1);
    return span_starts_with(*rest, ":") || span_starts_with(*rest, "#");
}

static bool matches(Span line) {
    return take_parameters(&line, &(TathamIdParameters){0});
}

static bool read_id(Span line, size_t number, PuzzleSpec *spec, hp_error *error) {
    TathamIdParameters id = {0};
    assert(matches(line));
    take_parameters(&line, &id);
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
    int64_t tiles = 1;
    for (size_t i = 0; i < line.length; i++)
        tiles += line.start[i] == ',';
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
    .matches = matches, .read = read_id, .saved_as = "Same Game"};
