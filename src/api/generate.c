// Generating puzzles.
#include "puzzle/generate.h"
#include "api/handles.h"
#include "api/options.h"
#include "puzzle/aim.h"
#include "puzzle/series.h"

hp_series *hp_series_new(const hp_generate_request *request, uint64_t count, hp_error *error) {
    hp_series *series = new_result(sizeof *series, error);
    if (series && series_open(series, request, count, error))
        return series;
    hp_series_free(series);
    return NULL;
}

void hp_series_free(hp_series *series) {
    if (series)
        series_close(series);
    memory_free(series);
}

const hp_generate_request *hp_series_next(hp_series *series) {
    return series_advance(series) ? &series->request : NULL;
}

hp_puzzle *hp_generate(const hp_generate_request *request, hp_error *error) {
    hp_puzzle *handle = puzzle_handle_new(0, error);
    return puzzle_handle_keep_if(handle,
                                 handle && puzzle_generate(&handle->puzzle, request, error));
}

hp_puzzle *hp_generate_for_win_rate(const hp_generate_request *request, const hp_setting *options,
                                    size_t option_count, hp_error *error) {
    Keys keys;
    hp_puzzle *handle =
        read_call_options(options, option_count, "win-rate, bot, games", &keys, error)
            ? puzzle_handle_new(0, error)
            : NULL;
    const bool is_made =
        handle && puzzle_generate_for_win_rate(&handle->puzzle, request, &keys, error);
    keys_free(&keys);
    return puzzle_handle_keep_if(handle, is_made);
}
