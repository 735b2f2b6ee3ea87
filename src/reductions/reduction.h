// The tables that make a reduction, and the registry of them.
//
// A link turns an instance of one problem into an instance of another. A construction turns an
// instance into a puzzle. Stored puzzles are rebuilt from their source keys, so neither may ever
// change what it makes: a better one is a new variant.
#ifndef HP_REDUCTIONS_REDUCTION_H
#define HP_REDUCTIONS_REDUCTION_H

#include "game/referee.h"
#include "problems/witness.h"
#include "puzzle/puzzle.h"
#include "reductions/canvas.h"

// The functions report a lack of memory through the `failed` of the rows that they write.
typedef struct {
    const Problem *from, *to;
    const char *summary;
    // It may refuse an instance, with the reason.
    bool (*map)(const Instance *source, Instance *target, hp_error *error);
    // Each takes a valid witness.
    void (*forward)(const Instance *source, const Witness *witness, Witness *of_target);
    void (*back)(const Instance *source, const Witness *of_target, Witness *witness);
} ProblemReduction;

typedef struct Construction Construction;

// What a construction works on.
typedef struct {
    const Construction *construction;
    const Instance *instance;
    const Keys *options; // only those that it declares
    Memory *memory;
} BuildInput;

struct Construction {
    const Problem *from;
    const Game *to;
    const char *variant; // NULL for the default
    const char *summary;
    const char *flaw; // why a construction as published is wrong; NULL if it is sound
    const hp_key_info *options;
    size_t option_count;
    const char *filler; // colours that only take up room, between blanks; or NULL
    int variant_id;     // tells apart the variants that share functions

    // It may refuse an instance or an option, with the reason. The others are then not called.
    bool (*size)(const BuildInput *source, Extent *extent, hp_error *error);
    void (*build)(const BuildInput *source, Canvas *canvas);
    // The witness is valid. False if memory ran out.
    bool (*embed)(const BuildInput *source, const Witness *witness, MoveList *moves);
    // The moves win, and the referee is at the start. The caller checks the witness.
    void (*lift)(const BuildInput *source, Referee *referee, const MoveList *moves,
                 Witness *witness);
};

// NULL past the last.
const ProblemReduction *link_at(size_t index);
const Construction *construction_at(size_t index);

// For links: refuses a target of more atoms or numbers than an instance may have.
bool check_target_size(int64_t element_count, int64_t numbers, hp_error *error);

#endif
