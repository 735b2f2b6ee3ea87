#include "papers/faults.h"

#include "base/numeric.h"

static const hp_fault FAULTS[] = {
    {"TwoDots: a misplaced dot",
     "The paper's text puts the last beta of each edge one column too far right. The four betas of "
     "an edge then never line up, so a graph that has a clique can give a board that is lost. The "
     "repair moves that dot one column left.",
     {.from = "clique", .to = "dots", .variant = "published"},
     "c k 2\nu - v\n"},
    {"TwoDots: too low a goal",
     "The paper's text asks for k alphas, where its overview has 2k. That leaves moves to spare, "
     "so a ring of four vertices wins although it has no triangle. The repair asks for 2k, and "
     "also moves the misplaced dots, which is what stops these moves first.",
     {.from = "clique", .to = "dots", .variant = "published"},
     "c k 3\nu - v\nu - w\nv - x\nw - x\n"},
    {"SameGame: a gate that stays closed",
     "The paper's text says that a target's upper gate is open when the tiles under it land on the "
     "base, but its own counts leave it closed. That splits off an extra white piece, which makes "
     "up for a target that was skipped. The repair takes one red tile out of each target's right "
     "column, and one white tile out of the left to keep the two level.",
     {.from = "sum-ordering", .to = "samegame", .variant = "published"},
     "numbers: 2\ntargets: 1 2\n"},
    {"SameGame: a cut that closes",
     "Choosing both ends of an edge should cut the winning block. In our reading of the text, red "
     "strips join the two halves up again, so a triangle wins although it has no two vertices "
     "without an edge. Our own board has solid bands in place of the strips.",
     {.from = "independent-set", .to = "samegame", .variant = "published-score"},
     "c k 2\na - b\na - c\nb - c\n"},
    {"SameGame: stranded tiles",
     "In our reading of the text, the column of a chosen vertex's edge sinks out of step with the "
     "strips beside it, and strands red tiles. So the board cannot be cleared although the answer "
     "is yes. Our own board has solid bands in place of the strips.",
     {.from = "independent-set", .to = "samegame", .variant = "published-clear"},
     "c k 1\na - b\n"},
    {"Tetris: outside the theorem",
     "This is no fault of the paper. Its theorem assumes that each number lies strictly between a "
     "quarter and a half of a triple's sum, and these do not. So one bucket can take four numbers "
     "and the other two. Our default board first raises every number, so that it can take any "
     "list.",
     {.from = "3partition", .to = "tetris", .variant = "published"},
     "1 1 1 1 1 5\n"},
};

const hp_fault *fault_at(size_t index) {
    return index < COUNT_OF(FAULTS) ? &FAULTS[index] : NULL;
}
