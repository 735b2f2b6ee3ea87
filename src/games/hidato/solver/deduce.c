// Everything here is inlined into two copies: one for boards of up to 128 bits, where a set stays
// in two registers, and one for the rest.
#include "games/hidato/solver/deduce.h"

#include <string.h>

#define INLINE static inline __attribute__((always_inline))

typedef struct {
    const Course *course;
    State *state;
    Level level;
    size_t words;
    bool small;
    Word slant, other_slant; // all ones if that diagonal is a step
    Word *near, *once, *twice, *passable, *upward, *downward, *own;
} Work;

// Word `w` of the set moved up or down by fewer than 64 bits.
INLINE Word moved_up(const Word *set, size_t w, int bits) {
    return set[w] << bits | (w > 0 ? set[w - 1] >> 1 >> (WORD_BITS - 1 - bits) : 0);
}

INLINE Word moved_down(const Work *work, const Word *set, size_t w, int bits) {
    return set[w] >> bits | (w + 1 < work->words ? set[w + 1] << 1 << (WORD_BITS - 1 - bits) : 0);
}

// The same by any number of bits.
INLINE Word moved_on(const Work *work, const Word *set, size_t w, int32_t bits) {
    const size_t whole = work->small ? 0 : (size_t)bits / WORD_BITS;
    return w >= whole ? moved_up(set, w - whole, bits & (WORD_BITS - 1)) : 0;
}

INLINE Word moved_back(const Work *work, const Word *set, size_t w, int32_t bits) {
    const size_t whole = work->small ? 0 : (size_t)bits / WORD_BITS;
    return w + whole < work->words ? moved_down(work, set, w + whole, bits & (WORD_BITS - 1)) : 0;
}

// Sets `near` to the neighbours of the set's cells, and to some bits that are no cells.
INLINE void spread(const Work *work, const Word *set) {
    const int32_t stride = work->course->stride;
    for (size_t w = 0; w < work->words; w++) {
        const Word right = moved_up(set, w, 1);
        const Word left = moved_down(work, set, w, 1);
        work->near[w] = left | right;
        work->downward[w] = set[w] | (left & work->slant) | (right & work->other_slant);
        work->upward[w] = set[w] | (right & work->slant) | (left & work->other_slant);
    }
    for (size_t w = 0; w < work->words; w++)
        work->near[w] |=
            moved_on(work, work->downward, w, stride) | moved_back(work, work->upward, w, stride);
}

INLINE Word *cells_of(const Work *work, int32_t slot) {
    return work->state->sets + ((size_t)slot + 1) * work->words;
}

// A cell inside the path needs two neighbours that are free, or that hold a number next to an open
// one.
INLINE void find_passable(const Work *work) {
    const Course *course = work->course;
    const Word *free_cells = work->state->sets;
    const int32_t *places = state_places(course, work->state);
    Word *usable = work->near;
    for (size_t w = 0; w < work->words; w++)
        usable[w] = work->passable[w] = free_cells[w];
    if (work->level < LEVEL_HARD)
        return;
    for (int32_t i = 0; i < work->state->open_count; i++) {
        const int32_t slot = state_open_slots(course, work->state)[i];
        for (int32_t other = slot - 1; other <= slot + 1; other += 2)
            if (other >= 0 && other < course->slots && places[other] != NOWHERE)
                usable[(uint32_t)places[other] / WORD_BITS] |=
                    (Word)1 << (uint32_t)places[other] % WORD_BITS;
    }
    for (size_t w = 0; w < work->words; w++) {
        const int32_t down = course->stride;
        const int32_t steps[] = {1, down, down - 1, down + 1};
        const Word masks[] = {~(Word)0, ~(Word)0, work->slant, work->other_slant};
        Word once = 0;
        Word twice = 0;
#pragma GCC unroll 4
        for (size_t i = 0; i < 4; i++) {
            const Word ahead = moved_on(work, usable, w, steps[i]) & masks[i];
            const Word behind = moved_back(work, usable, w, steps[i]) & masks[i];
            twice |= (ahead & behind) | (once & (ahead | behind));
            once |= ahead | behind;
        }
        work->passable[w] &= twice;
    }
}

// Keeps the slot's cells that are next to one of the other's.
INLINE void narrow_by(const Work *work, int32_t slot, int32_t other) {
    const Course *course = work->course;
    const int32_t number = course->numbers[slot];
    const Word *allowed =
        number == 1 || number == course->setup->last ? work->state->sets : work->passable;
    Word *cells = cells_of(work, slot);
    const bool bound =
        other >= 0 && other < course->slots &&
        (work->level > LEVEL_EASY || state_places(course, work->state)[other] != NOWHERE);
    if (bound)
        spread(work, cells_of(work, other));
    for (size_t w = 0; w < work->words; w++)
        cells[w] &= allowed[w] & (bound ? work->near[w] : ~(Word)0);
}

// Returns the number of cells, up to 2.
INLINE int count_cells(const Work *work, const Word *cells) {
    int count = 0;
    for (size_t w = 0; w < work->words; w++)
        count += (cells[w] != 0) + ((cells[w] & (cells[w] - 1)) != 0);
    return count;
}

INLINE void place(const Work *work, int32_t slot) {
    const Word *cells = cells_of(work, slot);
    for (size_t w = 0; w < work->words; w++) {
        if (cells[w])
            state_places(work->course, work->state)[slot] =
                (int32_t)w * WORD_BITS + __builtin_ctzll(cells[w]);
        work->state->sets[w] &= ~cells[w];
        work->passable[w] &= ~cells[w];
    }
}

typedef enum { CONTRADICTION, AT_REST, CHANGED } Progress;

INLINE bool is_overdue(const Work *work) {
    return !work->small && course_is_overdue(work->course);
}

// One pass each way makes every way between two placed numbers consistent.
INLINE Progress sweep(const Work *work, bool placing) {
    State *state = work->state;
    int32_t *open = state_open_slots(work->course, state);
    const int32_t count = state->open_count;
    find_passable(work);
    for (int32_t i = 0; i < count && !is_overdue(work); i++)
        narrow_by(work, open[i], open[i] - 1);
    for (size_t w = 0; w < work->words; w++)
        work->once[w] = work->twice[w] = 0;
    int32_t first_kept = count;
    for (int32_t i = count - 1; i >= 0; i--) {
        const int32_t slot = open[i];
        const Word *cells = cells_of(work, slot);
        narrow_by(work, slot, slot + 1);
        const int left = count_cells(work, cells);
        if (left == 0 || is_overdue(work)) {
            state->failed_slot = slot;
            return CONTRADICTION;
        }
        if (left == 1 && placing) {
            place(work, slot);
            continue;
        }
        open[--first_kept] = slot;
        for (size_t w = 0; w < work->words; w++) {
            work->twice[w] |= work->once[w] & cells[w];
            work->once[w] |= cells[w];
        }
    }
    state->open_count = count - first_kept;
    memmove(open, open + first_kept, (size_t)state->open_count * sizeof *open);
    return first_kept > 0 ? CHANGED : AT_REST;
}

// After a sweep: a cell that one number alone can reach gets that number.
INLINE Progress claim_cells(const Work *work) {
    const Word *free_cells = work->state->sets;
    Word *lonely = work->once;
    Word unreached = 0;
    Word any = 0;
    for (size_t w = 0; w < work->words; w++) {
        unreached |= free_cells[w] & ~work->once[w];
        any |= lonely[w] = free_cells[w] & ~work->twice[w];
    }
    work->state->failed_slot = NOWHERE;
    if (unreached || !any)
        return unreached ? CONTRADICTION : AT_REST;
    for (int32_t i = 0; i < work->state->open_count; i++) {
        const int32_t slot = state_open_slots(work->course, work->state)[i];
        Word *cells = cells_of(work, slot);
        for (size_t w = 0; w < work->words; w++)
            work->near[w] = cells[w] & lonely[w];
        const int claims = count_cells(work, work->near);
        if (claims > 1 || is_overdue(work)) {
            work->state->failed_slot = slot;
            return CONTRADICTION;
        }
        for (size_t w = 0; claims == 1 && w < work->words; w++)
            cells[w] = work->near[w];
    }
    return CHANGED;
}

// Sets `near` to the cells of the stretch of open slots that starts at this place in their list,
// and returns where it ends.
INLINE int32_t gather_stretch(const Work *work, int32_t first) {
    const int32_t *open = state_open_slots(work->course, work->state);
    int32_t end = first;
    for (size_t w = 0; w < work->words; w++)
        work->near[w] = 0;
    do {
        for (size_t w = 0; w < work->words; w++)
            work->near[w] |= cells_of(work, open[end])[w];
    } while (++end < work->state->open_count && open[end] == open[end - 1] + 1 &&
             !is_overdue(work));
    return end;
}

// Keeps the cells of a stretch that lie on a way through the cell `bit`: before it, or after it.
// Returns whether that took any.
INLINE bool route_through(const Work *work, int32_t first_slot, int32_t length, int32_t bit) {
    Word *target = work->passable;
    Word *ahead = work->once;
    for (size_t w = 0; w < work->words; w++) {
        target[w] = (size_t)bit / WORD_BITS == w ? (Word)1 << (uint32_t)bit % WORD_BITS : 0;
        work->near[w] = 0;
    }
    for (int32_t i = 0; i < length; i++) {
        Word *after = work->course->trail + (size_t)i * work->words;
        for (size_t w = 0; w < work->words; w++)
            after[w] = (work->near[w] | target[w]) & cells_of(work, first_slot + i)[w];
        spread(work, after);
    }
    Word taken = 0;
    for (size_t w = 0; w < work->words; w++)
        work->near[w] = 0;
    for (int32_t i = length - 1; i >= 0; i--) {
        Word *cells = cells_of(work, first_slot + i);
        for (size_t w = 0; w < work->words; w++) {
            ahead[w] = (work->near[w] | target[w]) & cells[w];
            const Word kept = ahead[w] | work->course->trail[(size_t)i * work->words + w];
            taken |= cells[w] ^ kept;
            cells[w] = kept;
        }
        spread(work, ahead);
    }
    return taken != 0;
}

// A cell that only one stretch can reach lies on its way, whichever number it gets.
INLINE Progress claim_for_stretches(const Work *work) {
    const int32_t count = work->state->open_count;
    const int32_t *open = state_open_slots(work->course, work->state);
    for (size_t w = 0; w < work->words; w++)
        work->once[w] = work->twice[w] = 0;
    for (int32_t first = 0; first < count && !is_overdue(work);) {
        first = gather_stretch(work, first);
        for (size_t w = 0; w < work->words; w++) {
            work->twice[w] |= work->once[w] & work->near[w];
            work->once[w] |= work->near[w];
        }
    }
    bool changed = false;
    for (int32_t first = 0, end = 0; first < count && !is_overdue(work); first = end) {
        end = gather_stretch(work, first);
        for (size_t w = 0; w < work->words; w++)
            work->own[w] = end - first <= LONGEST_TRAIL ? work->near[w] & ~work->twice[w] : 0;
        for (size_t w = 0; w < work->words; w++)
            for (Word rest = work->own[w]; rest; rest &= rest - 1)
                changed |= route_through(work, open[first], end - first,
                                         (int32_t)w * WORD_BITS + __builtin_ctzll(rest));
    }
    return changed ? CHANGED : AT_REST;
}

INLINE bool work_through(const Course *course, State *state, Level level, bool placing,
                         Word *scratch, size_t words, bool small) {
    const Neighbours rule = course->setup->neighbours;
    const Work work = {.course = course,
                       .state = state,
                       .level = level,
                       .words = words,
                       .small = small,
                       .slant = rule == NEIGHBOURS_ORTHOGONAL ? 0 : ~(Word)0,
                       .other_slant = rule == NEIGHBOURS_KING ? ~(Word)0 : 0,
                       .near = scratch,
                       .once = scratch + words,
                       .twice = scratch + 2 * words,
                       .passable = scratch + 3 * words,
                       .upward = scratch + 4 * words,
                       .downward = scratch + 5 * words,
                       .own = scratch + 6 * words};
    Progress progress = CHANGED;
    while (progress == CHANGED) {
        progress = sweep(&work, placing);
        const Progress claimed = progress != CONTRADICTION && placing && level >= LEVEL_HARD
                                     ? claim_cells(&work)
                                     : AT_REST;
        progress = claimed != AT_REST ? claimed : progress;
        if (progress == AT_REST && level == LEVEL_MACHINE)
            progress = claim_for_stretches(&work);
    }
    return progress == AT_REST && !is_overdue(&work);
}

static bool run(const Course *course, State *state, Level level, bool placing) {
    Word registers[COURSE_SCRATCH_SETS * SMALL_WORDS];
    if (course->words == SMALL_WORDS && course->stride + 1 < WORD_BITS && level >= LEVEL_HARD &&
        placing)
        return work_through(course, state, level, true, registers, SMALL_WORDS, true);
    return work_through(course, state, level, placing, course->scratch, course->words, false);
}

bool deduce_narrow(const Course *course, State *state, Level level) {
    return run(course, state, level, false);
}

bool deduce(const Course *course, State *state, Level level) {
    return run(course, state, level, true);
}

void deduce_assume(const Course *course, State *state, int32_t slot, int32_t bit) {
    set_flip(memset(state_cells(course, state, slot), 0, course->words * sizeof(Word)), bit);
}

bool deduce_refutes(const Course *course, const State *state, int32_t slot, int32_t bit,
                    State *trial) {
    memcpy(trial, state, course->state_size);
    deduce_assume(course, trial, slot, bit);
    return !deduce(course, trial, LEVEL_HARD);
}

bool deduce_by_trials(const Course *course, State *state, State *trial, const int32_t *truth,
                      int32_t wanted) {
    const int32_t *places = state_places(course, state);
    for (int32_t idle = 0, slot = wanted; places[wanted] == NOWHERE;
         slot = (slot + 1) % course->slots) {
        if (idle++ == course->slots)
            return false;
        const Word *cells = state_cells(course, state, slot);
        if (places[slot] != NOWHERE ||
            set_count(course, cells, MOST_PLACES_TO_TRY + 1) > MOST_PLACES_TO_TRY)
            continue;
        const int32_t right = truth[course->numbers[slot]];
        int32_t bit = set_next(course, cells, 0);
        while (bit != NOWHERE && (bit == right || deduce_refutes(course, state, slot, bit, trial)))
            bit = set_next(course, cells, bit + 1);
        if (bit == NOWHERE) {
            deduce_assume(course, state, slot, right);
            deduce(course, state, LEVEL_HARD);
            idle = 0;
        }
    }
    return true;
}
