// The form of an environment: the size of its board, and which parts its observations have. It is
// the smallest form that holds each of the environment's puzzles.
#ifndef HP_ENV_FORM_H
#define HP_ENV_FORM_H

#include "game/env_ops.h"

// The arrays that an environment can fill in. The parts of the observation come first.
typedef enum {
    ARRAY_BOARD,
    ARRAY_FEATURES,
    ARRAY_PATH,
    ARRAY_COUNTER,
    ARRAY_QUEUE,
    ARRAY_HOLD,
    ARRAY_MOVES_LEFT,
    ARRAY_TO_SCORE,
    ARRAY_TO_PLAY,
    ARRAY_TO_POP,
    ARRAY_TO_COLLECT,
    ARRAY_FEATURES_TO_COLLECT,

    ARRAY_MASK,
    ARRAY_REWARD,
    ARRAY_TERMINATED,
    ARRAY_TRUNCATED,
    ARRAY_ILLEGAL,
    ARRAY_SUCCESS,
    ARRAY_SCORE,
    ARRAY_KINDS
} ArrayKind;

typedef struct {
    const Game *game;
    Size size;
    int32_t action_count;
    int32_t highest; // No cell of the board shows a higher number.
    size_t queue_length;
    uint32_t arrays; // It has a bit for each ArrayKind that is needed.
} EnvForm;

static inline bool form_has(const EnvForm *form, ArrayKind kind) {
    return form->arrays >> kind & 1;
}

static inline bool form_has_small_cells(const EnvForm *form) {
    return form->highest <= INT8_MAX;
}

// Fills in the number that the board shows for each symbol of the setup's grid.
void write_cell_numbers(const Setup *setup, int32_t *numbers);

// Widens the form, which starts zeroed, so that it holds the setup. It refuses a setup that cannot
// be learned, or is of another game.
bool form_widen(EnvForm *form, const Setup *setup, hp_error *error);
// Refuses a setup for which the form would have to be widened.
bool form_check_holds(const EnvForm *form, const Setup *setup, hp_error *error);

#endif
