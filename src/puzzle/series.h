// A series is the puzzles of one call of `generate`: a count of them for each difficulty of a list,
// numbered through. It remembers their solutions, so that a generator need not repeat one.
#ifndef HP_PUZZLE_SERIES_H
#define HP_PUZZLE_SERIES_H

#include "game/game.h"
#include "puzzle/generate_request.h"

struct Series {
    GenerateRequest request; // That of the latest puzzle. Its settings are `settings`.
    hp_setting *settings;
    uint64_t count;  // How many puzzles each difficulty gets.
    uint64_t number; // That of the latest puzzle, from 1.
    UsedSolutions used;

    // ---- The list of difficulties, if the request has one
    hp_setting *difficulty; // Its entry in `settings`, or NULL.
    Span rest;              // The part of the list that is still to come.
    char value[HP_NAME_SIZE];
};

// The series must be zeroed, and must not move. Close it even after an error.
bool series_open(Series *series, const GenerateRequest *request, uint64_t count, hp_error *error);
void series_close(Series *series);

// Goes on to the next request. Returns false after the last.
bool series_advance(Series *series);

#endif
