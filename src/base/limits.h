// The default limits of a search, and what is left of a limit once a part of it is spent.
//
// A limit of 0 means that there is none. So what is left of a real limit is never 0, but a trifle
// that ends the next piece of work at once.
#ifndef HP_BASE_LIMITS_H
#define HP_BASE_LIMITS_H

#include <stdint.h>

enum { DEFAULT_SECONDS = 10, DEFAULT_MEGABYTES = 1000, MEGABYTE = 1000000 };

#define LEAST_SECONDS 1e-9 // What is left of a limit on time that is spent.

// The time limit of a budget. One that limits neither time nor nodes gets the default time.
static inline double seconds_or_default(double seconds, uint64_t nodes) {
    return seconds > 0 || nodes > 0 ? seconds : DEFAULT_SECONDS;
}

static inline double seconds_left(double limit, double spent) {
    return limit <= 0 ? 0 : limit > spent ? limit - spent : LEAST_SECONDS;
}

static inline uint64_t nodes_left(uint64_t limit, uint64_t spent) {
    return limit == 0 ? 0 : limit > spent ? limit - spent : 1;
}

#endif
