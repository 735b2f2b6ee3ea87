// Generating puzzles.
#ifndef HARDPLAY_UNSTABLE_GENERATE_H
#define HARDPLAY_UNSTABLE_GENERATE_H

#include "unstable/files.h"

typedef struct {
    const char *game;
    const hp_setting *settings; // `size` among them
    size_t setting_count;
    int32_t colours; // 0 for the game's usual number
    uint64_t seed;
    uint64_t index;         // which board of the seed
    const hp_cursor *shape; // a board whose size and holes it is to have, or NULL
} hp_generate_request;

hp_puzzle *hp_generate(const hp_generate_request *recipe, hp_error *error);

#endif
