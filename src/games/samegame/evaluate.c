#include "games/samegame/evaluate.h"

#include <assert.h>

#include "base/numeric.h"

// Points are convex in the size of a group, so a colour does best as one group or as single tiles.
int64_t samegame_most_points(const SameGameOptions *options, int32_t tiles) {
    if (tiles < options->min_group)
        return 0;
    const int64_t one_by_one =
        options->min_group == 1 ? tiles * scoring_points(&options->scoring, 1) : 0;
    return max_i64(one_by_one, scoring_points(&options->scoring, tiles));
}

// The counts of all colours together.
typedef struct {
    int32_t tiles, singles, groups;
    int32_t colours;    // The number of colours that still have tiles.
    bool has_lone_tile; // True if a colour is down to one tile, which can never be removed.
} SameGameTotals;

// Where the engine counts no groups, each tile is taken as one.
static SameGameTotals add_up(const SameGameOptions *options, const SameGameColourCounts *counts) {
    SameGameTotals totals = {.singles = counts->singles};
    for (int32_t c = 0; c < counts->colours; c++) {
        totals.tiles += counts->tiles[c];
        totals.groups += counts->groups ? counts->groups[c] : counts->tiles[c];
        totals.colours += counts->tiles[c] > 0;
        totals.has_lone_tile |= counts->tiles[c] > 0 && counts->tiles[c] < options->min_group;
    }
    assert(totals.singles <= totals.tiles);
    return totals;
}

// Returns a guess at the points that are still to come. Each colour is expected to score as one
// group. Its size is half way between all the colour's tiles and the largest group that there could
// be now.
static int64_t expected_points(const SameGameOptions *options, const SameGameColourCounts *counts,
                               SameGameTotals totals) {
    // With no single tiles, the chance of the bonus is taken as 1 in this many. Each single tile
    // adds one.
    enum { BONUS_ODDS = 4 };
    int64_t points = 0;
    for (int32_t c = 0; c < counts->colours; c++) {
        const int32_t tiles = counts->tiles[c];
        const int32_t largest_now = counts->groups ? tiles - counts->groups[c] + 1 : 0;
        points += samegame_most_points(options, min_i32(tiles, (tiles + largest_now) / 2));
    }
    const int64_t bonus =
        totals.has_lone_tile ? 0 : options->scoring.bonus / (BONUS_ODDS + totals.singles);
    return points + bonus - (options->min_group > 1 ? totals.singles : 0);
}

static void evaluate_for_score(const SameGameOptions *options, const SameGameColourCounts *counts,
                               SameGameTotals totals, bool has_no_move, Node *node) {
    node->earned = counts->points;
    node->value = counts->points + scoring_end(&options->scoring, counts->tiles, counts->colours);
    node->bound = node->estimate = node->value;
    if (has_no_move || counts->moves == options->move_limit)
        return;
    const int32_t moves_left = options->move_limit - counts->moves;
    assert(moves_left > 0);
    const bool may_clear =
        !totals.has_lone_tile && max_i32(totals.colours, counts->least_moves) <= moves_left;
    node->bound = counts->points + (may_clear ? options->scoring.bonus : 0);
    for (int32_t c = 0; c < counts->colours; c++)
        node->bound += samegame_most_points(options, counts->tiles[c]);
    // The expected points are taken to need one move for every few groups. With fewer moves left
    // than that, only a share of them counts.
    enum { GROUPS_PER_MOVE = 3 };
    const int64_t expected = expected_points(options, counts, totals);
    const int32_t moves_needed = totals.groups / GROUPS_PER_MOVE + 1;
    node->estimate = counts->points +
                     (moves_left >= moves_needed ? expected : expected / moves_needed * moves_left);
}

// The estimate prefers few groups. A single tile that cannot be removed by itself counts twice.
static void evaluate_for_clearing(const SameGameOptions *options,
                                  const SameGameColourCounts *counts, SameGameTotals totals,
                                  bool has_no_move, Node *node) {
    enum { WEIGHT_OF_GROUP = 2 }; // The unit is one move of `least_moves`.
    node->earned = -counts->moves;
    node->value = totals.tiles == 0 ? node->earned : NO_VALUE;
    node->bound = has_no_move || totals.has_lone_tile
                      ? node->value
                      : node->earned - max_i32(totals.colours, counts->least_moves);
    const int64_t unplayable_singles = options->min_group > 1 ? totals.singles : 0;
    node->estimate = -WEIGHT_OF_GROUP * (totals.groups + unplayable_singles) - counts->least_moves;
}

void samegame_evaluate(const SameGameOptions *options, const SameGameColourCounts *counts,
                       Node *node) {
    const SameGameTotals totals = add_up(options, counts);
    const bool has_no_move =
        totals.tiles == 0 || (options->min_group > 1 && totals.singles == totals.tiles);
    if (goal_counts_score(options->goal))
        evaluate_for_score(options, counts, totals, has_no_move, node);
    else
        evaluate_for_clearing(options, counts, totals, has_no_move, node);
    assert(node->bound >= node->value);
}
