// A piece of evidence for a claim is a command with the outcome that it must have. This module
// writes that command, and does the same work inside the library.
#ifndef HP_PAPERS_EVIDENCE_H
#define HP_PAPERS_EVIDENCE_H

#include "hardplay.h"
#include "papers/experiment.h"

typedef enum {
    NO_EVIDENCE,   // It ends a list.
    BY_CHECK,      // The outcome is "holds", or the kind of a counterexample.
    BY_SOLVING,    // The outcome is "solved" or "unsolvable".
    BY_COUNTING,   // The outcome is the number of solutions.
    BY_EXPERIMENT, // The experiment must pass.
} EvidenceKind;

typedef struct {
    EvidenceKind kind;
    int up_to; // The largest size that a check tries.
    Route route;
    // The file of an instance, whose board is solved or counted. If the route is zeroed, it is the
    // file of a puzzle. It holds no quote, backslash or percent sign.
    const char *input;
    const char *outcome;
    const Experiment *experiment;
} Evidence;

// Adds the command, as it is typed in a shell.
void evidence_write_command(const Evidence *evidence, Text *text);
// Adds the outcome that the command must have, in a few words.
void evidence_write_outcome(const Evidence *evidence, Text *text);

// Does what the command does, and fills in the result, whose findings the caller frees.
// `substitute` may be NULL. Returns false after an error.
bool evidence_test(const Evidence *evidence, const Budget *budget, Substitution substitute,
                   hp_test_result *result, hp_error *error);

#endif
