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
    int32_t width, height;    // The usual size of a generated board.
    const char *editor_tiles; // The cells to offer when a board is drawn, with blanks between them.
    bool has_odds;            // True if its puzzle may have a pattern of queues.
} hp_game_info;

// Returns false past the last game.
bool hp_game_at(size_t index, hp_game_info *info);

// A kind of board that a player can ask for by name.
typedef struct {
    const char *name, *description;
    // The keys to generate it with, and perhaps "colours". The list ends in a zeroed entry.
    const hp_setting *settings;
} hp_preset;

// The forms in which a field is shown.
enum {
    HP_NEW_BOARD = 1, // That for generating a board.
    HP_OWN_BOARD = 2, // That for a board which is pasted or drawn.
    HP_READING = 4,   // The same, but the key only says how to read a text, and is seldom needed.
};

// A key of a game, as a field of a form.
typedef struct {
    const char *key, *label;
    int forms;
    // The values to choose from, each with its label. A puzzle without the key has the first. The
    // list ends in a zeroed entry, or is NULL if the value is typed.
    const hp_setting *choices;
    const char *example; // A value that might be typed.
} hp_field;

// These return NULL past the last entry. Every game has at least one preset.
const hp_preset *hp_preset_at(const char *game, size_t index);
const hp_field *hp_field_at(const char *game, size_t index);

#endif
