// What the opaque handles of hardplay.h hold.
#ifndef HP_API_HANDLES_H
#define HP_API_HANDLES_H

#include "hardplay_unstable.h"
#include "puzzle/puzzle.h"

struct hp_puzzle {
    Memory memory; // counts what the puzzle holds
    Puzzle puzzle;
    char fallback_name[HP_NAME_SIZE];
};

struct hp_moves {
    const Rules *rules;
    MoveList list;
};

// These report a lack of memory.
hp_puzzle *puzzle_handle_new(size_t memory_bytes, hp_error *error);
hp_moves *moves_handle_new(const Game *game, hp_error *error);

// Returns the handle, or frees it and returns NULL.
hp_puzzle *puzzle_handle_keep_if(hp_puzzle *handle, bool good);

// Refuses moves that were read for another game.
bool check_moves_belong(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error);

static inline Lines lines_at(hp_cursor cursor) {
    return (Lines){{cursor.text, cursor.length}, cursor.line};
}

static inline hp_cursor cursor_at(Lines lines) {
    return (hp_cursor){lines.rest.start, lines.rest.length, lines.number};
}

#endif
