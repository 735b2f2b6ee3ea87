// The table that makes match-three a game.
#include "base/numeric.h"
#include "games/match3/bitboard/simulator.h"
#include "games/match3/rules.h"

static const hp_key_info KEYS[] = {
    GOAL_KEY("clear, fewest-moves, best-score, pop X,Y, score N, pops N, turns N, "
             "collect NAME N[, NAME N]..."),
    MOVES_KEY,
    REFILL_KEY,
    REFILL_SEED_KEY,
    {"specials", "no, yes", "whether long runs, Ls and Ts make special gems"},
    {"cascade-bonus", "0, N", "what each wave of a cascade adds to the points of a gem"},
    {"shuffle", "no, yes", "whether a board with no move is shuffled"},
};

static const NamedDefaults ALIASES[] = {
    {.name = "bejeweled"}, {.name = "match-three"}, {.name = "match-3"}, {0}};

static const CommandDefaults COMMAND_DEFAULTS[] = {CHANCE_COMMAND_DEFAULTS, {0}};

const Game MATCH3 = {
    .name = "match3",
    .aliases = ALIASES,
    .command_defaults = COMMAND_DEFAULTS,
    .title = "Match-three",
    .summary = "Match-three (Bejeweled): swap two gems to make a run of three",
    .move_example = "3,4-3,5",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .features =
        MATCH3_SPECIAL_GEMS | FEATURE_BIT(HP_FEATURE_BLOCKER) | FEATURE_BIT(HP_FEATURE_JELLY),
    .rules = &MATCH3_RULES,
    .solver = {.evaluate = match3_evaluate, .solve = match3_solve, .may_be_won = match3_may_be_won},
    .generator = {.generate = match3_generate, .defaults = {.size = {8, 8}, .colours = 6}},
    .certifier = {.fewest_moves = match3_bound_moves, .most_points = match3_bound_points},
    .chance = {.promise = match3_promise, .new_simulator = match3_new_simulator},
    .view = &MATCH3_VIEW,
    .menu = &MATCH3_MENU,
    .env = &MATCH3_ENV,
};
