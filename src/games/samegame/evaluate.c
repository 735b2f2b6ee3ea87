#include "games/samegame/evaluate.h"

#include "base/numeric.h"

// Points are convex in the size of a group, so a colour does best as one group or as single tiles.
int64_t samegame_most_points(const SameGameOptions *options, int32_t tiles) {
    if (tiles < options->min_group)
        return 0;
    const int64_t singly =
        options->min_group == 1 ? tiles * scoring_points(&options->scoring, 1) : 0;
    return max_i64(singly, scoring_points(&options->scoring, tiles));
}

typedef struct {
    int32_t tiles, singles, groups, colours;
    bool stranded; // the last tile of a colour can never go
} Totals;

static Totals totals_of(const SameGameOptions *options, const SameGameColourCounts *tally) {
    Totals totals = {0};
    for (int32_t c = 0; c < tally->colours; c++) {
        totals.tiles += tally->tiles[c];
        totals.singles += tally->singles ? tally->singles[c] : 0;
        totals.groups += tally->groups ? tally->groups[c] : tally->tiles[c];
        totals.colours += tally->tiles[c] > 0;
        totals.stranded |= tally->tiles[c] > 0 && tally->tiles[c] < options->min_group;
    }
    return totals;
}

// A colour is expected to score as one group of the tiles that it has already joined, and of a
// part of the others.
static int64_t expected_points(const SameGameOptions *options, const SameGameColourCounts *tally,
                               Totals totals) {
    int64_t points = 0;
    for (int32_t c = 0; c < tally->colours; c++) {
        const int32_t joined = tally->groups ? tally->tiles[c] - tally->groups[c] + 1 : 0;
        points +=
            samegame_most_points(options, min_i32(tally->tiles[c], (tally->tiles[c] + joined) / 2));
    }
    const int64_t bonus = totals.stranded ? 0 : options->scoring.bonus / (4 + totals.singles);
    return points + bonus - (options->min_group > 1 ? totals.singles : 0);
}

static void evaluate_for_score(const SameGameOptions *options, const SameGameColourCounts *tally,
                               Totals totals, bool stuck, Node *node) {
    node->earned = tally->points;
    node->value = tally->points + scoring_end(&options->scoring, tally->tiles, tally->colours);
    node->bound = node->estimate = node->value;
    if (stuck || tally->moves == options->move_limit)
        return;
    const int32_t moves_left = options->move_limit - tally->moves;
    const bool may_clear =
        !totals.stranded && max_i32(totals.colours, tally->least_moves) <= moves_left;
    node->bound = tally->points + (may_clear ? options->scoring.bonus : 0);
    for (int32_t c = 0; c < tally->colours; c++)
        node->bound += samegame_most_points(options, tally->tiles[c]);
    // With few moves left, what has been scored counts for more than what could be.
    const int64_t expected = expected_points(options, tally, totals);
    const int32_t moves_to_score = totals.groups / 3 + 1;
    node->estimate =
        tally->points +
        (moves_left >= moves_to_score ? expected : expected / moves_to_score * moves_left);
}

void samegame_evaluate(const SameGameOptions *options, const SameGameColourCounts *tally,
                       Node *node) {
    const Totals totals = totals_of(options, tally);
    const bool stuck =
        totals.tiles == 0 || (options->min_group > 1 && totals.singles == totals.tiles);
    if (goal_counts_score(options->goal)) {
        evaluate_for_score(options, tally, totals, stuck, node);
        return;
    }
    node->earned = -tally->moves;
    node->value = totals.tiles == 0 ? node->earned : NO_VALUE;
    node->bound = stuck || totals.stranded
                      ? node->value
                      : node->earned - max_i32(totals.colours, tally->least_moves);
    const int64_t hindrance = options->min_group > 1 ? totals.singles : 0;
    node->estimate = -2 * (int64_t)totals.groups - 2 * hindrance - tally->least_moves;
}
