// An iterator that steps through a line of moves, for both terminal text and images. A step is a
// picture of the board before a move, with the cells that the move changes marked. The last step is
// the board at the end of the line, or before its first illegal move, and nothing is marked on it.
//
//     bool good = steps_open(&steps, puzzle, moves, error);
//     while (good && steps_has_next(&steps)) {
//         good = steps_next(&steps, choice, error);
//         ...
//     }
//     steps_close(&steps);
#ifndef HP_RENDER_STEPS_H
#define HP_RENDER_STEPS_H

#include "play/game_state.h"
#include "play/tile_origins.h"

// Which moves get a step. If it is zeroed none does, and the end is the only step.
typedef struct {
    size_t stride; // A step comes at least this many candidates after the step before it.
    const bool *is_candidate; // It has an entry for each legal move. If it is NULL, all are.
    // True to pass over a move that marks no cell, such as one that writes a number where that
    // number stands already.
    bool skips_unmarked;
} StepChoice;

typedef struct {
    // ---- For the caller to read
    const Puzzle *puzzle;
    const MoveList *moves;  // It is NULL if there is only a board to draw.
    hp_verdict verdict;     // The verdict on the whole line.
    size_t legal_moves;     // The number of moves before the first illegal one.
    size_t played;          // The number of moves that lead to the current step.
    const Picture *picture; // The current step, or before the first step the starting board.
    // The caller may set this before the first step, to have the tiles followed.
    TileOrigins *tiles;

    // ---- Private
    GameState state;
    EventList preview; // What the move of the current step does to the board.
    bool has_started;  // True once steps_next has been called.
} Steps;

// Judges the moves, and draws the starting board. The puzzle and the moves must outlive the
// iterator. Returns false after an error. Close the iterator even then.
bool steps_open(Steps *steps, const Puzzle *puzzle, const MoveList *moves, hp_error *error);
void steps_close(Steps *steps);

// Returns true if no legal move follows the current picture.
static inline bool steps_is_at_end(const Steps *steps) {
    return steps->played == steps->legal_moves;
}

static inline bool steps_has_next(const Steps *steps) {
    return !steps->has_started || !steps_is_at_end(steps);
}

// Goes on to the next step, which must exist. `choice` must be the same in every call. Returns
// false if memory ran out.
bool steps_next(Steps *steps, StepChoice choice, hp_error *error);

// Adds the move of the current step as a MOVES file writes it. The step must not be the end.
void steps_write_move(const Steps *steps, Text *text);

#endif
