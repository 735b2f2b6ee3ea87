// Grading a puzzle that a person solves by deduction, and judging its clues.
#ifndef HARDPLAY_UNSTABLE_GRADES_H
#define HARDPLAY_UNSTABLE_GRADES_H

#include "hardplay.h"

typedef enum {
    HP_SOLUTIONS_UNKNOWN, // The budget ended before they were counted.
    HP_NO_SOLUTION,
    HP_ONE_SOLUTION,
    HP_SEVERAL_SOLUTIONS,
} hp_uniqueness;

typedef struct {
    const char *rule;
    size_t count;
} hp_rule_count;

enum { HP_MAX_STEP_RULES = 8 };

typedef struct {
    hp_uniqueness uniqueness;
    bool complete; // False if the budget ended before all of this was known.

    // ---- The grade. Only a puzzle with one solution has one, and otherwise `difficulty` is NULL.
    const char *difficulty;
    double grade;                           // Its whole part numbers the difficulties from 1.
    hp_rule_count steps[HP_MAX_STEP_RULES]; // How often each rule is needed, from the easiest.
    size_t rule_count;
    const char *hardest_rule; // It is NULL if no cell is empty.
    size_t step_count;
    size_t narrow_steps; // The steps at which the easiest rule that applies offers only one.

    // The clues, written as moves. With no solution, they are some that clash. With one, each of
    // them could be left out. With several, adding them all leaves one solution. It is NULL if the
    // budget ended before any was known.
    char *clues;
    size_t clue_count;

    char *report; // All of this in sentences, with a line for each.
    double seconds;
    uint64_t nodes;
} hp_grading;

// Returns true if the puzzles of this game are graded, and not rated by a bot.
bool hp_game_has_grades(const char *game);

// It has no options yet.
hp_grading *hp_grade(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                     size_t option_count, hp_error *error);
void hp_grading_free(hp_grading *grading);

#endif
