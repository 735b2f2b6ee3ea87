// The table that makes TwoDots a game.
#include "base/numeric.h"
#include "games/dots/rules.h"

static const hp_key_info KEYS[] = {
    GOAL_KEY("best-score, collect COLOUR N[, COLOUR N]..."),
    MOVES_KEY,
    REFILL_KEY,
    REFILL_SEED_KEY,
    {"squares", DOTS_SQUARE_RULES, "whether a 2x2 square, or any loop, takes its whole colour"},
};

static const NamedDefaults ALIASES[] = {{.name = "twodots"}, {.name = "two-dots"}, {0}};

const Game DOTS = {
    .name = "dots",
    .aliases = ALIASES,
    .title = "TwoDots",
    .summary = "TwoDots: join dots of one colour",
    .move_example = "0,0-1,0-1,1",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .rules = &DOTS_RULES,
    .solver = {.solve = dots_solve,
               .may_be_won = dots_may_be_won,
               .takes_whole_colour = dots_is_loop},
    .generator = {.generate = dots_generate, .defaults = {.size = {6, 6}, .colours = 5}},
    .certifier = {.fewest_moves = dots_bound_moves, .most_points = dots_bound_points},
    .view = &DOTS_VIEW,
    .menu = &DOTS_MENU,
};
