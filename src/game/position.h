// What can be done with a position of any game. These functions add the move limit and the goal to
// the game's own rules.
#ifndef HP_GAME_POSITION_H
#define HP_GAME_POSITION_H

#include "game/rules.h"

// How the game would stand if it stopped at a position.
typedef struct {
    Value value; // The goal is met if this reaches the setup's thresholds.win_at.
    int64_t score;
} Outcome;

static inline Facts position_facts(const Setup *setup, const void *position) {
    return setup->rules->facts ? setup->rules->facts(setup, position) : (Facts){0};
}

// Returns NO_MOVE_LIMIT if the puzzle has no limit.
static inline int32_t position_moves_left(const Setup *setup, const void *position) {
    return setup->move_limit == NO_MOVE_LIMIT
               ? NO_MOVE_LIMIT
               : setup->move_limit - position_facts(setup, position).moves;
}

// These are Rules.visit_moves and Rules.apply, but no move is legal once the limit is reached.
bool position_visit_moves(const Setup *setup, const void *position, void *scratch,
                          MoveVisitor *visitor);
bool position_apply(const Setup *setup, void *position, void *scratch, Move move, EventSink *sink,
                    char *reason);

// How the playing of a move under a budget has ended.
typedef enum {
    APPLY_DONE,
    APPLY_ILLEGAL,
    APPLY_NOT_BEGUN, // The meter stopped it, and the position is unchanged.
    APPLY_CUT_SHORT, // The meter stopped it half way, and the position is of no more use.
} ApplyResult;

// The same as position_apply, but it counts the move's work on the meter, which may be NULL.
ApplyResult position_apply_within(const Setup *setup, void *position, void *scratch, Move move,
                                  EventSink *sink, char *reason, Meter *meter);

// If the goal is missed, it writes why into `reason`, which may be NULL.
Outcome position_outcome(const Setup *setup, const void *position, char *reason);
// Adds what the goal still asks for, such as "to collect: 4 of red", or nothing.
void position_describe_goal(const Setup *setup, const void *position, Text *text);

// Fills in the tile_code of every cell, row by row from the top.
void position_read_cells(const Setup *setup, const void *position, int32_t *cells);

// Gives the position a fresh stream of refills: from here on, it draws what a puzzle with this
// `refill-seed` would draw from its start. It changes nothing unless the refill is random.
void position_reseed(const Setup *setup, void *position, uint64_t seed);

// Fills an empty spec with a puzzle that starts from the position. `keys` are those that the setup
// was read from. The game must have a Rules.resume, and must not be over.
bool position_write_spec(const Setup *setup, const void *position, const Keys *keys,
                         PuzzleSpec *spec, hp_error *error);

#endif
