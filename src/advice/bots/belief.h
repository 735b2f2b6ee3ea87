// What a player believes about a puzzle: its rules and the colours of its refill, but not their
// order. The bots work only on a belief, and so cannot read `refill-seed` or a listed refill.
#ifndef HP_ADVICE_BOTS_BELIEF_H
#define HP_ADVICE_BOTS_BELIEF_H

#include "game/game.h"

// Both setups have no move limit, and share their arrays with the real one, which must outlive
// them. A position of any of the three is a position of the others.
typedef struct {
    // Its refill is random, with the seed 0. A listed refill counts as a random one that has each
    // colour as often as the list does. Without a refill it is the same as the blind setup.
    Setup *sampled;
    Setup *blind; // It has no refill.
    Symbol *colours;
} Belief;

// Refuses a game that has no refill. `line` is that of the puzzle in its file, or 0.
bool check_game_has_chance(const Game *game, size_t line, hp_error *error);

// Returns false if memory ran out. Close the belief even then.
bool belief_open(Belief *belief, const Setup *setup, Memory *memory);
void belief_close(Belief *belief);

// Returns a copy of the setup without a move limit, or NULL if memory ran out. It shares the
// setup's arrays, so free it with memory_free.
Setup *setup_copy_unlimited(const Setup *setup, Memory *memory);

// Returns true if more tiles will fall into a position of the real setup.
bool position_has_chance(const Setup *setup, const void *position);

// Plays a legal move on a copy of the position. It is blind if `random` is NULL. Returns false if
// the meter, which may be NULL, cut the move short.
bool belief_play(const Belief *belief, const void *position, void *scratch, Move move,
                 Random *random, void *after, Meter *meter);

#endif
