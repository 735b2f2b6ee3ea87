// What can be said of a SameGame position from counts alone. All its engines share this.
#ifndef HP_GAMES_SAMEGAME_EVALUATE_H
#define HP_GAMES_SAMEGAME_EVALUATE_H

#include "games/samegame/samegame.h"
#include "search/engine.h"

// The arrays are by colour.
typedef struct {
    int64_t points;
    int32_t moves;
    int32_t colours;
    const int32_t *tiles;
    const int32_t *singles; // tiles with no neighbour of their colour; NULL if not counted
    const int32_t *groups;  // groups and singles; likewise
    int32_t least_moves;    // to clear the board, if the engine knows better than one a colour
} SameGameColourCounts;

// The most that this many tiles of one colour can score.
int64_t samegame_most_points(const SameGameOptions *options, int32_t tiles);

// Fills in the node's earned, value, bound and estimate.
void samegame_evaluate(const SameGameOptions *options, const SameGameColourCounts *tally,
                       Node *node);

// Must a position's hash cover the moves made? For other goals the value counts them.
static inline bool samegame_hash_needs_moves(const SameGameOptions *options) {
    return goal_counts_score(options->goal) && options->move_limit != NO_MOVE_LIMIT;
}

#endif
