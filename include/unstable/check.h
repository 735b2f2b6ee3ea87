// Tests a reduction on small instances. The check goes through a fixed list of the source problem's
// instances in order of size, or through the caller's, and looks for one that the reduction gets
// wrong.
#ifndef HARDPLAY_UNSTABLE_CHECK_H
#define HARDPLAY_UNSTABLE_CHECK_H

#include "unstable/files.h"
#include "unstable/reductions.h"

// ---- The parts that the caller supplies

// The file of an instance. Under the problem "own" it may hold any bytes.
typedef struct {
    const char *name; // What a report calls it.
    const char *bytes;
    size_t length;
} hp_instance_file;

// Asks one of the caller's programs about one instance.
typedef struct {
    const char *instance;
    size_t instance_length;
    const char *moves; // For `lift`, the winning moves. Otherwise it is NULL.
    uint64_t number;   // For `generate`, the number of the instance, from 1. Otherwise it is 0.
    double seconds;    // The time that is left, or 0 if there is no limit.
    // The program passes its answer to `write` with the sink `output`, in any number of pieces. It
    // may pass its own messages with the sink `messages`, which a report of an error repeats.
    void (*write)(void *sink, const char *bytes, size_t length);
    void *output, *messages;
} hp_program_request;

typedef enum {
    HP_PROGRAM_DONE,
    HP_PROGRAM_SKIPPED, // The instance is to be left out. Only `build` and `generate` may say so.
    HP_PROGRAM_STOPPED, // The time ran out or the user interrupted, so the instance stays
                        // undecided.
    HP_PROGRAM_FAILED,  // This comes with an error, and ends the check.
} hp_program_result;

// Several threads may call `run` at once. It is NULL if the caller has no such program.
typedef struct {
    hp_program_result (*run)(void *context, const hp_program_request *request, hp_error *error);
    void *context;
} hp_program;

typedef struct {
    hp_program build;    // It prints the puzzle of an instance, in place of the route's chain.
    hp_program decide;   // It answers an instance of the problem "own" with yes or no.
    hp_program lift;     // It answers with yes or no whether it can read a witness from a win.
    hp_program embed;    // It prints the moves that win the puzzle of a yes-instance.
    hp_program generate; // It prints the instance that has a number.
} hp_programs;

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
    // This and the next are as in hp_problem_info. It is NULL if the caller supplies the instances.
    const char *measure;
    int exhaustive_up_to;
    unsigned rank; // The rank of the one process that has the counterexample or the error.
    int size;      // The size that is being tried.
    int up_to;     // Every instance up to this size has passed. It is -1 if there is no such size.
    double seconds;
    char note[HP_MESSAGE_SIZE]; // What was guessed in reading some puzzle of `build`, if anything.

    // ---- The counterexample

    const char *kind;          // One of "yes-lost", "no-won", "bad-embed" and "bad-lift".
    const char *meaning;       // What that kind means, in words.
    const char *moves_caption; // What `moves` holds, in words.
    int fault_size;            // The size of the instance, before it was shrunk.
    uint64_t fault_number;     // Its place among the instances of that size, from 1.
    char *source; // The shrunk instance. After a failure, it may hold the instance that caused it.
    size_t source_length;
    bool is_shrunk;          // False for the problem "own", whose instances cannot be made smaller.
    char name[HP_NAME_SIZE]; // The name of that instance, if the caller supplied it.
    char *messages;          // After a failure, it may hold what the caller's program had to say.
    char *target;            // What the reduction made of it.
    hp_moves *moves;         // It is NULL if the target is not a puzzle.
    // The details of the fault, if any. If no instance passed, it may say why one was skipped.
    char reason[HP_MESSAGE_SIZE];
} hp_check_report;

typedef struct {
    hp_route route;
    hp_ranks ranks;
    hp_programs programs;
    // These instances, and then so many of `generate`, take the place of the problem's own list.
    const hp_instance_file *instances;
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
    // This callback is optional. It returns true to end the check.
    bool (*should_stop)(void *context, const hp_check_report *so_far);
    void *context;
} hp_check_request;

// Tests the reduction. A counterexample is not a failure. Free the report even after a failure.
bool hp_check(const hp_check_request *request, hp_check_report *report, hp_error *error);
void hp_check_report_free(hp_check_report *report);

#endif
