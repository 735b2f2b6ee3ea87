// Reading a board that a person is still pasting or drawing, and that may not be playable yet.
#ifndef HARDPLAY_UNSTABLE_DRAFTS_H
#define HARDPLAY_UNSTABLE_DRAFTS_H

#include "unstable/files.h"
#include "unstable/session.h"

typedef struct {
    // It has the bit 1 << i if game i of hp_game_at is among those that fit the text best. It is 0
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

#endif
