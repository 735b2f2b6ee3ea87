// Tests a reduction on small instances. The check goes through a fixed list of the source problem's
// instances, in order of size, and looks for one that the reduction gets wrong.
#ifndef HARDPLAY_UNSTABLE_CHECK_H
#define HARDPLAY_UNSTABLE_CHECK_H

#include "unstable/reductions.h"

// ---- A reduction that the caller supplies

// Asks the caller's program to reduce one instance.
typedef struct {
    const char *instance; // The file of the instance.
    double seconds;       // The time that is left, or 0 if there is no limit.
    // The program passes the file of its puzzle or instance to `write`, in any number of pieces.
    void (*write)(void *sink, const char *bytes, size_t length);
    void *sink;
} hp_build_request;

typedef enum {
    HP_BUILD_DONE,
    HP_BUILD_SKIPPED, // The reduction does not apply to this instance.
    HP_BUILD_STOPPED, // The time ran out or the user interrupted, so the instance stays undecided.
    HP_BUILD_FAILED,  // This comes with an error, and ends the check.
} hp_build_result;

// The caller's program. Several threads may call `build` at once.
typedef struct {
    hp_build_result (*build)(void *context, const hp_build_request *request, hp_error *error);
    void *context;
} hp_builder;

// ---- Checking

// Several processes can divide the instances among them, if each calls hp_check with the same
// request. A process is known by its rank, from 0, as in MPI.
typedef struct {
    unsigned rank;
    unsigned size; // The number of processes. A process that works alone may leave it 0.
    // Every process passes its own `bytes` bytes, and receives those of all, in order of rank.
    void (*exchange)(const void *own, size_t bytes, void *all);
} hp_ranks;

typedef enum {
    HP_NOT_SETTLED, // Some instance is undecided, or all that were tried have the same answer.
    HP_HOLDS,       // Yes-instances and no-instances were tried, and all of them passed.
    HP_COUNTEREXAMPLE,
} hp_check_status;

typedef struct {
    hp_check_status status;
    uint64_t yes, no;     // The numbers of yes-instances and of no-instances that passed.
    uint64_t undecided;   // The number of instances for which the budget was too small.
    uint64_t skipped;     // The number of instances that the reduction refused.
    uint64_t wins_lifted; // The number of wins that were lifted to witnesses.
    const char *measure;  // This and the next are as in hp_problem_info.
    int exhaustive_up_to;
    unsigned rank; // The rank of the one process that has the counterexample or the error.
    int size;      // The size that is being tried.
    int up_to;     // Every instance up to this size has passed. It is -1 if there is no such size.
    double seconds;

    // ---- The counterexample

    const char *kind;          // One of "yes-lost", "no-won", "bad-embed" and "bad-lift".
    const char *meaning;       // What that kind means, in words.
    const char *moves_caption; // What `moves` holds, in words.
    int fault_size;            // The size of the instance, before it was shrunk.
    uint64_t fault_number;     // Its place among the instances of that size, from 1.
    char *source; // The shrunk instance. After a failure, it may hold the instance that caused it.
    char *target; // What the reduction made of it.
    hp_moves *moves; // It is NULL if the target is not a puzzle.
    // The details of the fault, if any. If no instance passed, it may say why one was skipped.
    char reason[HP_MESSAGE_SIZE];
} hp_check_report;

typedef struct {
    hp_route route;
    hp_ranks ranks;
    hp_builder program; // If it has a `build`, it is tested in place of the route's chain.
    // With `has_up_to`, the check ends after the size `up_to`. Otherwise it lasts while time does.
    bool has_up_to;
    uint64_t up_to;
    // Its time and memory are for the whole check, and its nodes are for each search.
    hp_budget budget;
    // This callback is optional. It returns true to end the check.
    bool (*should_stop)(void *context, const hp_check_report *so_far);
    void *context;
} hp_check_request;

// Tests the reduction. A counterexample is not a failure. Free the report even after a failure.
bool hp_check(const hp_check_request *request, hp_check_report *report, hp_error *error);
void hp_check_report_free(hp_check_report *report);

#endif
