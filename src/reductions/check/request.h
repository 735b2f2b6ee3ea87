// What a check is asked to do. hardplay.h describes each part, under hp_check_new.
#ifndef HP_REDUCTIONS_CHECK_REQUEST_H
#define HP_REDUCTIONS_CHECK_REQUEST_H

#include "hardplay.h"

// The file of an instance. Under the problem "own" it may hold any bytes.
typedef struct {
    const char *name; // What a report calls it.
    const char *bytes;
    size_t length;
} InstanceFile;

typedef struct {
    hp_program *run; // It is NULL if the caller has no such program.
    void *context;
} CheckProgram;

// There is one for each hp_role.
typedef struct {
    CheckProgram build, decide, lift, embed, generate;
} CheckPrograms;

typedef struct {
    unsigned rank;
    unsigned size; // The number of processes. A process that works alone may leave it 0.
    hp_exchange *exchange;
} CheckRanks;

typedef struct {
    CheckRanks ranks;
    CheckPrograms programs;
    // These instances, and then so many of `generate`, take the place of the problem's own list.
    const InstanceFile *instances;
    size_t instance_count;
    uint64_t generated_count;
    bool has_k; // True if the `k` below replaces that of each of those instances.
    int64_t k;
    size_t wins; // The most wins of one puzzle to give to `lift`, or 0 for the default.
    // With `has_up_to`, the check ends after the size `up_to`. Otherwise it lasts while time does.
    bool has_up_to;
    uint64_t up_to;
    // Its time and memory are for the whole check, and its nodes are for each search.
    hp_budget budget;
} CheckRequest;

#endif
