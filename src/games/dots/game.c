// The table that makes TwoDots a game.
#include "base/numeric.h"
#include "games/dots/chance/move_source.h"
#include "games/dots/chance/outlook.h"
#include "games/dots/chance/simulator.h"
#include "games/dots/rules.h"

static const hp_key_info KEYS[] = {
    GOAL_KEY("best-score, score N, collect NAME N[, NAME N]..."),
    MOVES_KEY,
    REFILL_KEY,
    REFILL_SEED_KEY,
    {"squares", DOTS_SQUARE_RULES, "whether a 2x2 square, or any loop, takes its whole colour"},
    {"enclosed", DOTS_ENCLOSED_RULES, "what becomes of the dots inside a loop"},
    {"square-refill", "any, other", "which colours may fall in after a square"},
    {"anchors", "0, N", "new anchors drop in while the board has fewer"},
    {"shuffle", DOTS_SHUFFLE_RULES, "what happens to a board with no move"},
};

static const NamedDefaults ALIASES[] = {{.name = "twodots"}, {.name = "two-dots"}, {0}};

// A bomb, a shrinking board and a new anchor can all take what has just fallen in.
static bool gains_before_refill(const Setup *base) {
    const DotsSetup *setup = dots_setup(base);
    return setup->enclosed != DOTS_ENCLOSED_BOMBS && setup->shuffle != DOTS_SHUFFLE_SHRINK &&
           setup->anchors == 0;
}

static const CommandDefaults COMMAND_DEFAULTS[] = {CHANCE_COMMAND_DEFAULTS, {0}};

const Game DOTS = {
    .name = "dots",
    .aliases = ALIASES,
    .command_defaults = COMMAND_DEFAULTS,
    .title = "TwoDots",
    .summary = "TwoDots: join dots of one colour",
    .move_example = "0,0-1,0-1,1",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .features = FEATURE_BIT(HP_FEATURE_ANCHOR) | FEATURE_BIT(HP_FEATURE_ICE),
    .rules = &DOTS_RULES,
    .solver = {.solve = dots_solve,
               .may_be_won = dots_may_be_won,
               .takes_whole_colour = dots_takes_whole_colour},
    .generator = {.generate = dots_generate, .defaults = {.size = {6, 6}, .colours = 5}},
    .certifier = {.fewest_moves = dots_bound_moves, .most_points = dots_bound_points},
    .chance = {.new_move_source = dots_new_move_source,
               .promise = dots_promise,
               .steps_to_goal = dots_rows_to_sink,
               .gains_before_refill = gains_before_refill,
               .new_simulator = dots_new_simulator,
               .is_blind_search_poor = true},
    .view = &DOTS_VIEW,
    .menu = &DOTS_MENU,
    .env = &DOTS_ENV,
};
