// Looks at positions as a certificate's checker does. It tells which positions have the same
// future, whatever was scored on the way to them, and gives the simple bounds of the game.
#ifndef HP_SOLVE_SURVEY_H
#define HP_SOLVE_SURVEY_H

#include "game/game.h"

typedef struct {
    PlainPosition plain; // The position that was surveyed last.
    Hash128 features;    // The hash of those of all cells, in a level.
    RefillStream stream;
    Symbol *cells;
    int32_t *counts;
} PositionSurvey;

// Returns false if memory ran out. Close the survey even then.
bool survey_open(PositionSurvey *survey, const Setup *setup, Memory *memory);
void survey_close(PositionSurvey *survey);
// The other functions are about this position, which must not change meanwhile.
void survey_take(PositionSurvey *survey, const void *position);

// Returns a hash of the tiles, the refill, the queue and what the goal still needs.
Hash128 survey_state_key(const PositionSurvey *survey);
// Returns a hash of those and of the moves that are left. Positions with the same key have the same
// lines from there on.
Hash128 survey_future_key(const PositionSurvey *survey);

// The value of a line is the sum of its moves' *gains*, and of the value of stopping where it ends.
// A move gains its points if the goal counts the score, 1 if it counts turns, and otherwise -1.

// Returns the sum of the gains of the moves that led to the position.
Value survey_gained(const PositionSurvey *survey);
// Returns the value of stopping at the position. It is NO_VALUE if the goal needs more moves.
Value survey_stop_value(const PositionSurvey *survey);
// Returns an upper bound on the value of each line from the position. It may be TOP_VALUE.
Value survey_bound(const PositionSurvey *survey);

#endif
