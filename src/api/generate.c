// Generating puzzles.
#include "puzzle/generate.h"
#include "api/handles.h"
#include "api/options.h"
#include "puzzle/aim.h"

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
