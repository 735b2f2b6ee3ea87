// Evidence for a verdict, which a separate program can check. docs/certificates.md has the formats.
#ifndef HARDPLAY_UNSTABLE_CERTIFICATES_H
#define HARDPLAY_UNSTABLE_CERTIFICATES_H

#include "hardplay.h"

typedef struct {
    char *text;                   // The certificate, or NULL if none fits the budget.
    char reason[HP_MESSAGE_SIZE]; // Why there is none.
    const char *kind;             // It is "table" or "drat".
    uint64_t steps;               // The positions of the table, or the lines of the proof.
    double seconds;
    double search_seconds; // The part of the seconds that passed before a table was written out.
    uint64_t nodes;
} hp_certificate;

// Certifies that `best` is an optimal line, or that the puzzle is unsolvable if `best` is NULL. A
// false verdict is an error. The option "puzzle" is the puzzle's place in its file, from 1.
hp_certificate *hp_certify(const hp_puzzle *puzzle, const hp_moves *best, const hp_budget *budget,
                           const hp_setting *options, size_t option_count, hp_error *error);
void hp_certificate_free(hp_certificate *certificate);

// Returns the puzzle as a file, which the caller frees with hp_free. The option "format" is "plain"
// or "cnf". A formula leaves out the solution `excluded`, unless that is NULL.
char *hp_export(const hp_puzzle *puzzle, const hp_moves *excluded, const hp_budget *budget,
                const hp_setting *options, size_t option_count, hp_error *error);

#endif
