// Has CaDiCaL write a proof, which only its interface for C++ offers.
#ifndef HP_SAT_CADICAL_PROOF_H
#define HP_SAT_CADICAL_PROOF_H

#include <stdint.h>
#include <stdio.h>

typedef struct {
    const char *name;
    int value;
} CadicalOption;

typedef struct {
    const int32_t *literals; // The clauses, with a 0 after each.
    size_t literal_count;
    const CadicalOption *options;
    size_t option_count;
    int (*must_stop)(void *context);
    void *context;
    FILE *file; // It gets the proof.
    int result; // The caller may keep the result here.
} CadicalProof;

// Returns what ccadical_solve would. It may throw std::bad_alloc.
int cadical_prove(const CadicalProof *call);

#endif
