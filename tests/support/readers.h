// Each reader, as a function of any bytes. It aborts if the reader breaks a promise. tests/fuzz
// drives these with libFuzzer, and readers_test.c replays the inputs that are kept there.
#ifndef HP_TESTS_READERS_H
#define HP_TESTS_READERS_H

#include "text/span.h"

typedef struct {
    const char *name;
    void (*feed)(Span bytes);
} Reader;

// The last is zeroed.
extern const Reader READERS[];

#endif
