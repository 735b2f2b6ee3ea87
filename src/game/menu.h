// What a game offers to a player who chooses a board: its presets, and its keys as fields of a
// form.
#ifndef HP_GAME_MENU_H
#define HP_GAME_MENU_H

#include "hardplay/forms.h"

// Both lists end in a zeroed entry.
typedef struct {
    const hp_preset *presets; // A newcomer gets the first.
    const hp_field *fields;
} Menu;

// A list of settings, or of choices, that ends in a zeroed entry.
#define SETTINGS(...) ((const hp_setting[]){__VA_ARGS__, {0}})

// The fields of the keys that several games have.
#define COLOURS_FIELD                                                                              \
    { "colours", "Colours", HP_NEW_BOARD, .example = "5" }
#define MOVES_FIELD                                                                                \
    { "moves", "Move limit", HP_NEW_BOARD | HP_OWN_BOARD, .example = "20" }
#define YES_OR_NO SETTINGS({"no", "No"}, {"yes", "Yes"})
#define REFILL_FIELD                                                                               \
    { "refill", "Refill", HP_OWN_BOARD, .example = "random 1 2 3 4 5" }
#define REFILL_SEED_FIELD                                                                          \
    { "refill-seed", "Refill seed", HP_OWN_BOARD, .example = "7" }

#endif
