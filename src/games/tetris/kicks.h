// How the pieces turn. A piece turns about its centre, and then tries the *kicks* of that turn in
// order. Each is a shift of the centre, and the piece takes the first at which it fits.
//
// The first kick of an I or an O is not zero even in a plain turn, since the middle of those pieces
// is no cell. The kick files of solution-finder count in the same way.
#ifndef HP_GAMES_TETRIS_KICKS_H
#define HP_GAMES_TETRIS_KICKS_H

#include "format/keys.h"
#include "games/tetris/pieces.h"

#define KICK_TABLE_NAMES "srs, none, jstris, nullpomino"

typedef enum { KICKS_SRS, KICKS_NONE, KICKS_JSTRIS, KICKS_NULLPOMINO, KICKS_CUSTOM } KickSystem;

enum { MOST_KICKS = 32, LONGEST_KICK = 9 };

typedef struct {
    int8_t x, y;
} Kick;

typedef struct {
    uint8_t count; // It is 0 if there is no such turn.
    Kick kicks[MOST_KICKS];
} KickList;

typedef struct {
    KickSystem system;
    KickList turns[PIECES][ROTATIONS][ROTATIONS]; // The rotations are those before and after.
} KickTable;

// Returns the system that has this name, here or in solution-finder, or else KICKS_CUSTOM.
KickSystem kick_system_named(Span name);
const char *kick_system_name(KickSystem system);
// Returns the name by which solution-finder's option -K knows the system.
const char *kick_system_file_name(KickSystem system);

// Reads the key `kicks`, which may be NULL for SRS. Its value is the name of a system, or else the
// entries of a kick file with ; between them. Half turns are either demanded or left out.
bool kicks_read(const Key *key, bool has_half_turns, KickTable *table, hp_error *error);

#endif
