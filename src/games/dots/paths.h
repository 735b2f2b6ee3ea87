// Lists the moves of a TwoDots board, with only one move for each effect.
//
// Paths through the same set of cells have the same effect, and so have all loops of one colour
// unless the key `enclosed` is set.
// Even so, a *group*, which is a connected set of dots of one colour, can have exponentially many
// moves. So there is a limit on the number of paths that are tried in each group.
#ifndef HP_GAMES_DOTS_PATHS_H
#define HP_GAMES_DOTS_PATHS_H

#include "games/dots/rules.h"

// The working space of one thread.
typedef struct DotsPathFinder DotsPathFinder;

// Returns a finder for boards that have no more cells than the setup's, or NULL if memory ran out.
DotsPathFinder *dots_paths_new(const DotsSetup *setup, size_t paths_per_group, Memory *memory);
// Frees a finder, which may be NULL.
void dots_paths_free(DotsPathFinder *finder);

// Receives the moves of a board. `visit` returns false to end the listing. With the code,
// dots_paths_find can find the move again on the same board.
typedef struct DotsPathVisitor DotsPathVisitor;
struct DotsPathVisitor {
    bool (*visit)(DotsPathVisitor *visitor, Move move, uint64_t code);
};

// Returns true if it visited every move. It returns false if a group had too many paths, if memory
// ran out, or if the visitor ended the listing.
bool dots_paths_list(DotsPathFinder *finder, DotsBoard board, DotsPathVisitor *visitor);

// Finds the move that dots_paths_list gave this code. Its cells are valid until the finder's next
// call. Returns false if memory ran out.
bool dots_paths_find(DotsPathFinder *finder, DotsBoard board, uint64_t code, Move *move);

#endif
