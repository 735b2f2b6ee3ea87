// The boards and the choices that TwoDots offers to a player.
#include "games/dots/dots.h"

static const hp_preset PRESETS[] = {
    {"Easy", "6 × 6, 4 colours, collect 45 dots",
     SETTINGS({"size", "6x6"}, {"colours", "4"}, {"moves", "20"},
              {"goal", "collect 1 15, 2 15, 3 15"})},
    {"Medium", "6 × 6, 5 colours, collect 45 dots",
     SETTINGS({"size", "6x6"}, {"colours", "5"}, {"moves", "25"},
              {"goal", "collect 1 15, 2 15, 3 15"})},
    {"Hard", "7 × 7, 5 colours, collect 100 dots",
     SETTINGS({"size", "7x7"}, {"colours", "5"}, {"moves", "30"},
              {"goal", "collect 1 25, 2 25, 3 25, 4 25"})},
    {"Anchors", "6 × 7, 4 colours, bombs, sink 5 anchors",
     SETTINGS({"size", "6x7"}, {"colours", "4"}, {"moves", "25"}, {"goal", "collect anchor 5"},
              {"anchors", "3"}, {"enclosed", "bombs"}, {"shuffle", "yes"})},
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
    {"enclosed", "Dots inside a loop", HP_NEW_BOARD | HP_OWN_BOARD,
     .choices = SETTINGS({"stay", "Stay"}, {"bombs", "Become bombs"}, {"removed", "Are removed"})},
    {"square-refill", "Refill after a square", HP_NEW_BOARD | HP_OWN_BOARD,
     .choices = SETTINGS({"any", "Any colour"}, {"other", "Other colours"})},
    {"anchors", "Anchors at a time", HP_NEW_BOARD | HP_OWN_BOARD, .example = "2"},
    {"shuffle", "Shuffle if stuck", HP_NEW_BOARD | HP_OWN_BOARD, .choices = YES_OR_NO},
    REFILL_FIELD,
    REFILL_SEED_FIELD,
    {0}};

const Menu DOTS_MENU = {PRESETS, FIELDS};
