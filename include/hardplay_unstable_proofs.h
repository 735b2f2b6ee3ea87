// Reductions, as the command needs them. Like hardplay_unstable.h, this may change in any release.
#ifndef HARDPLAY_UNSTABLE_PROOFS_H
#define HARDPLAY_UNSTABLE_PROOFS_H

#include "hardplay_unstable.h"

// ---- Problems and reductions

typedef struct {
    const char *name, *summary, *witness, *example;
    const char *measure;  // of an instance's size, for `check`
    int exhaustive_up_to; // up to this size `check` tries every instance of the listing
    const char *listing;
} hp_problem_info;

typedef struct {
    const char *from, *to;
    const char *variant; // NULL for the default
    const char *summary;
    const char *flaw; // NULL if it is sound
    const hp_key_info *options;
    size_t option_count;
} hp_reduction_info;

// False past the last.
bool hp_problem_at(size_t index, hp_problem_info *info);
bool hp_reduction_at(size_t index, hp_reduction_info *info);

typedef struct {
    const char *from, *to;
    const char *via;     // problems to pass, between commas; or NULL
    const char *variant; // of the last step, or NULL
    const hp_setting *options;
    size_t option_count;
    int32_t most_cells; // of a board; 0 for the library's limit
} hp_route;

typedef struct {
    char stops[200]; // between blanks
    const char *flaw;
} hp_chain_info;

bool hp_route_find(const hp_route *route, hp_chain_info *info, hp_error *error);

// ---- Reducing

// The cells that stand for a part of the source.
typedef struct {
    int32_t x, y, width, height;
    char label[40];
} hp_gadget;

typedef struct {
    char name[HP_NAME_SIZE];
    char *text;       // a puzzle file, or an instance of the other problem
    const char *game; // NULL for an instance
    hp_gadget *gadgets;
    size_t gadget_count;
    char note[HP_MESSAGE_SIZE]; // something that the user should know, or empty
} hp_reduce_result;

// As hp_cursor_open, for a file of the route's first problem.
bool hp_source_open(const hp_route *route, hp_cursor *file, const char *text, size_t length,
                    hp_error *error);
// Takes the next instance off the front of the file, and reduces it. `k` is negative if the file
// gives it. Once the file has no more, its length is 0. If `number` is above 1 or more instances
// follow, it is added to the name.
bool hp_reduce_next(const hp_route *route, hp_cursor *file, int64_t k, const char *name,
                    size_t number, hp_reduce_result *product, hp_error *error);
void hp_reduce_result_free(hp_reduce_result *product);

// Those of a puzzle that a reduction made; others have none. Free them with hp_free.
bool hp_puzzle_gadgets(const hp_puzzle *puzzle, hp_gadget **gadgets, size_t *count,
                       hp_error *error);

// ---- Carrying solutions

typedef struct {
    hp_result result;
    bool refused;                 // there is no witness, or it does not win
    char reason[HP_MESSAGE_SIZE]; // why
    bool witness_at_fault;        // the error is in the witness, not in the puzzle
} hp_embed_result;

// With no `witness` it looks for one, within the budget. The caller frees the result's moves.
bool hp_embed_ex(const hp_puzzle *puzzle, const hp_cursor *witness, const hp_budget *budget,
                 hp_embed_result *embedding, hp_error *error);

typedef struct {
    const char *problem;
    char *witness;                // free it with hp_free; NULL if there is none
    char reason[HP_MESSAGE_SIZE]; // why not
} hp_lift_result;

bool hp_lift_ex(const hp_puzzle *puzzle, const hp_moves *moves, bool as_json,
                hp_lift_result *lifting, hp_error *error);

// ---- Checking a reduction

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
    hp_ranks team;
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
