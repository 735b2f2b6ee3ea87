// Hidato's entry in the registry.
#include "base/numeric.h"
#include "games/hidato/solver/deduce.h"

static const hp_key_info KEYS[] = {
    {"neighbours", NEIGHBOUR_RULES, "which cells touch"},
    {"hole", "#, MARK", "what marks a hole in the file"},
    {"difficulty", "medium, easy, hard, expert", "for generate, the deductions that it needs"},
};

static const hp_setting NUMBRIX[] = {{"neighbours", "orthogonal"}, {0}};
static const NamedDefaults ALIASES[] = {{"hidoku", NULL}, {"numbrix", NUMBRIX}, {0}};

static const AnswerGrid ANSWER_GRID = {.read = hidato_read_answer_grid};

const Game HIDATO = {
    .name = "hidato",
    .aliases = ALIASES,
    .summary = "Hidato (Hidoku, Numbrix): number the cells along one path",
    .move_example = "17=3,4, or 3,4 for the next number",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .foreign_format = &ASCENT,
    .syntax = {.needs_margins = true,
               .may_be_ragged = true,
               .normalise_cells = hidato_normalise_cells,
               .reads_empty_key = true},
    .answer_grid = &ANSWER_GRID,
    .rules = &HIDATO_RULES,
    .solver = {.solve = hidato_solve, .list_wins = hidato_solve, .explain = hidato_explain},
    .generator = {.generate = hidato_generate, .defaults = {.size = {8, 8}}, .takes_shape = true},
    .view = &HIDATO_VIEW,
};
