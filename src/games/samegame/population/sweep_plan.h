// What a sweep is to do, and how it judges a position.
#ifndef HP_GAMES_SAMEGAME_POPULATION_SWEEP_PLAN_H
#define HP_GAMES_SAMEGAME_POPULATION_SWEEP_PLAN_H

#include "games/samegame/net/forecast_cache.h"
#include "games/samegame/population/bit_line.h"

// Known lines for a sweep to lean on; see trail.h. Columns are those of the starting board.
typedef struct {
    const BitLine *line; // NULL for none
    const BitLine *mate; // it stands for `line` in `mates_columns`
    ColumnSet mates_columns;
    ColumnSet loose; // where the sweep should find something new
} Guide;

typedef struct {
    uint32_t width;              // positions expanded for each number of tiles
    int window;                  // its columns hold this many tiles that are not of the main colour
    bool from_right;             // or from the left
    int32_t forced_removal_cost; // high for a safe clear, low for bold play
    int32_t clear_reward;        // for the chance of needing no joker
    int saved_colour;            // a colour that stays until a third of the tiles are gone, or 0
    int big_group_size;
    int32_t zeal; // percent more weight on the second colour
    // If set, positions are dropped that could not beat it even if the other colours gave
    // `luck` percent more than their forecast.
    const BitLine *rival;
    int32_t luck;
    Guide guide;
    ForecastCache *cache; // or NULL
} SweepPlan;

// Points still to come.
typedef struct {
    int32_t value; // what ranks positions
    int32_t hope;  // if all goes well; no true bound, so no proof rests on it
} Outlook;

static inline int32_t part_of(int32_t points, uint16_t fraction) {
    return (int32_t)((int64_t)points * fraction >> NET_CHANCE_BITS);
}

static inline Outlook outlook_of(const ProxyScoring *proxy, const SweepPlan *plan,
                                 const Forecast *forecast, int tiles) {
    // In points, at a clear stake of 100%; tuned on generated boards.
    enum { LONE_TILE_PENALTY = 1000, LUCK_PER_100_TILES = 15 };
    const int32_t prospects =
        part_of(plan->clear_reward, forecast->clear) -
        part_of(plan->forced_removal_cost * NET_MOST_JOKERS, forecast->forced_removals) -
        (forecast->lone_tile ? LONE_TILE_PENALTY : 0);
    const int32_t clearing = prospects * proxy->clear_stake / 100;
    if (!proxy->saves_main_colour)
        return (Outlook){clearing, INT32_MAX / 2};
    const int32_t whole_main = proxy->points[forecast->tiles[0]];
    int32_t others = 0;
    for (int rank = 1; rank < NET_COLOURS; rank++)
        others += part_of(proxy->points[forecast->tiles[rank]], forecast->score_share[rank]);
    const int32_t luck = (others * plan->luck + tiles * LUCK_PER_100_TILES) / 100;
    // The net learned from weaker play, which gets less out of the other colours.
    const int32_t second = part_of(proxy->points[forecast->tiles[1]], forecast->score_share[1]);
    const int32_t extra = others / 8 + second * plan->zeal / 100;
    return (Outlook){clearing + part_of(whole_main, forecast->score_share[0]) + others + extra,
                     (int32_t)proxy->ending.bonus + whole_main + others + luck};
}

#endif
