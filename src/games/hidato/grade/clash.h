// Finds a smallest set of a Hidato's clues that leaves no solution, by implicit hitting sets.
//
// A *correction* is a set of clues without which the rest have a solution. Every clash holds a clue
// of every correction. So the search tries the smallest sets that do so for the corrections that
// are known. Such a set either clashes, or has a solution that gives a new correction.
#ifndef HP_GAMES_HIDATO_GRADE_CLASH_H
#define HP_GAMES_HIDATO_GRADE_CLASH_H

#include "games/hidato/grade/clue_tester.h"

// The puzzle must have no solution. It adds clues that clash to the list, and returns
// CLUES_COMPLETE if it has proved that no fewer do.
ClueFindings find_clash(ClueTester *tester, MoveList *clues);

#endif
