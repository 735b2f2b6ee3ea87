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

// Makes a level that a bot wins at about the rate of the option "win-rate", in percent. "bot" and
// "games" are as in hp_rate. It chooses the numbers of the goal if that is absent, or is just
// "score" or "collect", and otherwise the move limit. The puzzle's note gives the rate that came
// out.
hp_puzzle *hp_generate_for_win_rate(const hp_generate_request *request, const hp_setting *options,
                                    size_t option_count, hp_error *error);

#endif
