// SameGame's scoring rules.
#ifndef HP_SAMEGAME_SCORING_H
#define HP_SAMEGAME_SCORING_H

#include "text/span.h"

typedef enum { PENALTY_NONE, PENALTY_ALL_TILES, PENALTY_PER_COLOUR } Penalty;

// A group of n tiles scores (n - offset)^exponent.
typedef struct {
    int32_t offset, exponent;
    int32_t bonus; // for an empty board
    Penalty penalty;
} Scoring;

#define SCORING_NAMES "standard, per-colour, no-penalty, n, n^C, (n-1)^2, (n-2)^2"
#define STANDARD_SCORING ((Scoring){2, 2, 1000, PENALTY_ALL_TILES})

bool scoring_parse(Span name, Scoring *scoring);

// False if a game on these tiles could overflow. `counts` holds the tiles of each colour, as below.
bool scoring_fits(const Scoring *scoring, const int32_t *counts, int32_t colours);

static inline int64_t scoring_points(const Scoring *scoring, int32_t tiles) {
    int64_t points = 1;
    for (int32_t i = 0; i < scoring->exponent; i++)
        points *= tiles - scoring->offset;
    return points;
}

// The bonus or the penalty of a game that ends with these tiles.
int64_t scoring_end(const Scoring *scoring, const int32_t *counts, int32_t colours);
// Of a game that ends with these tiles or more.
int64_t scoring_least_penalty(const Scoring *scoring, const int32_t *counts, int32_t colours);

#endif
