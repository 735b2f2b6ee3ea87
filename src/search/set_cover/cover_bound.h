// A lower bound on the size of a cover, by Lagrangian relaxation.
//
// Give each element a price that is not negative. The *reduced cost* of a set is 1 minus the prices
// of its elements. Any cover then has at least as many sets as the sum of all prices, plus the sum
// of the reduced costs that are negative. That holds for any prices, so the bound is sound however
// well they were chosen. They are improved by the volume algorithm of Barahona and Anbil.
#ifndef HP_SEARCH_SET_COVER_COVER_BOUND_H
#define HP_SEARCH_SET_COVER_COVER_BOUND_H

#include "search/set_cover/cover_problem.h"

typedef struct {
    double value;
    double *reduced_costs; // Those of the prices that give this value.
    double *shares;        // How much of each set a cover would take, if it could take fractions.
} CoverBound;

// Returns the fewest sets that a value allows. It leaves a margin for rounding errors.
size_t cover_bound_sets(double value);

// Improves the problem's prices in at most `steps` steps, or until they show that a cover needs
// `enough` sets. Returns false if memory ran out. Close the bound even then.
bool cover_bound_open(CoverBound *bound, CoverProblem *problem, size_t enough, int steps,
                      Meter *meter);
void cover_bound_close(CoverBound *bound);

#endif
