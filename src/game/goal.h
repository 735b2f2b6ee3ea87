// The `goal` key, which says what counts as a win. A game lists the goals that it has in the table
// of its keys, and this file reads, judges and describes them for all games.
#ifndef HP_GAME_GOAL_H
#define HP_GAME_GOAL_H

#include "board/grid.h"
#include "format/keys.h"
#include "game/facts.h"
#include "search/run.h"

// The row of a game's table of keys. `goals` is a list like "best-score, score N", whose first
// entry is the default.
#define GOAL_KEY(goals)                                                                            \
    { "goal", goals, "what counts as a win" }

typedef enum {
    GOAL_WIN, // The game has no `goal` key, and its Rules.is_won decides.

    // Under these goals, the value of a line is its score.
    GOAL_BEST_SCORE,
    GOAL_SCORE,

    // Under this goal, the value of a line is its number of moves.
    GOAL_TURNS,

    // Under these goals, the value of a line is minus its number of moves, once the goal is met.
    GOAL_CLEAR,
    GOAL_FEWEST_MOVES,
    GOAL_POP,
    GOAL_COLLECT,
} GoalKind;

// How much of one colour, or of one feature, the goal `collect` asks for.
typedef struct {
    Symbol colour; // It is SYMBOL_EMPTY if the quota is for a feature.
    hp_feature feature;
    int32_t count;
} Quota;

typedef struct {
    GoalKind kind;
    int64_t target; // The N of `score N` or `turns N`.
    Cell cell;      // Where the tile of `pop X,Y` starts. It is NO_CELL for other goals.
    Quota *quotas;  // Those of `collect`, by rising colour and then by feature.
    int32_t quota_count;
} Goal;

// Reads the key, and refuses a goal that is not in the list `goals`. It adds the goal's colours to
// the grid's symbols. The name of one of `features` stands for that feature, unless the grid has a
// colour of that name. Free the goal even if this fails.
bool goal_read(Goal *goal, const Keys *keys, const char *goals, FeatureSet features, Grid *grid,
               hp_error *error);
void goal_free(Goal *goal);

// Returns true if some goal in the list counts the score.
bool goals_have_score(const char *goals);

static inline bool goal_counts_score(GoalKind kind) {
    return kind == GOAL_BEST_SCORE || kind == GOAL_SCORE;
}

static inline bool goal_minimises_moves(GoalKind kind) {
    return kind >= GOAL_CLEAR;
}

static inline bool goal_clears_board(GoalKind kind) {
    return kind == GOAL_CLEAR || kind == GOAL_FEWEST_MOVES;
}

// Returns the index of the colour's quota, or -1 if it has none.
int32_t goal_find_quota(const Goal *goal, Symbol colour);

// Returns true if some quota is for a feature.
bool goal_counts_features(const Goal *goal);

// Returns the name of the quota's colour or feature.
static inline const char *quota_name(Quota quota, const Symbols *symbols) {
    return quota.feature != HP_FEATURE_NONE ? FEATURES[quota.feature].name
                                            : symbols_name(symbols, quota.colour);
}

Thresholds goal_thresholds(const Goal *goal, int32_t move_limit);

// Sets the `goal` key of a puzzle that starts from a position, to what is still to be done there.
bool goal_write_rest(const Goal *goal, const Facts *facts, const Symbols *symbols, Keys *keys,
                     hp_error *error);

#endif
