// Generating puzzles.
#ifndef HARDPLAY_UNSTABLE_GENERATE_H
#define HARDPLAY_UNSTABLE_GENERATE_H

#include "unstable/files.h"

typedef struct {
    const char *game;
    const hp_setting *settings; // The puzzle's keys, `size` among them.
    size_t setting_count;
    int32_t colours; // 0 stands for the game's default.
    uint64_t seed;
    uint64_t index;         // Which of the seed's boards to make, from 0.
    const hp_cursor *shape; // A board whose size and holes the puzzle is to have, or NULL.
} hp_generate_request;

// The same request gives the same puzzle on every machine.
hp_puzzle *hp_generate(const hp_generate_request *request, hp_error *error);

#endif
