// Generating puzzles.
#ifndef HARDPLAY_UNSTABLE_GENERATE_H
#define HARDPLAY_UNSTABLE_GENERATE_H

#include "unstable/files.h"

typedef struct hp_series hp_series;

typedef struct {
    const char *game;
    const hp_setting *settings; // The puzzle's keys, `size` among them.
    size_t setting_count;
    int32_t colours; // 0 stands for the game's default.
    uint64_t seed;
    uint64_t index;         // Which of the seed's boards to make, from 0.
    const hp_cursor *shape; // A board whose size and holes the puzzle is to have, or NULL.
    const char *shape_name; // In its place, one of the shapes that the game knows, or NULL.
    hp_series *series;      // Only hp_series_next sets this.
} hp_generate_request;

// A series has `count` puzzles, which is at least 1. If the key `difficulty` is a list such as
// "easy,hard", it has that many of each. Their names number them through, and in a game with grades
// no two share a solution. The series borrows what the request points to.
hp_series *hp_series_new(const hp_generate_request *request, uint64_t count, hp_error *error);
void hp_series_free(hp_series *series);

// Returns the request for the next puzzle, or NULL after the last. Generate that puzzle before the
// next call.
const hp_generate_request *hp_series_next(hp_series *series);

// The same request gives the same puzzle on every machine.
hp_puzzle *hp_generate(const hp_generate_request *request, hp_error *error);

// Makes a level that a bot wins at about the rate of the option "win-rate", in percent. "bot" and
// "games" are as in hp_rate. It chooses the numbers of the goal if that is absent, or is just
// "score" or "collect", and otherwise the move limit. The puzzle's note gives the rate that came
// out.
hp_puzzle *hp_generate_for_win_rate(const hp_generate_request *request, const hp_setting *options,
                                    size_t option_count, hp_error *error);

#endif
