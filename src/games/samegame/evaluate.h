// The value, the upper bound and the estimate of a SameGame position, from counts of its tiles
// alone. The engines on the bitboard and on the run-length board share this.
#ifndef HP_GAMES_SAMEGAME_EVALUATE_H
#define HP_GAMES_SAMEGAME_EVALUATE_H

#include "games/samegame/samegame.h"
#include "search/engine.h"

typedef struct {
    int64_t points; // The points of the groups that were removed.
    int32_t moves;  // The number of moves that were played.
    int32_t colours;
    const int32_t *tiles; // The number of tiles of each colour.
    // The number of groups of each colour, with a single tile counted as one. It is NULL if the
    // engine does not count them.
    const int32_t *groups;
    int32_t singles; // The tiles that have no neighbour of their colour, or 0 if not counted.
    // A lower bound on the moves that clear the board, or 0. One move for each colour is assumed
    // anyway.
    int32_t least_moves;
} SameGameColourCounts;

// Returns the most that this many tiles of one colour can score.
int64_t samegame_most_points(const SameGameOptions *options, int32_t tiles);

// Fills in the node's `earned`, `value`, `bound` and `estimate`.
void samegame_evaluate(const SameGameOptions *options, const SameGameColourCounts *counts,
                       Node *node);

// Returns true if the hash of a position must cover the number of moves played. When the goal is to
// clear the board it need not, because the moves are then the node's `earned`.
static inline bool samegame_hash_needs_moves(const SameGameOptions *options) {
    return goal_counts_score(options->goal) && options->move_limit != NO_MOVE_LIMIT;
}

#endif
