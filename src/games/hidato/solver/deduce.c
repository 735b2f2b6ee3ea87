// The solvers spend nearly all their time here. So every deduction is inlined into three copies of
// the main loop. Two are for boards of up to 128 bits. There a set stays in two registers, and the
// loops over words vanish. The third copy is for all boards.
#include "games/hidato/solver/deduce.h"

#define INLINE static inline __attribute__((always_inline))
#define OUT_OF_LINE static __attribute__((noinline))

// What one call of `deduce` works with.
typedef struct {
    const CandidateBoard *board;
    Candidates *state;
    DeductionLevel level;
    size_t words; // The number of words in a set of cells.
    // True in the copies for small boards, where a cell and its neighbour are less than a word
    // apart.
    bool is_small;
    // Each of these is all ones if cells touch along that diagonal, and otherwise zero. The rising
    // diagonal is /, and the falling one is the other.
    CellBits rising_diagonal, falling_diagonal;

    // ---- Scratch sets. A function may borrow an idle one, and then gives it a name of its own.
    CellBits *neighbours;                   // The result of find_neighbours.
    CellBits *to_shift_up, *to_shift_down;  // find_neighbours works in these.
    CellBits *passable;                     // The result of find_passable.
    CellBits *reached_once, *reached_twice; // The result of add_reached.
    CellBits *exclusive;                    // The cells that only one stretch can reach.
} Deducer;

typedef enum { CONTRADICTION, UNCHANGED, CHANGED } DeductionResult;

// ---- Sets

// Returns word `w` of the set after a shift toward the higher bits, by less than a word. The carry
// takes two shifts, since a single shift by 64 would be undefined.
INLINE CellBits short_shift_forward(const CellBits *set, size_t w, int bits) {
    return set[w] << bits | (w > 0 ? set[w - 1] >> 1 >> (CELLS_PER_WORD - 1 - bits) : 0);
}

// Does the same toward the lower bits.
INLINE CellBits short_shift_back(const Deducer *deducer, const CellBits *set, size_t w, int bits) {
    return set[w] >> bits |
           (w + 1 < deducer->words ? set[w + 1] << 1 << (CELLS_PER_WORD - 1 - bits) : 0);
}

// These two do the same for a shift of any length.
INLINE CellBits shift_forward(const Deducer *deducer, const CellBits *set, size_t w, int32_t bits) {
    const size_t whole = deducer->is_small ? 0 : (size_t)bits / CELLS_PER_WORD;
    return w >= whole ? short_shift_forward(set, w - whole, bits & (CELLS_PER_WORD - 1)) : 0;
}

INLINE CellBits shift_back(const Deducer *deducer, const CellBits *set, size_t w, int32_t bits) {
    const size_t whole = deducer->is_small ? 0 : (size_t)bits / CELLS_PER_WORD;
    return w + whole < deducer->words
               ? short_shift_back(deducer, set, w + whole, bits & (CELLS_PER_WORD - 1))
               : 0;
}

INLINE void clear_set(const Deducer *deducer, CellBits *set) {
    for (size_t w = 0; w < deducer->words; w++)
        set[w] = 0;
}

// Returns the number of cells if that is 0 or 1, and otherwise some number above 1.
INLINE int count_roughly(const Deducer *deducer, const CellBits *set) {
    int count = 0;
    for (size_t w = 0; w < deducer->words; w++)
        count += (set[w] != 0) + ((set[w] & (set[w] - 1)) != 0);
    return count;
}

INLINE void clear_reached(const Deducer *deducer) {
    for (size_t w = 0; w < deducer->words; w++)
        deducer->reached_once[w] = deducer->reached_twice[w] = 0;
}

// Adds a set to a tally. `reached_once` holds the cells that are in at least one of the sets added
// since clear_reached, and `reached_twice` holds those that are in at least two.
INLINE void add_reached(const Deducer *deducer, const CellBits *set) {
    for (size_t w = 0; w < deducer->words; w++) {
        deducer->reached_twice[w] |= deducer->reached_once[w] & set[w];
        deducer->reached_once[w] |= set[w];
    }
}

// Sets `neighbours` to the neighbours of the set's cells. It may also get bits that are not cells.
// A diagonal step is a step sideways and then one up or down, so four shifts cover all eight.
INLINE void find_neighbours(const Deducer *deducer, const CellBits *set) {
    const int32_t stride = deducer->board->stride;
    for (size_t w = 0; w < deducer->words; w++) {
        const CellBits right = short_shift_forward(set, w, 1);
        const CellBits left = short_shift_back(deducer, set, w, 1);
        deducer->neighbours[w] = left | right;
        deducer->to_shift_down[w] =
            set[w] | (left & deducer->rising_diagonal) | (right & deducer->falling_diagonal);
        deducer->to_shift_up[w] =
            set[w] | (right & deducer->rising_diagonal) | (left & deducer->falling_diagonal);
    }
    for (size_t w = 0; w < deducer->words; w++)
        deducer->neighbours[w] |= shift_forward(deducer, deducer->to_shift_down, w, stride) |
                                  shift_back(deducer, deducer->to_shift_up, w, stride);
}

// Returns the set of the slot's candidates. It does the same as candidates_of, but takes the size
// of a set from the deducer, where it is a constant in the copies for small boards. The set before
// that of slot 0 holds the free cells.
INLINE CellBits *cells_of(const Deducer *deducer, int32_t slot) {
    return deducer->state->sets + ((size_t)slot + 1) * deducer->words;
}

INLINE bool is_out_of_time(const Deducer *deducer) {
    return !deducer->is_small && candidate_board_out_of_time(deducer->board);
}

// ---- Each number must touch the numbers before and after it

// Sets `passable` to the free cells. From LEVEL_HARD on, it leaves out the dead ends. A path needs
// two usable neighbours to pass through a cell. A neighbour is usable if it is free, or if it holds
// a number whose predecessor or successor is not placed yet.
INLINE void find_passable(const Deducer *deducer) {
    const CandidateBoard *board = deducer->board;
    const CellBits *free_cells = candidates_free_cells(deducer->state);
    const int32_t *places = candidates_places(board, deducer->state);
    CellBits *usable = deducer->neighbours;
    for (size_t w = 0; w < deducer->words; w++)
        usable[w] = deducer->passable[w] = free_cells[w];
    if (deducer->level < LEVEL_HARD)
        return;
    for (int32_t i = 0; i < deducer->state->open_count; i++) {
        const int32_t slot = candidates_open_slots(board, deducer->state)[i];
        for (int32_t other = slot - 1; other <= slot + 1; other += 2)
            if (other >= 0 && other < board->slots && places[other] != NO_BIT)
                cell_bits_add(usable, places[other]);
    }
    for (size_t w = 0; w < deducer->words; w++) {
        const int32_t down = board->stride;
        const int32_t steps[] = {1, down, down - 1, down + 1};
        const CellBits is_step[] = {~(CellBits)0, ~(CellBits)0, deducer->rising_diagonal,
                                    deducer->falling_diagonal};
        CellBits has_one = 0;
        CellBits has_two = 0;
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++) {
            const CellBits ahead = shift_forward(deducer, usable, w, steps[i]) & is_step[i];
            const CellBits behind = shift_back(deducer, usable, w, steps[i]) & is_step[i];
            has_two |= (ahead & behind) | (has_one & (ahead | behind));
            has_one |= ahead | behind;
        }
        deducer->passable[w] &= has_two;
    }
}

// Keeps those candidates of the slot that are passable and touch a candidate of `other`, which is
// the slot before or after it. At LEVEL_EASY they need touch it only if its number is placed. The
// path ends at 1 and at N, so the cells of those two need not be passable, but only free.
INLINE void narrow_by(const Deducer *deducer, int32_t slot, int32_t other) {
    const CandidateBoard *board = deducer->board;
    const int32_t number = board->numbers[slot];
    const CellBits *allowed = number == 1 || number == board->setup->last
                                  ? candidates_free_cells(deducer->state)
                                  : deducer->passable;
    CellBits *cells = cells_of(deducer, slot);
    const bool must_touch =
        other >= 0 && other < board->slots &&
        (deducer->level > LEVEL_EASY || candidates_places(board, deducer->state)[other] != NO_BIT);
    if (must_touch)
        find_neighbours(deducer, cells_of(deducer, other));
    for (size_t w = 0; w < deducer->words; w++)
        cells[w] &= allowed[w] & (must_touch ? deducer->neighbours[w] : ~(CellBits)0);
}

// Places the slot's number in its one candidate. The caller takes it off the list of open slots.
INLINE void place_number(const Deducer *deducer, int32_t slot) {
    const CellBits *cells = cells_of(deducer, slot);
    CellBits *free_cells = candidates_free_cells(deducer->state);
    assert(candidates_is_open(deducer->board, deducer->state, slot));
    for (size_t w = 0; w < deducer->words; w++) {
        assert((cells[w] & ~free_cells[w]) == 0);
        if (cells[w])
            candidates_places(deducer->board, deducer->state)[slot] =
                (int32_t)w * CELLS_PER_WORD + __builtin_ctzll(cells[w]);
        free_cells[w] &= ~cells[w];
        deducer->passable[w] &= ~cells[w];
    }
}

// Narrows each open slot by the one before it, in rising order, and then by the one after it, in
// falling order. Above LEVEL_EASY, each candidate then lies on a walk of the right length between
// the placed numbers around it, though such a walk may visit a cell twice. It returns CHANGED if it
// placed a number, and leaves the candidates of the open slots tallied in `reached_once` and
// `reached_twice`.
INLINE DeductionResult narrow_all(const Deducer *deducer, bool may_place) {
    Candidates *state = deducer->state;
    int32_t *open = candidates_open_slots(deducer->board, state);
    const int32_t count = state->open_count;
    find_passable(deducer);
    for (int32_t i = 0; i < count && !is_out_of_time(deducer); i++)
        narrow_by(deducer, open[i], open[i] - 1);
    clear_reached(deducer);
    // The slots that stay open are packed against the end of their list, and moved back afterwards.
    int32_t first_kept = count;
    for (int32_t i = count - 1; i >= 0; i--) {
        const int32_t slot = open[i];
        const CellBits *cells = cells_of(deducer, slot);
        narrow_by(deducer, slot, slot + 1);
        const int remaining = count_roughly(deducer, cells);
        if (remaining == 0 || is_out_of_time(deducer)) {
            state->failed_slot = slot;
            return CONTRADICTION;
        }
        if (remaining == 1 && may_place) {
            place_number(deducer, slot);
            continue;
        }
        open[--first_kept] = slot;
        add_reached(deducer, cells);
    }
    state->open_count = count - first_kept;
    memmove(open, open + first_kept, (size_t)state->open_count * sizeof *open);
    return first_kept > 0 ? CHANGED : UNCHANGED;
}

// ---- Each free cell needs a number

// If a cell is a candidate of only one number, this makes it that number's only candidate. It is a
// contradiction if a free cell is a candidate of no number, or if one number would get two cells.
// Call it straight after narrow_all, whose tally it reads.
INLINE DeductionResult give_cells_to_numbers(const Deducer *deducer) {
    Candidates *state = deducer->state;
    const CellBits *free_cells = candidates_free_cells(state);
    CellBits *reached_by_one = deducer->reached_once;
    CellBits unreached = 0;
    CellBits any_to_give = 0;
    for (size_t w = 0; w < deducer->words; w++) {
        unreached |= free_cells[w] & ~deducer->reached_once[w];
        reached_by_one[w] = free_cells[w] & ~deducer->reached_twice[w];
        any_to_give |= reached_by_one[w];
    }
    state->failed_slot = NO_SLOT;
    if (unreached)
        return CONTRADICTION;
    if (!any_to_give)
        return UNCHANGED;
    CellBits *forced = deducer->neighbours;
    for (int32_t i = 0; i < state->open_count; i++) {
        const int32_t slot = candidates_open_slots(deducer->board, state)[i];
        CellBits *cells = cells_of(deducer, slot);
        for (size_t w = 0; w < deducer->words; w++)
            forced[w] = cells[w] & reached_by_one[w];
        const int count = count_roughly(deducer, forced);
        if (count > 1 || is_out_of_time(deducer)) {
            state->failed_slot = slot;
            return CONTRADICTION;
        }
        for (size_t w = 0; count == 1 && w < deducer->words; w++)
            cells[w] = forced[w];
    }
    return CHANGED;
}

// Sets `cells` to all candidates of the stretch that starts at entry `first` of the list of open
// slots. Returns the entry after that stretch.
INLINE int32_t collect_stretch(const Deducer *deducer, int32_t first, CellBits *cells) {
    const int32_t *open = candidates_open_slots(deducer->board, deducer->state);
    int32_t end = first;
    clear_set(deducer, cells);
    do {
        for (size_t w = 0; w < deducer->words; w++)
            cells[w] |= cells_of(deducer, open[end])[w];
        end++;
    } while (end < deducer->state->open_count && open[end] == open[end - 1] + 1 &&
             !is_out_of_time(deducer));
    return end;
}

// Keeps those candidates of a stretch that lie on a path through the cell `bit`. A pass over the
// slots in rising order finds the candidates that can come from that cell, and a pass in falling
// order finds those that can lead to it. Returns true if it took any away.
INLINE bool force_path_through(const Deducer *deducer, int32_t first_slot, int32_t length,
                               int32_t bit) {
    assert(length <= STRETCH_SCRATCH_SETS);
    const size_t words = deducer->words;
    CellBits *target = deducer->passable;
    CellBits *before_target = deducer->reached_once;
    for (size_t w = 0; w < words; w++) {
        target[w] =
            (size_t)bit / CELLS_PER_WORD == w ? (CellBits)1 << (uint32_t)bit % CELLS_PER_WORD : 0;
        deducer->neighbours[w] = 0;
    }
    for (int32_t i = 0; i < length; i++) {
        CellBits *after_target = deducer->board->stretch_scratch + (size_t)i * words;
        for (size_t w = 0; w < words; w++)
            after_target[w] =
                (deducer->neighbours[w] | target[w]) & cells_of(deducer, first_slot + i)[w];
        find_neighbours(deducer, after_target);
    }
    CellBits taken = 0;
    clear_set(deducer, deducer->neighbours);
    for (int32_t i = length - 1; i >= 0; i--) {
        const CellBits *after_target = deducer->board->stretch_scratch + (size_t)i * words;
        CellBits *cells = cells_of(deducer, first_slot + i);
        for (size_t w = 0; w < words; w++) {
            before_target[w] = (deducer->neighbours[w] | target[w]) & cells[w];
            const CellBits kept = before_target[w] | after_target[w];
            taken |= cells[w] ^ kept;
            cells[w] = kept;
        }
        find_neighbours(deducer, before_target);
    }
    return taken != 0;
}

// A cell that only one stretch can reach lies on the path of that stretch, whichever number it
// gets. This takes away the candidates that would miss such a cell. It skips a stretch that is too
// long for the scratch sets.
INLINE DeductionResult give_cells_to_stretches(const Deducer *deducer) {
    const int32_t count = deducer->state->open_count;
    const int32_t *open = candidates_open_slots(deducer->board, deducer->state);
    CellBits *cells = deducer->neighbours;
    clear_reached(deducer);
    for (int32_t first = 0; first < count && !is_out_of_time(deducer);) {
        first = collect_stretch(deducer, first, cells);
        add_reached(deducer, cells);
    }
    bool changed = false;
    for (int32_t first = 0, end = 0; first < count && !is_out_of_time(deducer); first = end) {
        end = collect_stretch(deducer, first, cells);
        const int32_t length = end - first;
        for (size_t w = 0; w < deducer->words; w++)
            deducer->exclusive[w] =
                length <= STRETCH_SCRATCH_SETS ? cells[w] & ~deducer->reached_twice[w] : 0;
        for (size_t w = 0; w < deducer->words; w++)
            for (CellBits rest = deducer->exclusive[w]; rest; rest &= rest - 1)
                changed |= force_path_through(deducer, open[first], length,
                                              (int32_t)w * CELLS_PER_WORD + __builtin_ctzll(rest));
    }
    return changed ? CHANGED : UNCHANGED;
}

// ---- The main loop

INLINE bool repeat_until_settled(const CandidateBoard *board, Candidates *state,
                                 DeductionLevel level, bool may_place, CellBits *scratch,
                                 size_t words, bool is_small) {
    const Neighbours rule = board->setup->neighbours;
    const Deducer deducer = {.board = board,
                             .state = state,
                             .level = level,
                             .words = words,
                             .is_small = is_small,
                             .rising_diagonal = rule == NEIGHBOURS_ORTHOGONAL ? 0 : ~(CellBits)0,
                             .falling_diagonal = rule == NEIGHBOURS_KING ? ~(CellBits)0 : 0,
                             .neighbours = scratch,
                             .reached_once = scratch + words,
                             .reached_twice = scratch + 2 * words,
                             .passable = scratch + 3 * words,
                             .to_shift_up = scratch + 4 * words,
                             .to_shift_down = scratch + 5 * words,
                             .exclusive = scratch + 6 * words};
    DeductionResult result = CHANGED;
    while (result == CHANGED) {
        result = narrow_all(&deducer, may_place);
        if (result != CONTRADICTION && may_place && level >= LEVEL_HARD) {
            const DeductionResult of_cells = give_cells_to_numbers(&deducer);
            if (of_cells != UNCHANGED)
                result = of_cells;
        }
        // This is the slowest deduction, so it waits until the others have nothing left to do.
        if (result == UNCHANGED && level == LEVEL_SOLVER)
            result = give_cells_to_stretches(&deducer);
    }
    return result == UNCHANGED && !is_out_of_time(&deducer);
}

// This is the solvers' copy of the main loop for small boards.
INLINE bool settle_small(const CandidateBoard *board, Candidates *state, DeductionLevel level) {
    CellBits scratch[DEDUCTION_SCRATCH_SETS * SMALL_SET_WORDS];
    return repeat_until_settled(board, state, level, true, scratch, SMALL_SET_WORDS, true);
}

// The other two copies are faster out of line, where their loops have the registers to themselves.
OUT_OF_LINE bool settle_small_at_any_level(const CandidateBoard *board, Candidates *state,
                                           DeductionLevel level, bool may_place) {
    CellBits scratch[DEDUCTION_SCRATCH_SETS * SMALL_SET_WORDS];
    return repeat_until_settled(board, state, level, may_place, scratch, SMALL_SET_WORDS, true);
}

OUT_OF_LINE bool settle_any(const CandidateBoard *board, Candidates *state, DeductionLevel level,
                            bool may_place) {
    return repeat_until_settled(board, state, level, may_place, board->scratch, board->words,
                                false);
}

static bool is_small_board(const CandidateBoard *board) {
    return board->words == SMALL_SET_WORDS && board->stride + 1 < CELLS_PER_WORD;
}

bool deduce(const CandidateBoard *board, Candidates *state, DeductionLevel level) {
    const bool is_settled = !is_small_board(board) ? settle_any(board, state, level, true)
                            : level >= LEVEL_HARD
                                ? settle_small(board, state, level)
                                : settle_small_at_any_level(board, state, level, true);
    assert(!is_settled || cell_bits_count(candidates_free_cells(state), board->words, INT32_MAX) ==
                              state->open_count);
    return is_settled;
}

bool deduce_without_placing(const CandidateBoard *board, Candidates *state, DeductionLevel level) {
    assert(level <= LEVEL_HARD);
    return is_small_board(board) ? settle_small_at_any_level(board, state, level, false)
                                 : settle_any(board, state, level, false);
}

// ---- Trials

void deduce_assume(const CandidateBoard *board, Candidates *state, int32_t slot, int32_t bit) {
    CellBits *cells = candidates_of(board, state, slot);
    assert(candidates_is_open(board, state, slot) && cell_bits_has(cells, bit));
    cell_bits_set_only(cells, board->words, bit);
}

bool deduce_refutes(const CandidateBoard *board, const Candidates *state, int32_t slot, int32_t bit,
                    Candidates *trial) {
    memcpy(trial, state, board->state_size);
    deduce_assume(board, trial, slot, bit);
    return !deduce(board, trial, LEVEL_HARD);
}

bool deduce_refutes_all_but(const CandidateBoard *board, const Candidates *state, int32_t slot,
                            int32_t kept, Candidates *trial) {
    const CellBits *cells = candidates_of(board, state, slot);
    for (int32_t bit = cell_bits_next(cells, board->words, 0); bit != NO_BIT;
         bit = cell_bits_next(cells, board->words, bit + 1))
        if (bit != kept && !deduce_refutes(board, state, slot, bit, trial))
            return false;
    return true;
}
