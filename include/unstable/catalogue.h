// The games that this build knows.
#ifndef HARDPLAY_UNSTABLE_CATALOGUE_H
#define HARDPLAY_UNSTABLE_CATALOGUE_H

#include "hardplay.h"

// Returns the instruction set that HP_ISA_BEST stands for on this processor.
hp_isa hp_best_isa(void);

// A key of a game, or an option of a reduction, as the help shows it.
typedef struct {
    const char *name;
    const char *values; // A list with commas between, whose first entry is the default.
    const char *meaning;
} hp_key_info;

typedef struct {
    const char *name, *title, *summary, *move_example;
    const hp_key_info *keys;
    size_t key_count;
} hp_game_info;

// Returns false past the last game.
bool hp_game_at(size_t index, hp_game_info *info);

#endif
