#include "papers/faults.h"

#include "base/numeric.h"

static const hp_fault FAULTS[] = {
    {"TwoDots: a misplaced dot",
     "Each edge has four dots of the colour beta, which must be taken in one move. The paper's "
     "text puts the last of them one column too far right. The four then never line up, so a graph "
     "that has a clique can give a board that is lost. The repair moves that dot one column left.",
     .from = "clique", .to = "dots", .variant = "published", .instance = "k = 2\nu - v\n"},
    {"TwoDots: too low a goal",
     "Each chosen vertex gives two dots of the colour alpha. The paper's text asks for only k "
     "alphas, where its overview has 2k. That leaves moves to spare, so a ring of four vertices "
     "wins although it has no triangle. The repair asks for 2k. This cheat also uses the misplaced "
     "dots, which the repair moves too, so there it soon meets a blank.",
     .from = "clique", .to = "dots", .variant = "published",
     .instance = "k = 3\nu - v\nu - w\nv - x\nw - x\n"},
    {"SameGame: a gate that stays closed",
     "Clearing needs one piece of white for each target that is hit. A gate is two red tiles, "
     "which cut the white while they touch. The paper's text says that a target's upper gate is "
     "open when the tiles under it land on the base, but its own counts leave it closed. That "
     "splits off an extra white piece, which makes up for a target that was skipped. The repair "
     "takes one red tile out of each target's right column, and one white tile out of the left to "
     "keep the two level.",
     .from = "sum-ordering", .to = "samegame", .variant = "published",
     .instance = "numbers: 2\ntargets: 1 2\n"},
    {"SameGame: a cut that closes",
     "The goal is a score, which needs one huge red group, held together by a bar on top that is "
     "called the winning block. Choosing both ends of an edge should cut that bar. In our reading "
     "of the text, the thin red strips under it join the two halves up again, so a triangle wins "
     "although it has no two vertices without an edge. Our own board has solid bands in place of "
     "the strips.",
     .from = "independent-set", .to = "samegame", .variant = "published-score",
     .instance = "k = 2\na - b\na - c\nb - c\n"},
    {"SameGame: stranded tiles",
     "The paper's board is made of thin strips of red and blue. In our reading of the text, the "
     "column of a chosen vertex's edge sinks out of step with the strips beside it, which leaves "
     "single red tiles that no click can take. So the board cannot be cleared although the answer "
     "is yes. Our own board has solid bands in place of the strips.",
     .from = "independent-set", .to = "samegame", .variant = "published-clear",
     .instance = "k = 1\na - b\n"},
    {"Tetris: outside the theorem",
     "This is no fault of the paper. Its theorem assumes that each number lies strictly between a "
     "quarter and a half of a triple's sum, and these do not. So one bucket can take four numbers "
     "and the other two. Our default board first raises every number, so that it can take any "
     "list.",
     .from = "3partition", .to = "tetris", .variant = "published", .instance = "1 1 1 1 1 5\n"},
};

const hp_fault *fault_at(size_t index) {
    return index < COUNT_OF(FAULTS) ? &FAULTS[index] : NULL;
}
