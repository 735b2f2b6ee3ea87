// The boards and the choices that match-three offers to a player.
#include "games/match3/match3.h"

static const hp_preset PRESETS[] = {
    {"Easy", "7 × 7, 5 kinds, pop 100 gems",
     SETTINGS({"size", "7x7"}, {"colours", "5"}, {"moves", "20"}, {"goal", "score 100"})},
    {"Medium", "8 × 8, 6 kinds, pop 105 gems",
     SETTINGS({"size", "8x8"}, {"colours", "6"}, {"moves", "20"}, {"goal", "score 105"})},
    {"Hard", "8 × 8, 6 kinds, pop 125 gems",
     SETTINGS({"size", "8x8"}, {"colours", "6"}, {"moves", "20"}, {"goal", "score 125"})},
    {"Special gems", "8 × 8, 6 kinds, collect 90 gems",
     SETTINGS({"size", "8x8"}, {"colours", "6"}, {"moves", "20"},
              {"goal", "collect 1 30, 2 30, 3 30"}, {"specials", "yes"}, {"shuffle", "yes"})},
    {"High score", "8 × 8, 6 kinds, 20 moves",
     SETTINGS({"size", "8x8"}, {"colours", "6"}, {"moves", "20"}, {"goal", "best-score"})},
    {"Puzzle", "5 × 5, 4 kinds, to be cleared",
     SETTINGS({"size", "5x5"}, {"colours", "4"}, {"goal", "clear"})},
    {0}};

static const hp_field FIELDS[] = {
    COLOURS_FIELD,
    {"goal", "Goal", HP_NEW_BOARD | HP_OWN_BOARD,
     .choices = SETTINGS({"clear", "Clear the board"}, {"fewest-moves", "Fewest moves"},
                         {"best-score", "Best score"})},
    MOVES_FIELD,
    {"specials", "Special gems", HP_NEW_BOARD | HP_OWN_BOARD, .choices = YES_OR_NO},
    {"cascade-bonus", "Cascade bonus", HP_NEW_BOARD | HP_OWN_BOARD, .example = "1"},
    {"shuffle", "Shuffle if stuck", HP_NEW_BOARD | HP_OWN_BOARD, .choices = YES_OR_NO},
    REFILL_FIELD,
    REFILL_SEED_FIELD,
    {0}};

const Menu MATCH3_MENU = {PRESETS, FIELDS};
