// Entries: the numbers that a player has written, in a game that has a View.next_number. Any one of
// them can be erased, and each can be checked.
#ifndef HP_PLAY_ENTRIES_H
#define HP_PLAY_ENTRIES_H

#include "play/game_state.h"
#include "search/budget.h"

// An entry that was erased, with all that is needed to put it back.
typedef struct {
    Cell cell;
    int32_t number;
    size_t index;      // Its place among the entries, from 0.
    size_t moves_left; // How many entries there were without it.
} Erasure;

// The cell must hold an entry. Both functions return false if memory ran out.
bool entries_erase(GameState *state, Cell cell, Erasure *erasure);
// The game must stand as that erasure left it.
bool entries_restore(GameState *state, const Erasure *erasure);

// Adds the entries that hp_wrong_entries describes to `wrong`.
bool entries_find_wrong(const Puzzle *puzzle, const Budget *budget, MoveList *wrong,
                        hp_error *error);

#endif
