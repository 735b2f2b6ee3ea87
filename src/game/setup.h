// A puzzle as its game has read it: the rules in force and the starting board. A setup never
// changes, so threads may share one.
#ifndef HP_GAME_SETUP_H
#define HP_GAME_SETUP_H

#include "format/puzzle_spec.h"
#include "game/goal.h"
#include "game/refill.h"

typedef struct Game Game;
typedef struct Rules Rules;

// The row of a game's table of keys that gives it a move limit.
#define MOVES_KEY                                                                                  \
    { "moves", "N", "the most moves allowed" }
#define NO_MOVE_LIMIT INT32_MAX

// The part of a setup that all games have. A game's own setup is a struct that starts with this.
typedef struct {
    // ---- Filled in by setup_read, before the game reads its own keys
    const Game *game;
    const Rules *rules;
    const Grid *grid;
    size_t line; // The line of its file at which the puzzle starts, for errors.
    int32_t move_limit;
    Refill refill;
    Goal goal;
    // True if the game has a goal that counts the score, whichever goal is in force.
    bool has_score;
    Thresholds thresholds; // The goal and the move limit, in the terms of a search.

    // ---- Filled in by the game's Rules.read
    size_t position_size, scratch_size;
    bool is_level;            // True if it has the features or the rules of game/level.
    FeatureSet made_features; // Those of which its rules make more during play.
    bool is_hexagonal;        // True if every second row sits half a cell to the right.
    void *arrays; // A block from memory_alloc for the game's own arrays. setup_free frees it.
} Setup;

#endif
