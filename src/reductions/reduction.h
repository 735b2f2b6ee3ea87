// The two kinds of reduction, each of which is a table of functions.
//
// A ProblemReduction turns an instance of one problem into an instance of another. A Construction
// turns an instance into a puzzle that can be won exactly if the instance's answer is yes. Both can
// also carry a solution forward and read one back. registry.h lists them, and chain.h joins them.
//
// A stored puzzle is rebuilt from its source keys (see provenance.h). So a reduction that has been
// released must never change what it makes, and a better one is added as a new variant.
#ifndef HP_REDUCTIONS_REDUCTION_H
#define HP_REDUCTIONS_REDUCTION_H

#include "game/referee.h"
#include "problems/witness.h"
#include "problems/wording/names.h"
#include "puzzle/puzzle.h"
#include "reductions/canvas.h"

// If memory runs out, these functions set the `failed` of the rows that they write.
typedef struct {
    const Problem *from, *to;
    const char *summary; // One line for `hardplay list`.
    const char *idea;    // A few sentences that tell a newcomer why the answer stays the same.
    // Fills in the target, which comes empty. It returns false, with an error, if it refuses the
    // source.
    bool (*map)(const Instance *source, Instance *target, hp_error *error);
    // Turns a valid witness of the source into a witness of the target. It also takes a wrong one
    // that has the right form, and then gives as much of a witness as follows from that.
    void (*forward)(const Instance *source, const Witness *of_source, Witness *of_target);
    // Turns a valid witness of the target into a witness of the source.
    void (*back)(const Instance *source, const Witness *of_target, Witness *of_source);
    // Names the parts of the target after those of the source, and passes on its choices.
    void (*name)(const Instance *source, const Names *of_source, Names *of_target);
} ProblemReduction;

// Refuses a target that would have more elements, or more numbers in its rows, than an instance may
// have. A `map` calls this before it builds a target that may be much larger than the source.
bool check_target_size(int64_t element_count, int64_t number_count, hp_error *error);

typedef struct Construction Construction;
typedef struct Narrator Narrator;

// What the variants of a construction share when they explain themselves.
typedef struct {
    const char *idea;     // A few sentences that tell a newcomer why the board works.
    const char *obstacle; // A sentence on what stops the play of a wrong witness.
    const char *credit;   // A sentence on whose board this is.
    // Says what a legal move means, after the moves that it was given before; see narrator.h.
    void (*narrate)(Narrator *narrator, Move move);
} Teaching;

// Whose fault it is that a variant can give a wrong answer.
typedef enum {
    FLAW_IN_THE_TEXT,         // The paper's text has the fault, and a small change mends the board.
    FLAW_IN_OUR_READING,      // Our reading of the text fails, and another board replaces it.
    FLAW_OUTSIDE_ASSUMPTIONS, // The board fails only on instances that the theorem excludes.
} FlawKind;

// What each function of a construction is given.
typedef struct {
    const Construction *construction;
    const Instance *instance;
    const Names *names;  // What the parts of the instance are called.
    const Keys *options; // It holds only options that the construction declares.
    Memory *memory;
} BuildInput;

struct Construction {
    const Problem *from;
    const Game *to;
    const char *variant; // The variant's name, or NULL for the default.
    const char *summary; // One line for `hardplay list`.
    const char *flaw;    // Why this variant can give a wrong answer, or NULL if it is sound.
    FlawKind flaw_kind;
    const char
        *sound_variant; // The variant to use in place of a flawed one, or NULL for the default.
    const Teaching *teaching;
    const hp_key_info *options;
    size_t option_count;
    // The colours that only fill the board, separated by blanks, or NULL. Pictures play them down.
    const char *filler;
    int variant_id; // It tells apart the variants that share the functions below.

    // Works out the size of the board without building it. It returns false, with an error, if it
    // refuses the instance or an option. The other functions are called only if it has succeeded
    // and the board is within the limit, so their coordinates cannot overflow.
    bool (*size)(const BuildInput *input, Extent *extent, hp_error *error);
    // Draws on an empty board of that size, sets the puzzle's keys, and labels the gadgets.
    void (*build)(const BuildInput *input, Canvas *canvas);
    // Turns a valid witness into moves that should win. On a board that has gadgets, it also takes
    // a wrong witness of the right form, whose moves may be illegal. It returns false if memory ran
    // out.
    bool (*embed)(const BuildInput *input, const Witness *witness, MoveList *moves);
    // Turns winning moves into a witness, which the caller checks. The referee is at the start, so
    // that the moves can be replayed. If memory runs out, it sets the witness's `failed`.
    void (*lift)(const BuildInput *input, Referee *referee, const MoveList *moves,
                 Witness *witness);
};

// Plays a move that a `lift` or a `narrate` was given, and so is legal. `sink` may be NULL.
void construction_replay_move(Referee *referee, Move move, EventSink *sink);

#endif
