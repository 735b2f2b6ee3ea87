// Sets the board of a flawed variant beside that of a sound one, for the same instance, and plays
// the line that tells them apart on both. For a yes-instance that is the line of a witness. For a
// no-instance it is a *cheat*: a win of the flawed board, which the blind solver finds.
#ifndef HP_REDUCTIONS_EXPLAIN_COMPARISON_H
#define HP_REDUCTIONS_EXPLAIN_COMPARISON_H

#include "reductions/explain/proof.h"
#include "search/budget.h"

typedef struct {
    const char *title; // Such as "As printed".
    Puzzle puzzle;
    Proof proof;
    MoveList moves; // The line, up to its first illegal move.
    hp_verdict verdict;
    Text outcome;     // Sentences on how the line ends, and whether any other wins.
    Rows differences; // The x and y of each tile that the other board lacks.
} ComparedBoard;

// It must not move once it is open.
typedef struct {
    Text question;           // The source problem's question, the instance, and its answer.
    Text explanation;        // Whose fault the flaw is, and how the boards differ.
    ComparedBoard boards[2]; // The flawed board comes first.
} Comparison;

// The route's variant must have a flaw. The budget is for each search. Close the comparison even
// after a failure.
bool comparison_open(Comparison *comparison, const Route *route, Lines source, const Budget *budget,
                     hp_error *error);
void comparison_close(Comparison *comparison);

#endif
