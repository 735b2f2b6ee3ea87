// Lets the search work on lines that nearly clear the board.
//
// A change that gains points in one place often leaves a few tiles at the end. By its score, which
// lacks the whole bonus, such a line would be thrown away, although a retry can often mend it. So
// the search compares lines by their *rating*, which is the proxy score plus a part of the bonus if
// few tiles are left. That part shrinks, and is given ever less often, as the search goes on.
#ifndef HP_GAMES_SAMEGAME_SWEEP_PARTIAL_BONUS_H
#define HP_GAMES_SAMEGAME_SWEEP_PARTIAL_BONUS_H

#include "base/numeric.h"
#include "games/samegame/sweep/bit_line.h"

// A line that leaves n tiles gets `base - n * per_tile` points, if that is positive. With both
// fields zero, a rating is just the proxy score.
typedef struct {
    int32_t base, per_tile;
} PartialBonus;

// Returns the points for an ending that leaves this many tiles. An empty board gets none, since its
// score has the real bonus.
static inline int32_t partial_bonus_points(PartialBonus bonus, int tiles_left) {
    return tiles_left > 0 ? max_i32(bonus.base - bonus.per_tile * tiles_left, 0) : 0;
}

// A line that has not ended has the lowest rating of all.
static inline int32_t partial_bonus_rating(PartialBonus bonus, const BitLine *line) {
    if (line->proxy_score == BIT_LINE_UNFINISHED)
        return INT32_MIN;
    return line->proxy_score + partial_bonus_points(bonus, line->tiles_left);
}

#endif
