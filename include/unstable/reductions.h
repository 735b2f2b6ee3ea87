// Reductions, which turn an instance of a hard problem into a puzzle or into an instance of another
// problem. The calls here list them, apply them, and convert between witnesses and winning moves.
#ifndef HARDPLAY_UNSTABLE_REDUCTIONS_H
#define HARDPLAY_UNSTABLE_REDUCTIONS_H

#include "unstable/catalogue.h"
#include "unstable/files.h"

// ---- Listing problems and reductions

typedef struct {
    const char *name, *summary;
    const char *title;   // Its name in the literature, such as "Exact Cover".
    const char *witness; // What a witness is, in words.

    // hp_check goes through a list of the problem's instances, in order of size.
    const char *measure;          // What the size of an instance counts, such as "clauses".
    int exhaustive_up_to;         // Up to this size the list is complete. Above it, it has samples.
    const char *exhaustive_scope; // Which instances the complete part holds, in words.
} hp_problem_info;

typedef struct {
    const char *from, *to;
    const char *variant; // The variant's name, or NULL for the default.
    const char *summary;
    const char *flaw; // Why this variant can give a wrong answer, or NULL if it is sound.
    // A few words on when it does, such as "our reading can give wrong answers", or NULL.
    const char *caveat;
    const hp_key_info *options;
    size_t option_count;
} hp_reduction_info;

// These two return false if the index is past the last. The reductions to games come before those
// between problems, and each variant counts as one.
bool hp_problem_at(size_t index, hp_problem_info *info);
bool hp_reduction_at(size_t index, hp_reduction_info *info);

// What a user asks for: the two ends of a chain of reductions, and any choices along the way.
typedef struct {
    const char *from;          // The name of a problem.
    const char *to;            // The name of a game, or of another problem.
    const char *via;           // The problems to pass through, separated by commas, or NULL.
    const char *variant;       // The variant of the last reduction, or NULL for the default.
    const hp_setting *options; // The options of the last reduction.
    size_t option_count;
    int32_t most_cells; // A board with more cells is refused. 0 stands for the library's limit.
    const char *format; // How to read a source that could be read in two ways, or NULL.
} hp_route;

typedef struct {
    char names[200];  // The problems of the chain, and its game, separated by blanks.
    const char *flaw; // The flaw of its last reduction, or NULL if the chain is sound.
} hp_chain_info;

// Describes the chain for the route. It fails if there is none.
bool hp_route_find(const hp_route *route, hp_chain_info *info, hp_error *error);

// ---- Reducing

// A rectangle of cells that stands for a part of the source, such as a variable or a clause.
typedef struct {
    int32_t x, y; // Its bottom left cell.
    int32_t width, height;
    const char *kind; // A noun that gadgets of the same sort share, such as "clause".
    char *label;      // No two gadgets of a board have the same.
    char *role;       // A few sentences on what it stands for, and how it works.
    bool is_place;    // True if it is a place to fill. Any other gadget moves with its tiles.
} hp_gadget;

typedef struct {
    char name[HP_NAME_SIZE];
    char *text;       // The file of the puzzle, or of the other problem's instance.
    const char *game; // The name of the puzzle's game, or NULL if the result is an instance.
    char note[HP_MESSAGE_SIZE]; // Something that the user should know, or "".
} hp_reduce_result;

// Does the work of hp_cursor_open for a file of the route's first problem. It also refuses, by
// name, a binary format that the problem knows of.
bool hp_source_open(const hp_route *route, hp_cursor *file, const char *text, size_t length,
                    hp_error *error);
// Takes the next instance off the front of the file, and reduces it. Once the file has no more, its
// length is 0. `k` takes the place of the file's k, unless it is negative. `number` counts the
// instances from 1, and is added to the name if the file has several. Free the result even after a
// failure.
bool hp_reduce_next(const hp_route *route, hp_cursor *file, int64_t k, const char *name,
                    size_t number, hp_reduce_result *result, hp_error *error);
void hp_reduce_result_free(hp_reduce_result *result);

// ---- Embedding and lifting

typedef struct {
    hp_result result;
    // True if the source is a no-instance, the witness is invalid, or its moves do not win.
    bool refused;
    char reason[HP_MESSAGE_SIZE]; // Why it was refused, or in which phase the budget ended.
    bool witness_at_fault;        // True if the call failed over the witness, and not the puzzle.
} hp_embed_result;

// Turns a witness of the puzzle's source into winning moves. If `witness` is NULL, it looks for
// one. The budget covers all of this, and the replay of the moves. A refusal is not a failure. The
// caller frees the result's moves.
bool hp_embed_ex(const hp_puzzle *puzzle, const hp_cursor *witness, const hp_budget *budget,
                 hp_embed_result *embedding, hp_error *error);

typedef struct {
    const char *problem; // The name of the source problem.
    char *witness;       // It is NULL if the moves give none. Free it with hp_free.
    char *meaning;       // The same witness in words, such as "a = true". Free it with hp_free.
    char reason[HP_MESSAGE_SIZE]; // Why the moves give no witness.
} hp_lift_result;

// Turns winning moves into a checked witness of the puzzle's source, as text or as a JSON list.
// Moves that give no witness are not a failure.
bool hp_lift_ex(const hp_puzzle *puzzle, const hp_moves *moves, bool as_json,
                hp_lift_result *lifting, hp_error *error);

#endif
