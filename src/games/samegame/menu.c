// The boards and the choices that SameGame offers to a player.
#include "games/samegame/samegame.h"

static const hp_preset PRESETS[] = {
    {"Easy", "8 × 8, 3 colours", SETTINGS({"size", "8x8"}, {"colours", "3"})},
    {"Medium", "10 × 10, 4 colours", SETTINGS({"size", "10x10"}, {"colours", "4"})},
    {"Standard", "15 × 15, 5 colours", SETTINGS({"size", "15x15"}, {"colours", "5"})},
    {"Puzzle", "8 × 8, 4 colours, to be cleared",
     SETTINGS({"size", "8x8"}, {"colours", "4"}, {"goal", "clear"})},
    {0}};

static const hp_field FIELDS[] = {
    COLOURS_FIELD,
    {"goal", "Goal", HP_NEW_BOARD | HP_OWN_BOARD,
     .choices = SETTINGS({"best-score", "Best score"}, {"clear", "Clear the board"},
                         {"fewest-moves", "Fewest moves"})},
    {"scoring", "Scoring", HP_NEW_BOARD | HP_OWN_BOARD,
     .choices = SETTINGS({"standard", "Standard"}, {"per-colour", "Penalty by colour"},
                         {"no-penalty", "No penalty"}, {"(n-2)^2", "No bonus or penalty"},
                         {"n", "A point a tile"})},
    MOVES_FIELD,
    {"min-group", "Smallest group", HP_OWN_BOARD,
     .choices = SETTINGS({"2", "2 tiles"}, {"1", "1 tile"})},
    {"collapse", "Empty columns", HP_OWN_BOARD,
     .choices = SETTINGS({"yes", "Close up"}, {"no", "Stay"})},
    {0}};

const Menu SAMEGAME_MENU = {PRESETS, FIELDS};
