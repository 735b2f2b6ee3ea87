// The table that makes SameGame a game.
#include "base/numeric.h"
#include "games/samegame/rules.h"

static const hp_key_info KEYS[] = {
    GOAL_KEY("best-score, clear, fewest-moves, score N"),
    MOVES_KEY,
    {"scoring", SCORING_NAMES, "what a group of n tiles scores"},
    {"min-group", "2, 1", "the smallest group that may be removed"},
    {"collapse", "yes, no", "whether empty columns close up"},
};

static const NamedDefaults ALIASES[] = {{.name = "clickomania"}, {.name = "same-game"}, {0}};

const Game SAMEGAME = {
    .name = "samegame",
    .aliases = ALIASES,
    .title = "SameGame",
    .summary = "SameGame (Clickomania): remove groups of one colour",
    .move_example = "3,0",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .foreign_format = &SAMEGAME_TATHAM_ID,
    .rules = &SAMEGAME_RULES,
    .solver = {.solve = samegame_solve, .may_be_won = samegame_may_be_won},
    .generator = {.generate = samegame_generate, .defaults = {.size = {15, 15}, .colours = 5}},
    .certifier = {.fewest_moves = samegame_bound_moves, .most_points = samegame_bound_points},
    .view = &SAMEGAME_VIEW,
    .menu = &SAMEGAME_MENU,
    .env = &SAMEGAME_ENV,
};
