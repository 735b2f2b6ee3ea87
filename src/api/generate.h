// Reads the options that say what to generate.
#ifndef HP_API_GENERATE_H
#define HP_API_GENERATE_H

#include "api/options.h"
#include "puzzle/generate_request.h"

// It must not move, since the request points into it.
typedef struct {
    SortedOptions options;
    hp_cursor shape;
    GenerateRequest request;
} GenerateCall;

// Those that describe a board. `known` lists them, and the call's other options. Free the options
// even after a failure.
#define BOARD_OPTIONS "colours, shape"
bool read_generate_call(const char *game, const hp_setting *options, size_t option_count,
                        const char *known, GenerateCall *call, hp_error *error);

#endif
