// A way from a problem to a game, or to another problem: links, and then perhaps a construction.
#ifndef HP_REDUCTIONS_CHAIN_H
#define HP_REDUCTIONS_CHAIN_H

#include "reductions/reduction.h"

enum { MOST_LINKS = 8 };

typedef struct {
    const Problem *from;
    const ProblemReduction *links[MOST_LINKS];
    size_t link_count;
    const Construction *construction; // NULL if the chain ends at a problem
} Chain;

// Each error lists the names that would do.
const Problem *chain_find_problem(Span name, hp_error *error);
// Sets one of the two.
bool chain_find_target(Span name, const Problem **problem, const Game **game, hp_error *error);

// `via` holds problems to pass, between commas or blanks. Between two stops the chain is the
// shortest. `via` and `variant` may be empty.
bool chain_find(Chain *chain, Span from, Span via, Span to, Span variant, hp_error *error);
// Takes the settings as the construction's options, or refuses them.
bool chain_read_options(const Chain *chain, const hp_setting *settings, size_t count, Keys *options,
                        hp_error *error);

// The problem that the links end at.
const Problem *chain_last_problem(const Chain *chain);
// Every stop, from the first to the last.
void chain_write(const Chain *chain, const char *separator, Text *text);

#endif
