// Listing and running reductions, and carrying solutions along them.
#ifndef HARDPLAY_UNSTABLE_REDUCTIONS_H
#define HARDPLAY_UNSTABLE_REDUCTIONS_H

#include "unstable/catalogue.h"
#include "unstable/files.h"

// ---- Problems and reductions

typedef struct {
    const char *name, *summary, *witness, *example;
    const char *measure;  // of an instance's size, for `check`
    int exhaustive_up_to; // up to this size `check` tries every instance of the listing
    const char *exhaustive_scope;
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
    char names[200]; // between blanks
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

#endif
