#include "games/hidato/grade/steps.h"

const char *const STEP_RULE_NAMES[] = {"touching",    "reach", "dead-end",
                                       "only-number", "trial", "search"};

bool step_finder_open(StepFinder *finder, const HidatoSetup *setup, const int32_t *cells,
                      Memory *memory) {
    const size_t area = grid_area(setup->base.grid);
    *finder = (StepFinder){
        .cells = memory_alloc(memory, area + (size_t)setup->last + 1, sizeof(int32_t))};
    if (!finder->cells || !candidate_board_open(&finder->board, setup, memory))
        return false;
    finder->solution = finder->cells + area;
    size_t state_size = candidate_board_largest_state(&finder->board);
    if (cells) {
        memcpy(finder->cells, cells, area * sizeof *cells);
        // Each step adds a clue, so no later state is larger than this first one.
        candidate_board_load_clues(&finder->board, cells);
        state_size = finder->board.state_size;
    }
    finder->state = memory_alloc(memory, 1, state_size);
    finder->trial = memory_alloc(memory, 1, state_size);
    return finder->state && finder->trial;
}

void step_finder_close(StepFinder *finder) {
    memory_free(finder->cells);
    memory_free(finder->state);
    memory_free(finder->trial);
    candidate_board_close(&finder->board);
}

void step_finder_follow(StepFinder *finder, const MoveList *win) {
    const CandidateBoard *board = &finder->board;
    assert(win->count == (size_t)board->setup->last);
    for (size_t i = 0; i < win->count; i++)
        finder->solution[i + 1] =
            board->bit_of[hidato_index(board->setup, moves_get(win, i).cells[0])];
}

// ---- The rules. Each find_ function counts the steps that its rule offers, and keeps the first.

static int32_t bit_in_solution(const StepFinder *finder, int32_t slot) {
    return finder->solution[finder->board.numbers[slot]];
}

static void note_step(HidatoStep *step, StepRule rule, int32_t slot, int32_t bit) {
    if (step->open++ == 0)
        *step = (HidatoStep){.rule = rule, .slot = slot, .bit = bit, .open = 1};
}

// These are the rules by which a number has one cell left.
static void find_only_cell(StepFinder *finder, StepRule rule, int32_t most_open, HidatoStep *step) {
    static const DeductionLevel LEVELS[] = {
        [RULE_TOUCHING] = LEVEL_EASY, [RULE_REACH] = LEVEL_MEDIUM, [RULE_DEAD_END] = LEVEL_HARD};
    const CandidateBoard *board = &finder->board;
    Candidates *state = finder->state;
    deduce_without_placing(board, state, LEVELS[rule]);
    for (int32_t i = 0; i < state->open_count && step->open < most_open; i++) {
        const int32_t slot = candidates_open_slots(board, state)[i];
        if (candidates_count(board, state, slot, 2) == 1)
            note_step(step, rule, slot,
                      cell_bits_next(candidates_of(board, state, slot), board->words, 0));
    }
}

static void find_only_number(StepFinder *finder, int32_t most_open, HidatoStep *step) {
    const CandidateBoard *board = &finder->board;
    const Candidates *state = finder->state;
    const int32_t *open = candidates_open_slots(board, state);
    const CellBits *free_cells = candidates_free_cells(state);
    for (int32_t bit = cell_bits_next(free_cells, board->words, 0);
         bit != NO_BIT && step->open < most_open;
         bit = cell_bits_next(free_cells, board->words, bit + 1)) {
        int numbers = 0;
        int32_t slot = NO_SLOT;
        for (int32_t i = 0; i < state->open_count && numbers < 2; i++) {
            if (cell_bits_has(candidates_of(board, state, open[i]), bit)) {
                slot = open[i];
                numbers++;
            }
        }
        if (numbers == 1)
            note_step(step, RULE_ONLY_NUMBER, slot, bit);
    }
}

// It tries the numbers with the fewest candidates first, since their reasons are the shortest.
static void find_by_trial(StepFinder *finder, int32_t most_open, HidatoStep *step) {
    const CandidateBoard *board = &finder->board;
    const Candidates *state = finder->state;
    const int32_t *open = candidates_open_slots(board, state);
    for (int32_t count = 2; count <= MAX_CANDIDATES_TO_TRY; count++) {
        for (int32_t i = 0; i < state->open_count && step->open < most_open; i++) {
            if (finder->meter && !meter_spend(finder->meter, 0))
                return;
            const int32_t bit = bit_in_solution(finder, open[i]);
            if (candidates_count(board, state, open[i], count + 1) == count &&
                deduce_refutes_all_but(board, state, open[i], bit, finder->trial))
                note_step(step, RULE_TRIAL, open[i], bit);
        }
    }
}

// When no rule applies, the number with the fewest candidates is taken from the solution.
static void find_by_search(StepFinder *finder, HidatoStep *step) {
    const CandidateBoard *board = &finder->board;
    const Candidates *state = finder->state;
    int32_t fewest = INT32_MAX;
    int32_t best = NO_SLOT;
    for (int32_t i = 0; i < state->open_count; i++) {
        const int32_t slot = candidates_open_slots(board, state)[i];
        const int32_t count = candidates_count(board, state, slot, fewest);
        if (count < fewest) {
            best = slot;
            fewest = count;
        }
    }
    note_step(step, RULE_SEARCH, best, bit_in_solution(finder, best));
}

bool step_find(StepFinder *finder, int32_t most_open, HidatoStep *step) {
    assert(most_open > 0);
    candidate_board_load_clues(&finder->board, finder->cells);
    candidates_start(&finder->board, finder->state);
    if (finder->state->open_count == 0)
        return false;
    *step = (HidatoStep){0};
    for (StepRule rule = RULE_TOUCHING; rule <= RULE_DEAD_END && step->open == 0; rule++)
        find_only_cell(finder, rule, most_open, step);
    if (step->open == 0)
        find_only_number(finder, most_open, step);
    if (step->open == 0)
        find_by_trial(finder, most_open, step);
    if (step->open == 0)
        find_by_search(finder, step);
    assert(step->bit == bit_in_solution(finder, step->slot) &&
           "a deduction holds in every solution");
    return true;
}

void step_take(StepFinder *finder, HidatoStep step) {
    finder->cells[finder->board.index_of[step.bit]] = finder->board.numbers[step.slot];
}
