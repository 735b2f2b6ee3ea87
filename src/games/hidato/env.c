// Hidato as an environment for reinforcement learning. The numbers are written in rising order, so
// an action is the cell that gets the lowest number that is missing.
#include "game/env_ops.h"

#include "games/hidato/hidato.h"

// Returns 0 if the board is full.
static int32_t lowest_missing_number(const Setup *base, const void *position) {
    const HidatoSetup *setup = hidato_setup(base);
    const int32_t *places = hidato_places(setup, position);
    for (int32_t number = 1; number <= setup->last; number++)
        if (places[number] == HIDATO_NOWHERE)
            return number;
    return 0;
}

typedef struct {
    MoveVisitor visitor;
    Size size;
    int32_t number;
    bool *mask;
} CellMasker;

// The referee lists the moves by rising number.
static bool mark_cell(MoveVisitor *visitor, Move move) {
    const CellMasker *masker = (CellMasker *)visitor;
    if (move.tag == masker->number)
        masker->mask[index_from_top(masker->size, move.cells[0])] = true;
    return move.tag == masker->number;
}

static void write_mask(const EnvTurn *turn, bool *mask) {
    CellMasker masker = {
        {mark_cell}, turn->size, lowest_missing_number(turn->setup, turn->position), mask};
    HIDATO_RULES.visit_moves(turn->setup, turn->position, turn->scratch, &masker.visitor);
}

static bool enter_action(EnvTurn *turn, int32_t action) {
    turn->tag = lowest_missing_number(turn->setup, turn->position);
    return enter_cell(turn, action);
}

// A move that repeats a number which is there already needs no action.
static bool list_actions(const EnvTurn *turn, Move move, int64_t *actions, size_t *count,
                         char *reason) {
    const HidatoPosition *position = turn->position;
    const int32_t number = move.tag > 0 ? move.tag : position->latest + 1;
    const int32_t lowest = lowest_missing_number(turn->setup, position);
    *count = 0;
    if (position->cells[hidato_index(hidato_setup(turn->setup), move.cells[0])] == number)
        return true;
    return number == lowest
               ? list_cells(turn, move, actions, count, reason)
               : reject(
                     reason,
                     "it writes %d, but actions write the numbers in rising order, and %d is next",
                     number, lowest);
}

const EnvOps HIDATO_ENV = {.count_actions = count_cells,
                           .write_mask = write_mask,
                           .enter_action = enter_action,
                           .list_actions = list_actions,
                           .counter_name = "number",
                           .counter = lowest_missing_number};
