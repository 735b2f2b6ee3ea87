// The boards and the choices that TwoDots offers to a player.
#include "games/dots/dots.h"

// A simple greedy bot wins about 95%, 45% and 25% of the first three.
static const hp_preset PRESETS[] = {{"Easy", "6 × 6, 4 colours, collect 45 dots",
                                     SETTINGS({"size", "6x6"}, {"colours", "4"}, {"moves", "20"},
                                              {"goal", "collect 1 15, 2 15, 3 15"})},
                                    {"Medium", "6 × 6, 5 colours, collect 45 dots",
                                     SETTINGS({"size", "6x6"}, {"colours", "5"}, {"moves", "25"},
                                              {"goal", "collect 1 15, 2 15, 3 15"})},
                                    {"Hard", "7 × 7, 5 colours, collect 100 dots",
                                     SETTINGS({"size", "7x7"}, {"colours", "5"}, {"moves", "30"},
                                              {"goal", "collect 1 25, 2 25, 3 25, 4 25"})},
                                    {"High score", "6 × 6, 5 colours, 20 moves",
                                     SETTINGS({"size", "6x6"}, {"colours", "5"}, {"moves", "20"})},
                                    {0}};

static const hp_field FIELDS[] = {
    COLOURS_FIELD,
    {"goal", "Goal", HP_NEW_BOARD | HP_OWN_BOARD, .example = "collect 1 10, 2 15"},
    MOVES_FIELD,
    {"squares", "To take a whole colour", HP_NEW_BOARD | HP_OWN_BOARD,
     .choices =
         SETTINGS({"yes", "Draw a square"}, {"loops", "Draw any loop"}, {"no", "Not possible"})},
    REFILL_FIELD,
    REFILL_SEED_FIELD,
    {0}};

const Menu DOTS_MENU = {PRESETS, FIELDS};
