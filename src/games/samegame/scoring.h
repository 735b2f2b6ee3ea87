// The ways of scoring a game of SameGame, among which the key `scoring` chooses. A score is the sum
// of the points of the groups, plus a bonus if the board ends up empty, or minus a penalty if not.
//
// The functions here take `counts`, which holds the number of tiles of each of `colours` colours.
#ifndef HP_GAMES_SAMEGAME_SCORING_H
#define HP_GAMES_SAMEGAME_SCORING_H

#include "text/span.h"

typedef enum {
    PENALTY_NONE,
    PENALTY_ALL_TILES,  // The penalty is (m - 2)^2 if m tiles are left.
    PENALTY_PER_COLOUR, // It is (m - 2)^2 for each colour of which m tiles are left.
} ScoringPenalty;

// A group of n tiles scores (n - offset)^exponent.
typedef struct {
    int32_t offset, exponent;
    int32_t bonus; // The points for an empty board.
    ScoringPenalty penalty;
} Scoring;

#define SCORING_NAMES "standard, per-colour, no-penalty, n, n^C, (n-1)^2, (n-2)^2"
#define STANDARD_SCORING                                                                           \
    ((Scoring){.offset = 2, .exponent = 2, .bonus = 1000, .penalty = PENALTY_ALL_TILES})

// Returns true if the name is one of SCORING_NAMES, and sets `scoring` to it.
bool scoring_parse(Span name, Scoring *scoring);

// Returns true if no game on these tiles can make the score overflow.
bool scoring_fits(const Scoring *scoring, const int32_t *counts, int32_t colours);

// Returns the points for a group of this many tiles.
static inline int64_t scoring_points(const Scoring *scoring, int32_t tiles) {
    int64_t points = 1;
    for (int32_t i = 0; i < scoring->exponent; i++)
        points *= tiles - scoring->offset;
    return points;
}

// Returns the bonus, or as a negative number the penalty, of a game that ends with these tiles.
int64_t scoring_end(const Scoring *scoring, const int32_t *counts, int32_t colours);

// Returns a lower bound on the penalty, as a positive number, of a game that ends with at least
// these tiles.
int64_t scoring_least_penalty(const Scoring *scoring, const int32_t *counts, int32_t colours);

#endif
