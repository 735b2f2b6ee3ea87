// The boards and the choices that Hidato offers to a player.
#include "games/hidato/hidato.h"

static const hp_preset PRESETS[] = {
    {"Easy", "5 × 5", SETTINGS({"size", "5x5"}, {"difficulty", "easy"})},
    {"Medium", "7 × 7", SETTINGS({"size", "7x7"}, {"difficulty", "medium"})},
    {"Hard", "8 × 8", SETTINGS({"size", "8x8"}, {"difficulty", "hard"})},
    {"Expert", "9 × 9", SETTINGS({"size", "9x9"}, {"difficulty", "expert"})},
    {"Hexagons", "7 × 7, medium",
     SETTINGS({"size", "7x7"}, {"difficulty", "medium"}, {"neighbours", "hex"})},
    {0}};

static const hp_field FIELDS[] = {
    {"difficulty", "Difficulty", HP_NEW_BOARD,
     .choices =
         SETTINGS({"easy", "Easy"}, {"medium", "Medium"}, {"hard", "Hard"}, {"expert", "Expert"})},
    {"neighbours", "Neighbours", HP_NEW_BOARD | HP_OWN_BOARD,
     .choices = SETTINGS({"king", "Sides and corners"}, {"orthogonal", "Sides only"},
                         {"hex", "Hexagons"})},
    {"symmetry", "Symmetry of the clues", HP_NEW_BOARD,
     .choices = SETTINGS({"none", "None"}, {"turn", "Half turn"}, {"mirror", "Mirror"})},
    {"hole", "Mark for a hole", HP_READING, .example = "#"},
    {0}};

const Menu HIDATO_MENU = {PRESETS, FIELDS};
