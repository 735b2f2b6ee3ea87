// Follows the pieces of a fumen as the moves of one game. Its pages can do more than a game can:
// they may edit the field, mirror it or raise it. So each piece must find the stack that the pieces
// before it have left.
#ifndef HP_GAMES_TETRIS_FORMATS_FUMEN_PLAY_H
#define HP_GAMES_TETRIS_FORMATS_FUMEN_PLAY_H

#include "games/tetris/formats/fumen_codec.h"

// Returns true if the same cells are filled in both fields once their full rows have gone.
bool fumen_same_stack(const FumenField *a, const FumenField *b);
// Returns the number of rows up to the highest filled cell.
int fumen_field_top(const FumenField *field);
int fumen_field_filled(const FumenField *field);

typedef struct {
    FumenPage page;      // The page that is being looked at.
    FumenField field;    // What the pieces so far have left.
    size_t pieces;       // How many have been played.
    size_t changed_page; // The page at which the fumen stopped being this game, or 0.
} FumenPlay;

FumenPlay fumen_play_from(const FumenPage *page);
// Plays the piece of the current page, and gives its pose in a game that has cleared the full rows.
// Returns false if the page has no piece, or if it sets `changed_page`.
bool fumen_play_piece(FumenPlay *play, Pose *pose);
// Turns the page. Returns false if it is the last one of the game.
bool fumen_play_next_page(FumenPlay *play);

// Reports `changed_page`, with `advice` after the cause.
bool fail_changed_page(const FumenPlay *play, const char *advice, size_t line, hp_error *error);

#endif
