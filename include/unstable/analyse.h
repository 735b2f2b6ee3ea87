// Counting solutions, odds, and hints.
#ifndef HARDPLAY_UNSTABLE_ANALYSE_H
#define HARDPLAY_UNSTABLE_ANALYSE_H

#include "hardplay.h"

// ---- Counting

typedef struct {
    uint64_t solutions;
    bool complete, reached_limit;
    double seconds;
    uint64_t nodes;
    hp_moves *examples[2]; // NULL if there is none to show; the caller frees them
} hp_count_result;

// `limit` is 0 for none.
bool hp_count(const hp_puzzle *puzzle, const hp_budget *budget, uint64_t limit,
              hp_count_result *tally, hp_error *error);

typedef struct {
    uint64_t success, total;
    bool complete;
    double seconds;
    uint64_t nodes;
    char *failures; // a line for each, if they were asked for and are all known; free it with
                    // hp_free
    char note[HP_MESSAGE_SIZE];
} hp_odds_result;

bool hp_odds(const hp_puzzle *puzzle, const hp_budget *budget, bool list_failures,
             hp_odds_result *result, hp_error *error);

// ---- Explaining

typedef struct {
    const char *move, *rule, *reason;
} hp_step;

// `hear` returns false once it has heard enough.
typedef struct {
    bool (*take)(void *context, const hp_step *step);
    void *context;
} hp_step_sink;

typedef struct {
    hp_result result;  // with no moves
    size_t wrong_move; // the first of the budget's start after which no win is left, from 1; or 0
    char reason[HP_MESSAGE_SIZE];
} hp_explanation;

// Tells the steps from the end of the budget's start to a win.
bool hp_explain(const hp_puzzle *puzzle, const hp_budget *budget, const hp_step_sink *pupil,
                hp_explanation *explanation, hp_error *error);

#endif
