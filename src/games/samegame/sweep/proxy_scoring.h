// The scoring that sweeps use in place of the puzzle's own.
//
// The net was trained on one game: quadratic points, with a wish to clear the board. A proxy
// scoring expresses a puzzle's goal in the terms of that game, in 32-bit points. It only steers the
// search. A line is scored by the real rules before it is offered as an answer.
#ifndef HP_GAMES_SAMEGAME_SWEEP_PROXY_SCORING_H
#define HP_GAMES_SAMEGAME_SWEEP_PROXY_SCORING_H

#include "games/samegame/net/net.h"
#include "games/samegame/samegame.h"

typedef struct {
    int32_t points[BIT_CELLS + 1]; // The points for a group of each size.
    Scoring ending;                // Only its bonus and its penalty are used.
    bool saves_main_colour; // True if it pays to save the commonest colour for one huge group.
    int32_t clear_percent;  // How much clearing matters. It is 100 under the standard rules.
    NetPurpose purpose;     // The weights that suit the puzzle.
} ProxyScoring;

// Returns true if sweeps can play by these rules, on a board of this many colours.
bool proxy_scoring_supports(const SameGameOptions *options, int colours);
void proxy_scoring_init(ProxyScoring *proxy, const SameGameOptions *options, int colours);

#endif
