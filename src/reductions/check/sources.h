// The instances that a check tries. They are the source problem's own list, which has one part for
// each size, or else the caller's, which all count as size 0.
#ifndef HP_REDUCTIONS_CHECK_SOURCES_H
#define HP_REDUCTIONS_CHECK_SOURCES_H

#include "reductions/check/trial.h"

static inline bool has_own_instances(const CheckRequest *request) {
    return request->instance_count + request->generated_count > 0;
}

uint64_t sources_count(const ReductionUnderTest *reduction, const CheckRequest *request, int size);

// Says which instance is wanted, and how long a program may take to generate it.
typedef struct {
    int size;
    uint64_t index;
    double seconds;
} SourceChoice;

// Fills in a zeroed source, which the caller frees whatever the result. `messages` gets those of a
// program that generates it.
hp_program_result source_load(TrialSource *source, const ReductionUnderTest *reduction,
                              const CheckRequest *request, SourceChoice choice, Text *messages,
                              hp_error *error);
void source_free(TrialSource *source);

#endif
