// Hidato's entry in the registry.
#include "base/numeric.h"
#include "games/hidato/deduce.h"

static const hp_key_info KEYS[] = {
    {"neighbours", NEIGHBOUR_RULES, "which cells touch"},
    {"difficulty", "medium, easy, hard, expert", "for generate, the deductions that it needs"},
};

const Game HIDATO = {
    .name = "hidato",
    .summary = "Hidato (Hidoku, Numbrix): number the cells along one path",
    .move_example = "17=3,4, or 3,4 for the next number",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .rules = &HIDATO_RULES,
    .solver = {.solve = hidato_solve,
               .list_wins = hidato_solve,
               .explain = hidato_explain,
               .generate = hidato_generate,
               .usual = {.size = {8, 8}},
               .takes_shape = true},
    .view = &HIDATO_VIEW,
};
