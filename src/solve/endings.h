// Lists the different states in which play can end, each with a line that leads there.
#ifndef HP_SOLVE_ENDINGS_H
#define HP_SOLVE_ENDINGS_H

#include "game/game.h"

typedef struct {
    // A move is tried only if it removes or swaps one of the tiles that start in this rectangle. If
    // the rectangle is a place, it stays where it is, and a move may also add a tile to it.
    Cell corner;
    Size size;
    bool is_place;
    bool lists_all; // True to list also the states in which moves are left.
    size_t limit;   // The most lines to find.
} EndingsRequest;

// Start one as {0}.
typedef struct {
    MoveList *lines;
    size_t count, capacity;
    bool complete; // True if there are no others.
} Endings;

// Two states are the same if their tiles, their refills, their queues and what their goals still
// need are. If the budget or the memory runs out, the list is not complete.
void endings_find(const Setup *setup, const EndingsRequest *request, Meter *meter,
                  Endings *endings);
void endings_free(Endings *endings);

#endif
