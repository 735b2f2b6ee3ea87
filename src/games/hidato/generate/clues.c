#include "games/hidato/generate/clues.h"

// A person looks for trials near the cell that is to be filled, and so does the generator. This is
// how many rows and columns away.
enum { TRIAL_DISTANCE = 3 };

// Makes the level's deductions, apart from trials, from the clues that are left.
static void deduce_from_clues(StepFinder *finder, DeductionLevel level) {
    candidate_board_load_clues(&finder->board, finder->cells);
    candidates_start(&finder->board, finder->state);
    const bool is_settled = deduce(&finder->board, finder->state, level);
    assert(is_settled && "the clues have a solution");
    (void)is_settled;
}

static int32_t slot_of(const CandidateBoard *board, int32_t number) {
    int32_t slot = 0;
    while (board->numbers[slot] != number)
        slot++;
    return slot;
}

static bool are_near(const CandidateBoard *board, int32_t bit, int32_t other_bit) {
    const Cell a = candidate_board_cell(board, bit);
    const Cell b = candidate_board_cell(board, other_bit);
    return abs(a.x - b.x) <= TRIAL_DISTANCE && abs(a.y - b.y) <= TRIAL_DISTANCE;
}

// Goes on with trials from a settled state, and returns true once the wanted number is placed. It
// goes round the slots, and gives up after a whole round in which none was placed.
static bool place_by_trials(StepFinder *finder, int32_t wanted_slot) {
    const CandidateBoard *board = &finder->board;
    Candidates *state = finder->state;
    const int32_t *places = candidates_places(board, state);
    const int32_t wanted_bit = finder->solution[board->numbers[wanted_slot]];
    int32_t slots_since_placing = 0;
    for (int32_t slot = wanted_slot; places[wanted_slot] == NO_BIT;
         slot = (slot + 1) % board->slots) {
        if (slots_since_placing++ == board->slots)
            return false;
        const int32_t bit = finder->solution[board->numbers[slot]];
        if (places[slot] == NO_BIT && are_near(board, bit, wanted_bit) &&
            candidates_count(board, state, slot, MAX_CANDIDATES_TO_TRY + 1) <=
                MAX_CANDIDATES_TO_TRY &&
            deduce_refutes_all_but(board, state, slot, bit, finder->trial)) {
            deduce_assume(board, state, slot, bit);
            deduce(board, state, LEVEL_HARD);
            assert(places[slot] == bit);
            slots_since_placing = 0;
        }
    }
    return true;
}

static bool is_clue(const StepFinder *finder, int32_t number) {
    return finder->cells[finder->board.index_of[finder->solution[number]]] == number;
}

// Returns true if the rule `touching` places a missing number at once. Many clues go this way, and
// the test needs no candidates.
static bool has_one_touching_cell(const StepFinder *finder, int32_t number) {
    const CandidateBoard *board = &finder->board;
    const int32_t touched = is_clue(finder, number - 1) ? number - 1 : number + 1;
    const int32_t other = 2 * number - touched;
    int32_t cells = 0;
    for (int32_t i = 0; i < board->step_count && is_clue(finder, touched); i++) {
        const int32_t bit = finder->solution[touched] + board->steps[i];
        cells +=
            cell_bits_has_checked(board->all_cells, board->words, bit) &&
            finder->cells[board->index_of[bit]] == HIDATO_EMPTY &&
            (!is_clue(finder, other) || candidate_board_touch(board, bit, finder->solution[other]));
    }
    return cells == 1;
}

// Returns true if the level's deductions place two numbers that are missing from the clues. They
// may be the same number.
static bool can_be_deduced(StepFinder *finder, const int32_t numbers[2], DeductionLevel level) {
    if (has_one_touching_cell(finder, numbers[0]) && has_one_touching_cell(finder, numbers[1]))
        return true;
    deduce_from_clues(finder, level);
    for (int i = 0; i < 2; i++) {
        const int32_t slot = slot_of(&finder->board, numbers[i]);
        if (candidates_is_open(&finder->board, finder->state, slot) &&
            (level < LEVEL_EXPERT || !place_by_trials(finder, slot)))
            return false;
    }
    return true;
}

static void remove_clues(ClueChooser *chooser, DeductionLevel level) {
    StepFinder *finder = chooser->finder;
    const int32_t last = finder->board.setup->last;
    int32_t *cells = finder->cells;
    for (int32_t i = 0; i < last - 2; i++) {
        const int32_t index = finder->board.index_of[finder->solution[chooser->order[i]]];
        const int32_t partner = chooser->partners[index];
        const int32_t numbers[2] = {cells[index], cells[partner]};
        if (partner < index || numbers[1] <= 1 || numbers[1] == last)
            continue;
        cells[index] = cells[partner] = HIDATO_EMPTY;
        if (!can_be_deduced(finder, numbers, level)) {
            cells[index] = numbers[0];
            cells[partner] = numbers[1];
        }
    }
}

bool choose_clues(ClueChooser *chooser, DeductionLevel level, Random *random) {
    StepFinder *finder = chooser->finder;
    const int32_t last = finder->board.setup->last;
    for (int32_t number = 1; number <= last; number++)
        finder->cells[finder->board.index_of[finder->solution[number]]] = number;
    // The numbers from 2 to N - 1 are tried in a random order.
    for (int32_t i = 0; i < last - 2; i++) {
        const uint32_t other = random_below(random, (uint32_t)i + 1);
        chooser->order[i] = chooser->order[other];
        chooser->order[other] = i + 2;
    }
    // Trials are slow, so they wait until few clues are left to try.
    if (level == LEVEL_EXPERT)
        remove_clues(chooser, LEVEL_HARD);
    remove_clues(chooser, level);
    if (level == LEVEL_EASY)
        return true;
    deduce_from_clues(finder, level - 1);
    return finder->state->open_count > 0;
}
