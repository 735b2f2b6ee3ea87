// Generating puzzles.
#include "api/generate.h"

#include <string.h>

#include "api/handles.h"
#include "games/registry.h"
#include "puzzle/aim.h"
#include "puzzle/generate.h"
#include "puzzle/series.h"

#define GENERATE_OPTIONS BOARD_OPTIONS ", seed, win-rate, bot, games"

static bool read_seed(const Keys *options, uint64_t *seed, hp_error *error) {
    const Key *key = keys_find(options, "seed");
    return !key || span_to_unsigned(span_of(key->value), seed) ||
           fail_key(error, key, "a whole number from 0 to 2^64 - 1");
}

// A board has marks such as . and #, or else a line end.
static bool read_shape(GenerateCall *call, hp_error *error) {
    const char *shape = option_text(&call->options.own, "shape");
    if (!shape || !strpbrk(shape, ".#\n")) {
        call->request.shape_name = shape;
        return true;
    }
    call->request.shape = &call->shape;
    return hp_cursor_open(&call->shape, shape, strlen(shape), error);
}

bool read_generate_call(const char *game, const hp_setting *options, size_t option_count,
                        const char *known, GenerateCall *call, hp_error *error) {
    enum { MOST_COLOURS = 1 << 20 };
    const Keys *own = &call->options.own;
    int64_t colours = 0;
    int64_t index = 0;
    if (!sort_call_options(options, option_count, known, &call->options, error) ||
        !keys_read_number(own, "colours", 1, MOST_COLOURS, &colours, error) ||
        !keys_read_number(own, "index", 0, INT64_MAX, &index, error))
        return false;
    // The request keeps the library's own copy of the name, which may be that of an alias.
    const Game *found = game_named(span_of(game), 0, error);
    if (!found)
        return false;
    const NamedDefaults *alias = game_alias(found, span_of(game));
    call->request = (GenerateRequest){.game = alias ? alias->name : found->name,
                                      .settings = call->options.passed_on,
                                      .setting_count = call->options.others.count,
                                      .colours = (int32_t)colours,
                                      .index = (uint64_t)index};
    if ((keys_find(own, "bot") || keys_find(own, "games")) && !keys_find(own, "win-rate"))
        return fail_input(error, 0,
                          "the option 'bot' and the option 'games' say how a win rate is measured; "
                          "expected the option 'win-rate' too");
    return read_seed(own, &call->request.seed, error) && read_shape(call, error);
}

// A generator numbers the colours in another order than the reader, and that order breaks ties in a
// search. So the puzzle is read back from its text, and then behaves as its file does.
static hp_puzzle *read_back(const Puzzle *generated, hp_error *error) {
    Text text = {0};
    spec_write(&generated->spec, &text);
    hp_puzzle *puzzle = NULL;
    if (text.failed)
        fail_memory(error, NULL);
    else if ((puzzle = hp_puzzle_read(text_span(&text).start, text.length, error)))
        set_message(puzzle->puzzle.spec.note, "%s", generated->spec.note);
    text_free(&text);
    return puzzle;
}

static hp_puzzle *generate(const GenerateRequest *request, const Keys *options, hp_error *error) {
    Puzzle generated = puzzle_new(NULL);
    const bool is_made = keys_find(options, "win-rate")
                             ? puzzle_generate_for_win_rate(&generated, request, options, error)
                             : puzzle_generate(&generated, request, error);
    hp_puzzle *puzzle = is_made ? read_back(&generated, error) : NULL;
    puzzle_free(&generated);
    return puzzle;
}

hp_puzzle *hp_generate(const char *game, const hp_setting *options, size_t option_count,
                       hp_error *error) {
    GenerateCall call;
    hp_puzzle *puzzle =
        read_generate_call(game, options, option_count, GENERATE_OPTIONS ", index", &call, error)
            ? generate(&call.request, &call.options.own, error)
            : NULL;
    sorted_options_free(&call.options);
    return puzzle;
}

// ---- Series

struct hp_series {
    GenerateCall call;
    Series series;
};

hp_series *hp_series_new(const char *game, const hp_setting *options, size_t option_count,
                         hp_error *error) {
    hp_series *handle = new_result(sizeof *handle, error);
    int64_t count = 1;
    if (handle &&
        read_generate_call(game, options, option_count, GENERATE_OPTIONS ", count", &handle->call,
                           error) &&
        keys_read_number(&handle->call.options.own, "count", 1, INT64_MAX, &count, error) &&
        series_open(&handle->series, &handle->call.request, (uint64_t)count, error))
        return handle;
    hp_series_free(handle);
    return NULL;
}

hp_puzzle *hp_series_next(hp_series *series, hp_error *error) {
    return series_advance(&series->series)
               ? generate(&series->series.request, &series->call.options.own, error)
               : no_more_results(error);
}

void hp_series_free(hp_series *series) {
    if (!series)
        return;
    series_close(&series->series);
    sorted_options_free(&series->call.options);
    memory_free(series);
}
