// Testing a reduction on small instances.
#ifndef HARDPLAY_UNSTABLE_CHECK_H
#define HARDPLAY_UNSTABLE_CHECK_H

#include "unstable/reductions.h"

typedef struct {
    const char *instance; // as file text
    double seconds;       // that are left; 0 for no limit
    void (*write)(void *sink, const char *bytes, size_t length);
    void *sink;
} hp_build_request;

typedef enum { HP_BUILD_DONE, HP_BUILD_SKIPPED, HP_BUILD_STOPPED, HP_BUILD_FAILED } hp_build_result;

// Somebody's own reduction. Several threads call it at once. HP_BUILD_FAILED comes with an error.
typedef struct {
    hp_build_result (*build)(void *context, const hp_build_request *request, hp_error *error);
    void *context;
} hp_builder;

// Processes that each call hp_check with the same request, and share its instances.
typedef struct {
    unsigned rank, size; // a size of 0 is no team
    // Each passes `bytes`, and gets those of all, in the order of their ranks.
    void (*exchange)(const void *own, size_t bytes, void *all);
} hp_ranks;

typedef enum { HP_NOT_SETTLED, HP_HOLDS, HP_COUNTEREXAMPLE } hp_check_status;

typedef struct {
    hp_check_status status;
    uint64_t yes, no, undecided, skipped, wins_lifted;
    const char *measure;
    int exhaustive_up_to;
    unsigned rank; // of the process whose report is whole
    int size;      // being tried
    int up_to;     // every instance up to this size passed; -1 if none
    double seconds;

    // Of a counterexample. After a failure, `source` may hold the instance that caused it.
    const char *kind, *meaning, *moves_caption;
    int fault_size; // where it stands in the list, before it was shrunk
    uint64_t fault_number;
    char *source, *target;
    hp_moves *moves; // NULL if the target is no puzzle
    char reason[HP_MESSAGE_SIZE];
} hp_check_report;

typedef struct {
    hp_route route;
    hp_ranks ranks;
    hp_builder program; // if it has a `build`, it takes the place of the route's chain
    bool has_up_to;
    uint64_t up_to;
    hp_budget budget; // its time and memory are for all, and its nodes for each instance
    bool (*should_stop)(void *context, const hp_check_report *so_far);
    void *context;
} hp_check_request;

// Free the report even if this fails.
bool hp_check(const hp_check_request *request, hp_check_report *report, hp_error *error);
void hp_check_report_free(hp_check_report *report);

#endif
