// Joins the two ends of each stretch by a short *route*, so that no two routes share a cell.
//
// Without diagonal steps, two parts of a path cannot cross. The local search is slow to undo a
// crossing, since that means to pass a clue on its other side. Routes leave most cells free, so
// their crossings are quickly negotiated away, and the search then starts from a path that has
// none.
#ifndef HP_GAMES_HIDATO_SOLVER_ROUTES_H
#define HP_GAMES_HIDATO_SOLVER_ROUTES_H

#include "base/random.h"
#include "games/hidato/solver/candidates.h"

enum { LONGEST_ROUTED_STRETCH = 64 };

typedef struct {
    int32_t first_slot, length; // Those of its stretch.
    int32_t *cells;             // Their bits. A stretch that has a loose end has none.
    int32_t count;
} StretchRoute;

typedef struct {
    StretchRoute *items; // One for each stretch of up to LONGEST_ROUTED_STRETCH slots.
    int32_t count;
    int32_t *load;  // For each bit, how many routes pass through it.
    int32_t *cells; // This holds the cells of all routes.
} StretchRoutes;

// Returns the most entries that a search for paths of this many steps needs, if it keeps one for
// each cell after each step.
size_t routes_most_path_ends(const CandidateBoard *board, int32_t steps);

// Finds routes for a settled state. If it gives up, or the meter stops it, some share cells or are
// missing. Returns false if memory ran out. Free the routes even then.
bool routes_find(StretchRoutes *routes, const CandidateBoard *board, const Candidates *state,
                 Random *random, Meter *meter);
void routes_free(StretchRoutes *routes);

#endif
