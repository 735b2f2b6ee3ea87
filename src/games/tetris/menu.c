// The boards and the choices that Tetris offers to a player.
#include "games/tetris/tetris.h"

static const hp_preset PRESETS[] = {
    {"Easy", "6 wide, 4 lines", SETTINGS({"size", "6x4"}, {"hold", "yes"})},
    {"Medium", "10 wide, 4 lines", SETTINGS({"size", "10x4"}, {"hold", "yes"})},
    {"Hard", "10 wide, 6 lines", SETTINGS({"size", "10x6"}, {"hold", "yes"})},
    {"Expert", "10 wide, 6 lines, no hold", SETTINGS({"size", "10x6"}, {"hold", "no"})},
    {0}};

static const hp_field FIELDS[] = {
    {"queue", "Queue", HP_OWN_BOARD, .example = "JTTL or *p4"},
    {"lines", "Lines", HP_OWN_BOARD, .example = "4"},
    {"hold", "Hold", HP_NEW_BOARD | HP_OWN_BOARD,
     .choices = SETTINGS({"no", "No"}, {"yes", "Yes"})},
    // Half turns need other kicks, which are not offered for a new board.
    {"drop", "Drop", HP_NEW_BOARD,
     .choices = SETTINGS({"hard", "Straight down"}, {"soft", "Slides and turns"})},
    {"drop", "Drop", HP_OWN_BOARD,
     .choices = SETTINGS({"hard", "Straight down"}, {"soft", "Slides and turns"},
                         {"soft-180", "Half turns too"})},
    {"kicks", "Kicks", HP_OWN_BOARD,
     .choices = SETTINGS({"srs", "SRS"}, {"none", "None"}, {"jstris", "Jstris"},
                         {"nullpomino", "NullpoMino"})},
    {"build", "Pieces to build", 0, .example = "O:0,0-1,0-0,1-1,1"},
    {"page", "Page", HP_READING, .example = "1"},
    {0}};

const Menu TETRIS_MENU = {PRESETS, FIELDS};
