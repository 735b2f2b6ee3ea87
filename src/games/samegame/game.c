// SameGame's entry in the registry.
#include "base/numeric.h"
#include "game/env_ops.h"
#include "games/samegame/rules.h"

static const hp_key_info KEYS[] = {
    GOAL_KEY("best-score, clear, fewest-moves, score N"),
    MOVES_KEY,
    {"scoring", SCORING_NAMES, "what a group of n tiles scores"},
    {"min-group", "2, 1", "the smallest group that may be removed"},
    {"collapse", "yes, no", "whether empty columns close up"},
};

static const NamedDefaults ALIASES[] = {{"clickomania", NULL}, {"same-game", NULL}, {0}};

static bool is_playable(const Setup *setup, const void *position, Cell cell) {
    return samegame_is_playable(samegame_setup(setup), position, cell);
}

static const EnvOps ENV = {.is_playable = is_playable};

const Game SAMEGAME = {
    .name = "samegame",
    .aliases = ALIASES,
    .summary = "SameGame (Clickomania): remove groups of one colour",
    .move_example = "3,0",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .foreign_format = &TATHAM_SAME_GAME,
    .rules = &SAMEGAME_RULES,
    .solver = {.solve = samegame_solve},
    .generator = {.generate = samegame_generate, .defaults = {.size = {15, 15}, .colours = 5}},
    .view = &SAMEGAME_VIEW,
    .env = &ENV,
};
