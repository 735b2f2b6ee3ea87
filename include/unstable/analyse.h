// Reasons, counting solutions, endings, odds, and hints.
//
// The calls that count, give odds and hint have the form that every new call takes, so that it can
// grow without breaking a program that is already compiled:
// - Its options are named settings, with the names of the command's flags. An option that the call
//   does not know is an error. The budget may be NULL, and so may `options` if there are none.
// - The library allocates its result, and returns NULL after an error. Read the fields, and free
//   the result with its own function. Later releases may add fields at its end.
#ifndef HARDPLAY_UNSTABLE_ANALYSE_H
#define HARDPLAY_UNSTABLE_ANALYSE_H

#include "hardplay.h"

// ---- Reasons

// Does what hp_solve does, and says why a result has no moves. HP_UNSOLVABLE gets a reason if it
// follows at once from the puzzle, and HP_UNKNOWN is told what ended the search. Otherwise the
// reason is the empty string.
bool hp_solve_with_reason(const hp_puzzle *puzzle, const hp_budget *budget, hp_result *result,
                          char reason[HP_MESSAGE_SIZE], hp_error *error);

// ---- Counting

typedef struct {
    uint64_t solutions;
    bool complete;      // True if there are no other solutions.
    bool reached_limit; // True if counting stopped at the option "limit".
    double seconds;
    uint64_t nodes;
    // The first two solutions, in a game whose answers are grids. Any that is missing is NULL.
    hp_moves *examples[2];
    bool overflowed; // True if there was no limit, and counting stopped at 2^63 - 1.
    // Why the count is 0, if that follows at once from the puzzle, or what other than the limit has
    // cut it short. Otherwise it is the empty string.
    char reason[HP_MESSAGE_SIZE];
} hp_count_result;

// Counts the solutions. The option "limit" is the number at which to stop.
hp_count_result *hp_count(const hp_puzzle *puzzle, const hp_budget *budget,
                          const hp_setting *options, size_t option_count, hp_error *error);
void hp_count_result_free(hp_count_result *result);

// ---- Endings

typedef struct {
    size_t count;
    hp_moves **lines;   // For each state in which play can end, a line that leads there.
    bool complete;      // True if there are no other endings.
    bool reached_limit; // True if there are more than the option "limit" allows.
    double seconds;
    uint64_t nodes;
} hp_endings_result;

// Lists the different states in which no move is left, or every state if the option "all" is "yes".
// The option "limit" is the most to list, which is 100 by default. With the option "gadget", only
// the moves that act on the gadget of that label are played.
hp_endings_result *hp_endings(const hp_puzzle *puzzle, const hp_budget *budget,
                              const hp_setting *options, size_t option_count, hp_error *error);
void hp_endings_result_free(hp_endings_result *result);

// ---- Odds

// How many queues can leave one piece over.
typedef struct {
    char piece[2];
    uint64_t count;
} hp_save;

enum { HP_MOST_SAVES = 8 };

typedef struct {
    uint64_t success, total; // How many of the games that the puzzle stands for can be won.
    bool complete;           // True if every game was decided.
    double seconds;
    uint64_t nodes;
    // A line of text for each game that cannot be won. It is NULL unless the option "failures" is
    // "yes" and the result is complete.
    char *failures;
    char note[HP_MESSAGE_SIZE];   // Something that the user should know, or the empty string.
    hp_save saves[HP_MOST_SAVES]; // There are none unless the option "saves" is "yes".
    size_t save_count;
    char saving[HP_MOST_SAVES]; // The letters of the option "save", or the empty string.
} hp_odds_result;

// With the option "save", a win counts only if it leaves one of those pieces over.
hp_odds_result *hp_odds(const hp_puzzle *puzzle, const hp_budget *budget, const hp_setting *options,
                        size_t option_count, hp_error *error);
void hp_odds_result_free(hp_odds_result *result);

// ---- Hints

// One move on the way to a win. Its strings are valid during the callback only.
typedef struct {
    const char *move;
    const char *rule;   // A short name for the kind of step, such as "search".
    const char *reason; // Why this move, in words.
} hp_step;

// Receives a step. It returns false if it wants no more, as a single hint does.
typedef bool hp_on_step(void *context, const hp_step *step);

typedef struct {
    hp_result result; // The status and the score of the win. Its moves are NULL.
    // If the status is HP_UNSOLVABLE, this is the first played move that is illegal or leaves no
    // win, from 1. It is 0 if the puzzle had no solution from the start.
    size_t wrong_move;
    char reason[HP_MESSAGE_SIZE]; // Why the status is HP_UNSOLVABLE or HP_UNKNOWN.
    // What to tell the player if the steps do not speak for themselves, such as "no move does
    // better than stopping here". Otherwise it is the empty string.
    char message[HP_MESSAGE_SIZE];
} hp_explanation;

// Gives the steps to a win. The budget's `start` holds the moves that were played so far. It has no
// options yet.
hp_explanation *hp_explain(const hp_puzzle *puzzle, const hp_budget *budget, hp_on_step *on_step,
                           void *context, const hp_setting *options, size_t option_count,
                           hp_error *error);
void hp_explanation_free(hp_explanation *explanation);

#endif
