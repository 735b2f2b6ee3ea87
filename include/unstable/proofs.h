// Explaining the boards that reductions make: why a board works, what its moves mean, and where a
// flawed board goes wrong. Each result is freed with its own function, which also takes NULL.
#ifndef HARDPLAY_UNSTABLE_PROOFS_H
#define HARDPLAY_UNSTABLE_PROOFS_H

#include "unstable/reductions.h"

// ---- A board

// One instance on the way from the user's own to the board.
typedef struct {
    const char *problem, *title; // The problem's name, and its name in the literature.
    const char *question;        // What the problem asks.
    const char *idea;  // How this instance follows from the one before. It is NULL for the first.
    bool is_unchanged; // True if it is the same as the one before.
    char *
        instance; // The instance in words, perhaps on several lines. A very long one ends in "...".
} hp_proof_stage;

typedef struct {
    hp_proof_stage **stages;
    size_t stage_count;
    const char *game;            // The game's title, such as "TwoDots".
    const char *idea;            // Why the board works.
    const char *obstacle;        // What stops the play of a wrong answer.
    const char *authors, *paper; // The paper that proves the game hard.
    const char *credit;          // Which parts of the board are the paper's, and which are ours.
    const char *flaw;            // Why it can give a wrong answer, or NULL if it is sound.
    const hp_gadget *gadgets;
    size_t gadget_count;
} hp_proof;

// It refuses a puzzle that no reduction made, or whose board was edited. The puzzle must outlive
// the result.
hp_proof *hp_proof_of(const hp_puzzle *puzzle, hp_error *error);
void hp_proof_free(hp_proof *proof);

// Returns a drawing of a stage's instance as an SVG file, or "" unless that is a small graph. Free
// it with hp_free.
char *hp_proof_draw(const hp_proof *proof, size_t stage, hp_error *error);

// Returns the file of a small yes-instance whose board is within the route's limit on cells.
const char *hp_route_example(const hp_route *route, hp_error *error);

// ---- Moves

typedef struct {
    char **reasons; // What each legal move means in the source problem.
    size_t count;
    // The witness that a win gives, or why the play is stuck. It is "" if the game goes on.
    char *ending;
} hp_narration;

// If the moves stand for a witness that hp_embed_ex refused, `refusal` is its reason, and the
// ending then always says where that witness has led. Otherwise `refusal` is NULL.
hp_narration *hp_narrate(const hp_puzzle *puzzle, const hp_moves *moves, const char *refusal,
                         hp_error *error);
void hp_narration_free(hp_narration *narration);

// Returns the moves that a witness stands for even if it is wrong, up to the first that is illegal.
// There are none if it cannot be played at all, as when it names a vertex that does not exist.
hp_moves *hp_attempt(const hp_puzzle *puzzle, hp_cursor witness, hp_error *error);

// ---- Flawed boards

// An instance on which a variant gives the wrong answer.
typedef struct {
    const char *title;
    const char *account; // What goes wrong, and what the other board does about it.
    hp_route route;
    const char *instance;
} hp_fault;

// Returns NULL past the last.
const hp_fault *hp_fault_at(size_t index);

typedef struct {
    const char *title;   // Such as "As printed".
    const char *variant; // The variant that built it, or NULL for the default.
    char *puzzle;        // Its file.
    hp_moves *moves;     // The line that tells the boards apart, up to its first illegal move.
    const char *outcome;
    const int64_t *differences; // The x and y of each tile that the other board lacks.
    size_t difference_count;
} hp_compared_board;

typedef struct {
    const char *question;    // The source problem's question, the instance, and its answer.
    const char *explanation; // Whose fault the flaw is, and how the boards differ.
    hp_compared_board *flawed, *sound;
} hp_comparison;

// Builds the board of a flawed variant and that of its repair, and plays both. The budget, which
// may be NULL, is for each of its searches, and has no starting line.
hp_comparison *hp_compare(const hp_route *route, hp_cursor instance, const hp_budget *budget,
                          hp_error *error);
void hp_comparison_free(hp_comparison *comparison);

#endif
