// A depth-first walk over the lines of a game, on the referee. It has a stack of its own, since a
// line may be very long. Its user looks at each position that it reaches, and says whether to enter
// it.
#ifndef HP_SOLVE_WALK_H
#define HP_SOLVE_WALK_H

#include "game/game.h"

// A position on the current line that has been entered.
typedef struct {
    size_t first_move, move_count; // Its moves in Walk.moves.
    size_t start, tried; // This many of them have been played, from the one at `start` on.
} WalkFrame;

// Start one as {.setup = ..., .meter = ..., .note_size = ...}.
typedef struct {
    MoveVisitor visitor;
    const Setup *setup;
    Meter *meter;     // Each move that is listed counts as a node.
    size_t note_size; // The bytes that the user keeps beside each position of the line.
    EventSink *sink;  // If this is set, it gets the events of each move.
    Random *random;   // If this is set, the moves of a position are tried from a random one on.

    // The number of frames. The position at this depth has been reached, and not entered.
    size_t depth;

    // ---- Private
    void *scratch;
    MoveList moves;     // The moves of all frames, as one stack.
    Hash128 *move_keys; // Each of those moves has a key, which says what it takes.
    char *levels;       // For each depth there is a frame, a position and a note.
    size_t key_capacity, level_capacity;
} Walk;

typedef enum {
    WALK_REACHED, // It has played a move from the top frame.
    WALK_LEFT,    // It has dropped the top frame, whose position and note are now at Walk.depth.
    WALK_STOPPED, // The budget or the memory has run out.
} WalkStep;

// Reaches the starting position. Returns false if memory ran out. Close the walk even then.
bool walk_open(Walk *walk);
void walk_close(Walk *walk);
// Drops every frame, and reaches the starting position again.
void walk_restart(Walk *walk);

// These pointers are valid until the next step. The depth is at most Walk.depth.
const void *walk_position(const Walk *walk, size_t depth);
void *walk_note(const Walk *walk, size_t depth);
// Returns the hash of the position that was reached.
Hash128 walk_hash(const Walk *walk);
// Returns the move that was last played from the frame at this depth.
Move walk_move(const Walk *walk, size_t depth);
// Replaces the moves by those that lead to the position that was reached. Returns false if memory
// ran out.
bool walk_copy_line(const Walk *walk, MoveList *line);

// Gives the position that was reached a frame. Of moves that take the same cells, the frame has
// only one. Returns false if the budget or the memory has run out.
bool walk_enter(Walk *walk);
// Plays the next move of the top frame, or leaves the frame if it has none.
WalkStep walk_step(Walk *walk);

#endif
