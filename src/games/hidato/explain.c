// Explains a Hidato solution one number at a time, for hints. It gives the reason for each of the
// steps of grade/steps.h in words.
#include "games/hidato/grade/steps.h"

// Returns the nearest slot above or below this one whose number is on the board, or NO_SLOT.
static int32_t nearest_placed(const CandidateBoard *board, int32_t slot, int32_t direction) {
    for (; slot >= 0 && slot < board->slots; slot += direction)
        if (board->clue_bits[board->numbers[slot]] != NO_BIT)
            return slot;
    return NO_SLOT;
}

static void describe_only_cell(const CandidateBoard *board, HidatoStep step, Text *reason) {
    if (step.rule == RULE_DEAD_END)
        text_add(reason, "apart from dead ends, ");
    text_add(reason, "this is the only free cell");
    const char *conjunction = " that ";
    for (int32_t direction = -1; direction <= 1; direction += 2) {
        const int32_t placed = nearest_placed(board, step.slot, direction);
        const int32_t steps = abs(placed - step.slot);
        if (placed == NO_SLOT || (step.rule == RULE_TOUCHING && steps > 1))
            continue;
        text_add(reason, conjunction);
        if (steps == 1)
            text_add(reason, "touches ");
        else
            text_printf(reason, "lies %d steps from ", steps);
        const int32_t number = board->numbers[placed];
        const Cell cell = candidate_board_cell(board, board->clue_bits[number]);
        text_printf(reason, "%d at %d,%d", number, cell.x, cell.y);
        conjunction = " and ";
    }
}

// Says how each of the number's other candidates fails.
static void describe_trials(StepFinder *finder, HidatoStep step, Text *reason) {
    const CandidateBoard *board = &finder->board;
    const CellBits *cells = candidates_of(board, finder->state, step.slot);
    for (int32_t bit = cell_bits_next(cells, board->words, 0); bit != NO_BIT;
         bit = cell_bits_next(cells, board->words, bit + 1)) {
        if (bit == step.bit)
            continue;
        deduce_refutes(board, finder->state, step.slot, bit, finder->trial);
        const Cell cell = candidate_board_cell(board, bit);
        const int32_t failed_slot = finder->trial->failed_slot;
        text_printf(reason, "%sat %d,%d, it would end up leaving ", reason->length > 0 ? "; " : "",
                    cell.x, cell.y);
        if (failed_slot == NO_SLOT)
            text_add(reason, "a cell that no number can fill");
        else if (failed_slot == step.slot)
            text_add(reason, "no way on");
        else
            text_printf(reason, "no good place for %d", board->numbers[failed_slot]);
    }
}

static void describe_step(StepFinder *finder, HidatoStep step, Text *reason) {
    if (step.rule == RULE_ONLY_NUMBER)
        text_add(reason, "this cell must be filled, and no other number can pass through it");
    else if (step.rule == RULE_TRIAL)
        describe_trials(finder, step, reason);
    else if (step.rule == RULE_SEARCH)
        text_printf(
            reason,
            "no short deduction is left; of its %d places, a search finds a solution with this one",
            candidates_count(&finder->board, finder->state, step.slot, INT32_MAX));
    else
        describe_only_cell(&finder->board, step, reason);
}

// Gives steps until the board is full or the sink wants no more. Returns false if the budget ran
// out first.
static bool give_steps(StepFinder *finder, StepSink *steps) {
    for (HidatoStep step; step_find(finder, 1, &step); step_take(finder, step)) {
        if (!meter_spend(finder->meter, 1))
            return false;
        char buffer[HP_MESSAGE_SIZE];
        Text reason = text_in_buffer(buffer, sizeof buffer);
        describe_step(finder, step, &reason);
        const Cell cell = candidate_board_cell(&finder->board, step.bit);
        if (!steps->take(steps, (Move){&cell, 1, finder->board.numbers[step.slot]},
                         STEP_RULE_NAMES[step.rule], buffer))
            break;
    }
    return true;
}

bool hidato_explain(const Setup *base, const void *bytes, const MoveList *win, StepSink *steps,
                    Meter *meter) {
    const HidatoPosition *position = bytes;
    StepFinder finder;
    bool explained =
        step_finder_open(&finder, hidato_setup(base), position->cells, meter->run->memory);
    if (explained) {
        finder.meter = meter;
        step_finder_follow(&finder, win);
        explained = give_steps(&finder, steps);
    }
    step_finder_close(&finder);
    return explained;
}
