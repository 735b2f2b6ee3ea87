// Finds the steps by which a person solves a Hidato. Each step uses the simplest rule that places a
// number. Then that number is taken as a clue, and the deductions start afresh, so that each step
// rests only on numbers that the person can see. The hints and the grades both follow these steps.
#ifndef HP_GAMES_HIDATO_GRADE_STEPS_H
#define HP_GAMES_HIDATO_GRADE_STEPS_H

#include "games/hidato/solver/deduce.h"

// docs/games/hidato.md explains the rules.
typedef enum {
    RULE_TOUCHING,
    RULE_REACH,
    RULE_DEAD_END,
    RULE_ONLY_NUMBER,
    RULE_TRIAL,
    RULE_SEARCH,
    STEP_RULE_COUNT
} StepRule;
extern const char *const STEP_RULE_NAMES[STEP_RULE_COUNT];

typedef struct {
    StepRule rule;
    int32_t slot, bit;
    int32_t open; // How many steps this rule offers here, up to the limit that was asked for.
} HidatoStep;

typedef struct {
    CandidateBoard board;
    Candidates *state, *trial; // After step_find, `state` holds the candidates behind the step.
    int32_t *cells;            // What each cell holds so far, by index.
    int32_t *solution;         // The bit of each number from 1 to N in a solution.
    Meter *meter;              // It may be NULL.
} StepFinder;

// Makes room for the steps from these cells, and copies them. With NULL, it makes room for any, and
// the caller fills them in. The caller always fills in the solution. Returns false if memory ran
// out. Close the finder even then.
bool step_finder_open(StepFinder *finder, const HidatoSetup *setup, const int32_t *cells,
                      Memory *memory);
void step_finder_close(StepFinder *finder);

// Takes the solution from a win, which lists the cells of 1 to N.
void step_finder_follow(StepFinder *finder, const MoveList *win);

// Finds the next step, and counts up to `most_open` steps of its rule. Returns false if the board
// is full. If the meter has stopped, the step is right but its rule may not be the simplest.
bool step_find(StepFinder *finder, int32_t most_open, HidatoStep *step);

// Writes the step's number into its cell.
void step_take(StepFinder *finder, HidatoStep step);

#endif
