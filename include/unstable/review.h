// Judging a person's play. In both calls, the budget's `start` holds the moves that were played.
#ifndef HARDPLAY_UNSTABLE_REVIEW_H
#define HARDPLAY_UNSTABLE_REVIEW_H

#include "unstable/session.h"

// Returns the cells of the wrong entries, in a game that is played by writing numbers. An entry is
// wrong if no solution has both it and the earlier entries that are right. If the budget ends, the
// later ones are left unchecked. Free the array with hp_free.
hp_cell *hp_wrong_entries(const hp_puzzle *puzzle, const hp_budget *budget, size_t *count,
                          hp_error *error);

typedef struct {
    char message[HP_MESSAGE_SIZE]; // How the game compares with the solver's, in whole sentences.
    int percent;       // How far the player came, from 0 to 100, or -1 if that has no measure.
    size_t wrong_move; // In a lost game, the first move that left no win, from 1, or 0 if unknown.
} hp_game_review;

// Compares a finished game with `best`, which is the best line that the solver found from the
// start, or NULL if it found no win. `is_proved` is true if that search was complete.
bool hp_review(const hp_puzzle *puzzle, const hp_budget *budget, const hp_moves *best,
               bool is_proved, hp_game_review *review, hp_error *error);

#endif
