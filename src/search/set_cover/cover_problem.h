// A problem of set cover, and the rules that make it smaller without making its best cover larger.
#ifndef HP_SEARCH_SET_COVER_COVER_PROBLEM_H
#define HP_SEARCH_SET_COVER_COVER_PROBLEM_H

#include "base/index_lists.h"
#include "search/run.h"

typedef struct {
    IndexLists sets;     // The elements of each set.
    IndexLists elements; // The sets that have each element.
    uint32_t *names;     // The number of each set in the caller's problem.
    double *prices;      // Each element's price, which cover_bound.h improves.

    // ---- What cover_problem_rest leaves out
    bool *is_dropped; // There is one flag for each set.
    bool *is_covered; // There is one for each element.
} CoverProblem;

// The names of the sets that have been taken. It has room for all the sets.
typedef struct {
    uint32_t *names;
    size_t count;
} TakenSets;

// Each of the bool functions returns false if the memory or the budget ran out. Close the problem
// even then.

bool cover_problem_open(CoverProblem *problem, const IndexLists *sets, size_t element_count,
                        Meter *meter);
void cover_problem_close(CoverProblem *problem);

// Takes a set into the cover. It is then dropped, and its elements are covered.
void cover_problem_take(CoverProblem *problem, size_t set, TakenSets *taken);

// Opens the problem that is left without the dropped sets and the covered elements, and clears
// those flags.
bool cover_problem_rest(CoverProblem *problem, CoverProblem *rest, Meter *meter);
// Replaces the problem by its rest.
bool cover_problem_shrink(CoverProblem *problem, Meter *meter);

// Applies these rules for as long as any applies:
// - A set that alone has some element is taken.
// - A set is dropped if another has all its elements.
// - An element counts as covered if it is in all the sets of another.
// It stops early if an element is in no set.
bool cover_problem_simplify(CoverProblem *problem, TakenSets *taken, Meter *meter);
bool cover_problem_has_cover(const CoverProblem *problem);

// Moves the elements that are joined to the first by a chain of sets into a problem of their own.
bool cover_problem_split(CoverProblem *problem, CoverProblem *part, Meter *meter);

#endif
