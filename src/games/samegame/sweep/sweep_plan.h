// The parameters of one sweep, and the formula by which it turns the net's forecast into points.
#ifndef HP_GAMES_SAMEGAME_SWEEP_SWEEP_PLAN_H
#define HP_GAMES_SAMEGAME_SWEEP_SWEEP_PLAN_H

#include "games/samegame/net/forecast_cache.h"
#include "games/samegame/sweep/partial_bonus.h"

// Known lines that a sweep is rewarded for following, as column_credits.h explains. The sets hold
// original columns, which are those of the puzzle's board.
typedef struct {
    const BitLine *line; // It is NULL if the sweep is not guided.
    // In a crossover, the sweep follows `mate` in `mate_columns`, and `line` in the others.
    const BitLine *mate;
    BitColumnSet mate_columns;
    BitColumnSet free_columns; // Following earns nothing here, so the sweep may find something new.
} SweepGuide;

typedef struct {
    // The beam width, which is the number of positions that are expanded at each level.
    uint32_t width;
    BitWindow window; // Moves are played in these columns at one edge.
    bool from_right;  // True if that edge is the right one.

    // The points that each forecast forced removal costs. A high cost plays safe to clear the
    // board, and a low one takes risks for points.
    int32_t forced_removal_cost;
    int32_t clear_reward; // The points for a board that is certain to be cleared.
    PartialBonus partial_bonus;

    // A colour that is not played until a third of the puzzle's tiles are gone, or 0.
    int saved_colour;
    // A group of at least this size is the "big group", for which the main colour was saved.
    int big_group_size;
    // The forecast for the second commonest colour gets this much extra weight.
    int32_t second_colour_percent;
    // The net learned from play that seldom builds a large second group, so it must be led to one.
    // Until the big group is gone, each tile of `held_colour` that is played lowers the priority by
    // `held_tile_cost`.
    int held_colour;
    int32_t held_tile_cost;

    // The line to beat, or NULL. A position is pruned if it could not beat that line's rating even
    // if the colours other than the main one scored `prune_margin_percent` more than their
    // forecast.
    const BitLine *incumbent;
    int32_t prune_margin_percent;

    SweepGuide guide;
    ForecastCache *cache; // It may be NULL.
} SweepPlan;

// Returns a window that reaches about as far as this many tiles do on a fresh board. With many
// colours, the single tiles that a sweep leaves behind would soon fill it, so they do not count.
static inline BitWindow sweep_window(const ProxyScoring *proxy, int tiles) {
    enum { PERCENT_WITHOUT_SINGLES = 40 };
    if (proxy->purpose == NET_FOR_FEW_COLOURS)
        return (BitWindow){.tiles = tiles, .counts_singles = true};
    return (BitWindow){.tiles = tiles * PERCENT_WITHOUT_SINGLES / 100};
}

// Two estimates of the proxy points that are still to come.
typedef struct {
    int32_t expected; // This one ranks positions.
    // This one assumes that all goes well, and prunes. It is no true bound, so no proof rests on
    // it.
    int32_t optimistic;
} ScoreEstimate;

// Multiplies points by one of the fractions in a Forecast.
static inline int32_t scale_by_fraction(int32_t points, uint16_t fraction) {
    return (int32_t)((int64_t)points * fraction >> NET_FRACTION_BITS);
}

// Returns the points that the net expects from the colour of this rank.
static inline int32_t forecast_colour_points(const ProxyScoring *proxy, const Forecast *forecast,
                                             int rank) {
    return scale_by_fraction(proxy->points[forecast->tiles[rank]], forecast->score_share[rank]);
}

// Returns the estimates for a board of `tiles` tiles that has this forecast.
static inline ScoreEstimate sweep_plan_estimate(const ProxyScoring *proxy, const SweepPlan *plan,
                                                const Forecast *forecast, int tiles) {
    // These were tuned on generated boards.
    enum {
        LONE_TILE_PENALTY = 1000,  // A lone tile loses the standard bonus for certain.
        MARGIN_PER_100_TILES = 15, // The forecast is less sure while many tiles are left.
        // The net learned from weaker play, which gets less out of the colours other than the main
        // one. So their forecast is raised by an eighth.
        OTHER_COLOURS_DIVISOR = 8,
    };
    assert(tiles >= forecast->tiles[0] && forecast->tiles[0] >= forecast->tiles[1]);
    const int32_t for_clearing =
        scale_by_fraction(plan->clear_reward, forecast->clear_chance) -
        scale_by_fraction(plan->forced_removal_cost * NET_MAX_FORCED_REMOVALS,
                          forecast->forced_removals) -
        (forecast->has_lone_tile ? LONE_TILE_PENALTY - plan->partial_bonus.base : 0);
    const int32_t clearing = for_clearing * proxy->clear_percent / 100;
    // Where groups score nothing, the optimistic estimate is so high that it never prunes.
    if (!proxy->saves_main_colour)
        return (ScoreEstimate){.expected = clearing, .optimistic = INT32_MAX / 2};

    int32_t others = 0;
    for (int rank = 1; rank < NET_RANKS; rank++)
        others += forecast_colour_points(proxy, forecast, rank);
    const int32_t second = forecast_colour_points(proxy, forecast, 1);
    const int32_t correction =
        others / OTHER_COLOURS_DIVISOR + second * plan->second_colour_percent / 100;
    const int32_t margin =
        (others * plan->prune_margin_percent + tiles * MARGIN_PER_100_TILES) / 100;
    const int32_t main_as_one_group = proxy->points[forecast->tiles[0]];
    return (ScoreEstimate){
        .expected = clearing + forecast_colour_points(proxy, forecast, 0) + others + correction,
        .optimistic = (int32_t)proxy->ending.bonus + main_as_one_group + others + margin};
}

#endif
