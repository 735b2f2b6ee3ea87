// Hidato's table, through which all shared code reaches the game.
#include "base/numeric.h"
#include "games/hidato/generate/shapes.h"
#include "games/hidato/guess_marks.h"
#include "games/hidato/solver/deduce.h"

static const hp_key_info KEYS[] = {
    {"neighbours", NEIGHBOURS_NAMES, "which cells touch"},
    {"hole", "#, MARK", "what marks a hole in the file"},
    {"difficulty", "medium, easy, hard, expert", "for generate, the deductions that it needs"},
    {"symmetry", SYMMETRY_NAMES, "for generate, how the clues are placed"},
};

static const hp_setting NUMBRIX_KEYS[] = {{"neighbours", "orthogonal"}, {0}};
static const NamedDefaults ALIASES[] = {
    {.name = "hidoku"}, {.name = "numbrix", .defaults = NUMBRIX_KEYS}, {0}};

static const Grader GRADER = {
    .difficulties = LEVEL_NAMES, .grade = hidato_grade, .judge_clues = hidato_judge_clues};

const Game HIDATO = {
    .name = "hidato",
    .title = "Hidato",
    .summary = "Hidato (Hidoku, Numbrix): number the cells along one path",
    .move_example = "17=3,4, or 3,4 for the next number",
    .rules = &HIDATO_RULES,
    .certifier = {.write_formula = hidato_write_formula},
    .view = &HIDATO_VIEW,
    .menu = &HIDATO_MENU,
    .env = &HIDATO_ENV,
    .rate_fit = hidato_rate_fit,
    .generator = {.generate = hidato_generate,
                  .defaults = {.size = {8, 8}},
                  .takes_shape = true,
                  .shape_size = {9, 9}},
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .solver = {.solve = hidato_solve,
               .may_be_won = hidato_may_be_won,
               .list_wins = hidato_solve,
               .explain = hidato_explain},
    .aliases = ALIASES,
    .syntax = {.empty_marks = HIDATO_EMPTY_MARKS " " HIDATO_DOUBTFUL_MARKS,
               .hole_marks = HIDATO_HOLE_MARKS,
               .needs_margins = true,
               .is_numbered = true,
               .hexagon_key = "neighbours",
               .normalise_cells = hidato_guess_marks,
               .reads_empty_key = true},
    .foreign_format = &HIDATO_ASCENT_ID,
    .grader = &GRADER,
    .answer_grid = &HIDATO_ANSWER_GRID,
};
