// Generating puzzles.
#include "puzzle/generate.h"
#include "api/handles.h"

hp_puzzle *hp_generate(const hp_generate_request *request, hp_error *error) {
    hp_puzzle *handle = puzzle_handle_new(0, error);
    return puzzle_handle_keep_if(handle,
                                 handle && puzzle_generate(&handle->puzzle, request, error));
}
