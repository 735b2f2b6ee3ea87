// A course as a formula for the SAT solver: a variable for each number and each cell left to it.
#ifndef HP_HIDATO_ENCODE_H
#define HP_HIDATO_ENCODE_H

#include "base/sat/sat.h"
#include "games/hidato/course.h"

// Start one as {.course = ..., .root = ...}. It must not move after its first use.
typedef struct {
    const Course *course;
    const State *root;
    Cnf cnf;
    Sat sat;
    Literal *firsts; // by slot: the variable of its lowest cell
    int32_t *places;
} Encoding;

// As branching_next.
Decision encoding_next(Encoding *encoding, Meter *meter, uint64_t until, const int32_t **places);
void encoding_free(Encoding *encoding);

#endif
