// Grades a Hidato by the steps that a person needs. docs/games/hidato.md gives the formula.
#ifndef HP_GAMES_HIDATO_GRADE_GRADE_H
#define HP_GAMES_HIDATO_GRADE_GRADE_H

#include "games/hidato/grade/steps.h"

typedef struct {
    size_t steps[STEP_RULE_COUNT];
    size_t narrow_steps; // The steps at which the rule offers no other.
    // The DeductionLevel of the hardest rule. It is one above LEVEL_EXPERT if a search is needed.
    int32_t level;
    int32_t hundredths; // Where the puzzle lies among those of its level, from 0 to 99.
} HidatoGrade;

// Takes all the steps that are left. Returns false if the finder's meter stopped it.
bool grade_steps(StepFinder *finder, HidatoGrade *grade);

#endif
