// A chain leads from a problem to a game, or to another problem. It is a sequence of reductions
// between problems, followed by a construction if it ends at a game:
//
//     sat -> 3sat -> clique -> dots      two reductions between problems, and a construction
//
// This module finds the chain that a user asks for. applied_chain.h applies it to an instance.
#ifndef HP_REDUCTIONS_CHAIN_H
#define HP_REDUCTIONS_CHAIN_H

#include "reductions/reduction.h"

enum { MAX_CHAIN_REDUCTIONS = 8 };

// What a user asks for: the two ends of a chain of reductions, and any choices along the way.
typedef struct {
    const char *from;          // The name of a problem.
    const char *to;            // The name of a game, or of another problem.
    const char *via;           // The problems to pass through, separated by commas, or NULL.
    const char *variant;       // The variant of the last reduction, or NULL for the default.
    const hp_setting *options; // The options of the last reduction.
    size_t option_count;
    int32_t most_cells; // A board with more cells is refused. 0 stands for the library's limit.
    const char *format; // How to read a source that could be read in two ways, or NULL.
} Route;

typedef struct {
    const Problem *from;
    const ProblemReduction *reductions[MAX_CHAIN_REDUCTIONS];
    size_t reduction_count;
    const Construction *construction; // It is NULL if the chain ends at a problem.
} Chain;

// Returns the problem of this name. If there is none, the error suggests the names that exist.
const Problem *chain_find_problem(Span name, hp_error *error);
// Looks up the end of a chain in the same way. It sets one of `problem` and `game`, and makes the
// other NULL.
bool chain_find_target(Span name, const Problem **problem, const Game **game, hp_error *error);

// Finds the default chain that passes through the problems in `via`, in their order. Commas or
// blanks separate their names. `variant` chooses the construction. Both may be empty.
bool chain_find(Chain *chain, Span from, Span via, Span to, Span variant, hp_error *error);
// Finds the chain of a route in the same way, and copies the route's options into `options`. It
// refuses any that the construction does not declare. Free the options even after a failure.
bool chain_find_route(Chain *chain, const Route *route, Keys *options, hp_error *error);

static inline int32_t route_most_cells(const Route *route) {
    return route->most_cells > 0 ? route->most_cells : MAX_CELLS;
}

// Returns the last problem of the chain. If there is a construction, it starts from this one.
const Problem *chain_last_problem(const Chain *chain);
// Writes the names of the chain's problems, and of its game, separated by blanks.
void chain_write(const Chain *chain, Text *text);

#endif
