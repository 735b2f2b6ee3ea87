// A function for each of the library's readers, which feeds it any bytes. It aborts if the reader
// refuses them in the wrong way, or if what was read does not survive being written and read again.
// tests/fuzz drives these with libFuzzer, and readers_test.c replays the inputs that are kept
// there.
#ifndef HP_TESTS_READERS_H
#define HP_TESTS_READERS_H

#include "text/span.h"

typedef struct {
    const char *name;
    void (*feed)(Span bytes);
} Reader;

// The list ends with an entry whose name is NULL.
extern const Reader READERS[];

#endif
