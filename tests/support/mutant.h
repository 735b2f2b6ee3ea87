// Seeds a fault in a construction, to see that the checker finds it.
#ifndef HP_TESTS_MUTANT_H
#define HP_TESTS_MUTANT_H

#include "reductions/reduction.h"
#include "support.h"

typedef void (*Mutation)(const BuildInput *source, Canvas *canvas);

// The mutation runs after the default construction has built its board. The check must find a
// counterexample of this kind; the caller frees the report.
hp_check_report assert_caught(const char *from, const char *to, Mutation mutation,
                              const char *kind);
// The same for a construction whose table has been changed.
hp_check_report assert_caught_in(const Construction *construction, const char *kind);
const Construction *construction_named(const char *from, const char *to, const char *variant);

void change_move_limit(Canvas *canvas, int change);

#endif
