// For a program in which a person chooses a new board, or pastes or draws one.
#ifndef HARDPLAY_FORMS_H
#define HARDPLAY_FORMS_H

#include "session.h"

#ifdef __cplusplus
extern "C" {
#endif

// ---- Menus

// A kind of board that a player can ask for by name.
typedef struct {
    const char *name, *description;
    // The options to generate it with. The list ends in a zeroed entry.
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

// ---- A board that may not be playable yet

typedef struct {
    // It has the bit 1 << i if game i of hp_list is among those that fit the text best. It is 0
    // if the text is a sensible board of no game.
    uint32_t games;
    bool is_named; // True if the text itself says which game it is.
} hp_game_guess;

// Works out the game of the first puzzle of a file. The options must name no game.
hp_game_guess hp_guess_game(hp_cursor file, const hp_read_options *options);

// All that could be read of a puzzle.
typedef struct {
    // Why the puzzle cannot be played. Its code is HP_OK if it can.
    hp_error problem;
    bool has_odds_only;        // True if that is because it stands for many games.
    char *text;                // The puzzle as a file, or NULL if it cannot be played.
    char aim[HP_MESSAGE_SIZE]; // This is empty if it cannot be played.
    const char *note;          // The guesses that were made in reading it.
    hp_setting *keys;
    size_t key_count;

    // ---- The board. Its size is 0 if its rows could not be read.
    int32_t width, height;
    hp_shape shape;
    bool is_ruled;
    hp_tile *tiles;        // They go row by row from the bottom.
    hp_tile_style *styles; // The style of each symbol. Those that an editor offers are among them.
    size_t style_count;
    uint32_t features; // It has a bit for each hp_feature that a cell of the game may have.
} hp_draft;

// Returns NULL only if memory ran out.
hp_draft *hp_draft_read(hp_cursor puzzle, const hp_read_options *options, hp_error *error);
void hp_draft_free(hp_draft *draft);

#ifdef __cplusplus
}
#endif

#endif
