// For a program that teaches the proofs: instances to start from, and those on which a board, as we
// read it in its paper, gives a wrong answer.
#ifndef HARDPLAY_EXAMPLES_H
#define HARDPLAY_EXAMPLES_H

#include "../hardplay.h"

#ifdef __cplusplus
extern "C" {
#endif

// Returns the file of a small yes-instance whose board has no more cells than the option
// "most-cells" allows. The other options are those of hp_chain_find. The library keeps the text.
const char *hp_example_instance(const char *problem, const char *target, const hp_setting *options,
                                size_t option_count, hp_error *error);

// An instance on which a variant gives the wrong answer.
typedef struct {
    const char *title;
    const char *account; // What goes wrong, and what the other board does about it.
    const char *from, *to, *variant;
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

// Builds the board of a flawed variant and that of its repair, and plays both. The options are
// "via", "variant", "most-cells" and those of the variant. The budget is for each of its searches.
hp_comparison *hp_compare(const char *problem, const char *game, hp_cursor instance,
                          const hp_budget *budget, const hp_setting *options, size_t option_count,
                          hp_error *error);
void hp_comparison_free(hp_comparison *comparison);

// Draws the two boards of a comparison side by side. The document must be an image.
bool hp_document_add_comparison(hp_document *document, const hp_comparison *comparison,
                                hp_error *error);

#ifdef __cplusplus
}
#endif

#endif
