// Lists the moves of a position for a bot, with the game's MoveSource if it has one.
#ifndef HP_ADVICE_BOTS_MOVE_FINDER_H
#define HP_ADVICE_BOTS_MOVE_FINDER_H

#include "game/game.h"

enum { MAX_FOUND_MOVES = 20000 }; // Only a huge board has more.

typedef struct {
    const Setup *setup;
    MoveSource *source;
    void *scratch;   // It is free for other use between two listings.
    bool has_failed; // True once memory has run out during a listing.
} MoveFinder;

// Returns false if memory ran out. Close the finder even then.
bool move_finder_open(MoveFinder *finder, const Setup *setup, bool thorough, Memory *memory);
void move_finder_close(MoveFinder *finder);

// Replaces the moves by those of the position. Returns false if it left some out.
bool move_finder_list(MoveFinder *finder, const void *position, MoveList *moves);

#endif
