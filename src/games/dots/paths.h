// Lists a board's moves with one for each effect: a path for each set of cells, and a loop for each
// colour. A group of dots can have exponentially many, so there is a limit on the work for each.
#ifndef HP_DOTS_PATHS_H
#define HP_DOTS_PATHS_H

#include "games/dots/rules.h"

typedef struct Paths Paths;

// For boards up to the size of the setup's. `most_steps` is the limit. NULL if memory ran out.
Paths *paths_new(const DotsSetup *setup, size_t most_steps, Memory *memory);
void paths_free(Paths *paths);

// A move's code finds it again.
typedef struct PathVisitor PathVisitor;
struct PathVisitor {
    bool (*visit)(PathVisitor *visitor, Move move, uint64_t code);
};

// False if the limit, memory or the visitor left moves out.
bool paths_list(Paths *paths, DotsBoard board, PathVisitor *visitor);
// The move is valid until the next call. False if memory ran out.
bool paths_find(Paths *paths, DotsBoard board, uint64_t code, Move *move);

#endif
