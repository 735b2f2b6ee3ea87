// Explains a Hidato solution one number at a time, for hints. Each step uses the simplest rule that
// places a number, and gives its reason in words. Then that number is taken as a clue, and the
// deductions start afresh, so that each reason rests only on numbers that the player can see.
#include "games/hidato/solver/deduce.h"

typedef struct {
    CandidateBoard board;
    Candidates *state, *trial;
    int32_t *cells;      // What each cell holds after the steps so far, by index.
    const MoveList *win; // A solution, as the cells of 1 to N.
    Meter *meter;

    // ---- The next step. Each find_ function sets these, and returns true if its rule applies.
    int32_t slot, bit;
    Text reason;
} HidatoExplainer;

static int32_t number_of_step(const HidatoExplainer *explainer) {
    return explainer->board.numbers[explainer->slot];
}

// Returns the bit that the step's number has in the solution.
static int32_t bit_in_win(const HidatoExplainer *explainer) {
    const Cell cell = moves_get(explainer->win, (size_t)number_of_step(explainer) - 1).cells[0];
    return explainer->board.bit_of[hidato_index(explainer->board.setup, cell)];
}

// ---- A number that has one cell left

// Returns the nearest slot above or below the step's whose number is on the board, or NO_SLOT.
static int32_t nearest_placed(const HidatoExplainer *explainer, int32_t direction) {
    const CandidateBoard *board = &explainer->board;
    for (int32_t slot = explainer->slot; slot >= 0 && slot < board->slots; slot += direction)
        if (board->clue_bits[board->numbers[slot]] != NO_BIT)
            return slot;
    return NO_SLOT;
}

static void describe_only_cell(HidatoExplainer *explainer, DeductionLevel level) {
    const CandidateBoard *board = &explainer->board;
    Text *reason = &explainer->reason;
    if (level == LEVEL_HARD)
        text_add(reason, "apart from dead ends, ");
    text_add(reason, "this is the only free cell");
    const char *conjunction = " that ";
    for (int32_t direction = -1; direction <= 1; direction += 2) {
        const int32_t placed = nearest_placed(explainer, direction);
        const int32_t steps = abs(placed - explainer->slot);
        if (placed == NO_SLOT || (level == LEVEL_EASY && steps > 1))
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

static bool find_only_cell(HidatoExplainer *explainer, DeductionLevel level) {
    const CandidateBoard *board = &explainer->board;
    Candidates *state = explainer->state;
    deduce_without_placing(board, state, level);
    for (int32_t i = 0; i < state->open_count; i++) {
        const int32_t slot = candidates_open_slots(board, state)[i];
        if (candidates_count(board, state, slot, 2) == 1) {
            explainer->slot = slot;
            explainer->bit = cell_bits_next(candidates_of(board, state, slot), board->words, 0);
            describe_only_cell(explainer, level);
            return true;
        }
    }
    return false;
}

// ---- A cell that has one number left

static bool find_only_number(HidatoExplainer *explainer) {
    const CandidateBoard *board = &explainer->board;
    const Candidates *state = explainer->state;
    const int32_t *open = candidates_open_slots(board, state);
    const CellBits *free_cells = candidates_free_cells(state);
    for (int32_t bit = cell_bits_next(free_cells, board->words, 0); bit != NO_BIT;
         bit = cell_bits_next(free_cells, board->words, bit + 1)) {
        int numbers = 0;
        for (int32_t i = 0; i < state->open_count && numbers < 2; i++) {
            if (cell_bits_has(candidates_of(board, state, open[i]), bit)) {
                explainer->slot = open[i];
                numbers++;
            }
        }
        if (numbers == 1) {
            explainer->bit = bit;
            text_add(&explainer->reason,
                     "this cell must be filled, and no other number can pass through it");
            return true;
        }
    }
    return false;
}

// ---- Trials

// Returns true if trials refute every candidate of the step's slot but the step's own cell. The
// reason then says how each of them fails.
static bool refute_other_cells(HidatoExplainer *explainer) {
    const CandidateBoard *board = &explainer->board;
    const CellBits *cells = candidates_of(board, explainer->state, explainer->slot);
    Text *reason = &explainer->reason;
    reason->length = 0;
    for (int32_t bit = cell_bits_next(cells, board->words, 0); bit != NO_BIT;
         bit = cell_bits_next(cells, board->words, bit + 1)) {
        if (bit == explainer->bit)
            continue;
        if (!deduce_refutes(board, explainer->state, explainer->slot, bit, explainer->trial))
            return false;
        const Cell cell = candidate_board_cell(board, bit);
        const int32_t failed_slot = explainer->trial->failed_slot;
        text_printf(reason, "%sat %d,%d, it would end up leaving ", reason->length > 0 ? "; " : "",
                    cell.x, cell.y);
        if (failed_slot == NO_SLOT)
            text_add(reason, "a cell that no number can fill");
        else if (failed_slot == explainer->slot)
            text_add(reason, "no way on");
        else
            text_printf(reason, "no good place for %d", board->numbers[failed_slot]);
    }
    return true;
}

// It tries the numbers with the fewest candidates first, since their reasons are the shortest.
static bool find_by_trial(HidatoExplainer *explainer) {
    const CandidateBoard *board = &explainer->board;
    const Candidates *state = explainer->state;
    const int32_t *open = candidates_open_slots(board, state);
    for (int32_t count = 2; count <= MAX_CANDIDATES_TO_TRY; count++) {
        for (int32_t i = 0; i < state->open_count && meter_spend(explainer->meter, 0); i++) {
            if (candidates_count(board, state, open[i], count + 1) != count)
                continue;
            explainer->slot = open[i];
            explainer->bit = bit_in_win(explainer);
            if (refute_other_cells(explainer))
                return true;
        }
    }
    return false;
}

// When no rule applies, the number with the fewest candidates is taken from the solution.
static void take_step_from_win(HidatoExplainer *explainer) {
    const CandidateBoard *board = &explainer->board;
    const Candidates *state = explainer->state;
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; i < state->open_count; i++) {
        const int32_t slot = candidates_open_slots(board, state)[i];
        const int32_t count = candidates_count(board, state, slot, fewest);
        if (count < fewest) {
            explainer->slot = slot;
            fewest = count;
        }
    }
    explainer->bit = bit_in_win(explainer);
    explainer->reason.length = 0;
    text_printf(
        &explainer->reason,
        "no short deduction is left; of its %d places, a search finds a solution with this one",
        fewest);
}

// ---- The steps

// Finds the next step, and returns the name of its rule.
static const char *choose_step(HidatoExplainer *explainer) {
    if (find_only_cell(explainer, LEVEL_EASY))
        return "touching";
    if (find_only_cell(explainer, LEVEL_MEDIUM))
        return "reach";
    if (find_only_cell(explainer, LEVEL_HARD))
        return "dead-end";
    if (find_only_number(explainer))
        return "only-number";
    if (find_by_trial(explainer))
        return "trial";
    take_step_from_win(explainer);
    return "search";
}

// Gives steps until the board is full or the sink wants no more. Returns false if the budget ran
// out first.
static bool give_steps(HidatoExplainer *explainer, StepSink *steps) {
    CandidateBoard *board = &explainer->board;
    for (;;) {
        candidate_board_load_clues(board, explainer->cells);
        candidates_start(board, explainer->state);
        if (explainer->state->open_count == 0)
            return true;
        char reason[HP_MESSAGE_SIZE];
        explainer->reason = text_in_buffer(reason, sizeof reason);
        const char *rule = choose_step(explainer);
        if (!meter_spend(explainer->meter, 1))
            return false;
        assert(explainer->bit == bit_in_win(explainer) && "a deduction holds in every solution");
        const int32_t number = number_of_step(explainer);
        const Cell cell = candidate_board_cell(board, explainer->bit);
        explainer->cells[board->index_of[explainer->bit]] = number;
        if (!steps->take(steps, (Move){&cell, 1, number}, rule, reason))
            return true;
    }
}

bool hidato_explain(const Setup *base, const void *bytes, const MoveList *win, StepSink *steps,
                    Meter *meter) {
    const HidatoSetup *setup = hidato_setup(base);
    const HidatoPosition *position = bytes;
    const size_t area = grid_area(base->grid);
    Memory *memory = meter->run->memory;
    assert(win->count == (size_t)setup->last);
    HidatoExplainer explainer = {
        .win = win, .meter = meter, .cells = memory_alloc(memory, area, sizeof(int32_t))};
    if (explainer.cells && candidate_board_open(&explainer.board, setup, memory)) {
        memcpy(explainer.cells, position->cells, area * sizeof(int32_t));
        // Each step adds a clue, so no later state is larger than this first one.
        candidate_board_load_clues(&explainer.board, explainer.cells);
        explainer.state = memory_alloc(memory, 1, explainer.board.state_size);
        explainer.trial = memory_alloc(memory, 1, explainer.board.state_size);
    }
    const bool explained = explainer.state && explainer.trial && give_steps(&explainer, steps);
    memory_free(explainer.cells);
    memory_free(explainer.state);
    memory_free(explainer.trial);
    candidate_board_close(&explainer.board);
    return explained;
}
