// Tetris' entry in the registry.
#include "base/numeric.h"
#include "games/tetris/fumen.h"
#include "games/tetris/tetris.h"

static const hp_key_info KEYS[] = {
    {"queue", "pieces such as JTTL; for odds, a pattern such as T,*p4", "what falls, in order"},
    {"drop", "hard, soft", "straight down, or with SRS slides and turns"},
    {"hold", "no, yes", "whether either of the next two pieces may be played"},
    {"lines", "any, N", "the lines to clear"},
};

// The rules that players know.
static const hp_setting ODDS_DEFAULTS[] = {{"drop", "soft"}, {"hold", "yes"}, {"lines", "4"}, {0}};

const Game TETRIS = {
    .name = "tetris",
    .summary = "offline Tetris: clear the board with a known queue",
    .move_example = "T:3,0-4,0-5,0-4,1",
    .keys = KEYS,
    .key_count = COUNT_OF(KEYS),
    .odds_defaults = ODDS_DEFAULTS,
    .foreign_format = &FUMEN,
    .syntax = {.needs_margins = true, .normalise_cells = tetris_normalise_cells},
    .rules = &TETRIS_RULES,
    .solver = {.solve = tetris_solve,
               .count = tetris_count,
               .odds = tetris_odds,
               .generate = tetris_generate,
               .defaults = {.size = {10, 4}}},
    .view = &TETRIS_VIEW,
};
