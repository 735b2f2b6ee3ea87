// A Hidato board as the solvers see it: for each number, the set of cells where it may still go.
//
// A cell is a bit. Rows lie one after another from the top, with a gap between them, so a step in
// any direction is one shift. Hexagonal rows also slide by one bit every second row:
//
//     king, 3 wide      0  1  2          hex, 3 wide     0   1   2
//                       4  5  6                            5   6   7
//                       8  9 10                          9  10  11
//
// A *slot* is a number that is missing or next to a missing one; the inside of a stretch of clues
// takes no room. So the slots around a missing number hold the numbers before and after it.
#ifndef HP_GAMES_HIDATO_SOLVER_CANDIDATES_H
#define HP_GAMES_HIDATO_SOLVER_CANDIDATES_H

#include "games/hidato/hidato.h"

typedef uint64_t Word;
enum {
    WORD_BITS = 64,
    SMALL_WORDS = 2,
    MOST_STEPS = 8,
    COURSE_SCRATCH_SETS = 7,
    LONGEST_TRAIL = 32
};

typedef struct {
    const HidatoSetup *setup;
    int32_t stride; // bits from a row to the next
    size_t words;   // of a set; at least SMALL_WORDS
    int32_t steps[MOST_STEPS], step_count;
    int32_t *bit_of, *index_of; // between a cell's index and its bit; HOLE for other bits
    Word *scratch, *trail;      // room for COURSE_SCRATCH_SETS sets, and for LONGEST_TRAIL
    Meter *meter; // optional; if its run stops, a state is left unfinished and means nothing

    // Of the clues last loaded
    int32_t *clue_bits; // by number; NOWHERE if it is missing
    int32_t *numbers;   // by slot
    int32_t slots;
    size_t state_size;
} Course;

// A flat block of course->state_size bytes.
typedef struct {
    int32_t open_count;  // slots whose number is not placed
    int32_t failed_slot; // where a contradiction showed, or NOWHERE
    Word sets[];         // the free cells; each slot's cells; then two arrays of int32_t, as below
} State;

// Close it even if this fails for lack of memory.
bool course_open(Course *course, const HidatoSetup *setup, Memory *memory);
void course_close(Course *course);
// `cells` is as a setup's clues. False if two consecutive ones are apart.
bool course_load(Course *course, const int32_t *cells);
// Room for a state of any clues.
size_t course_largest_state(const Course *course);
void course_start(const Course *course, State *state);

// On a large board one pass over a state takes too long to leave the clock unread.
static inline bool course_is_overdue(const Course *course) {
    enum { MANY_WORDS = 64 };
    return course->words >= MANY_WORDS && course->meter && !meter_spend(course->meter, 0);
}

static inline Word *state_free_cells(const State *state) {
    return (Word *)state->sets;
}

static inline Word *state_cells(const Course *course, const State *state, int32_t slot) {
    return (Word *)state->sets + ((size_t)slot + 1) * course->words;
}

// By slot: the bit of its number, or NOWHERE.
static inline int32_t *state_places(const Course *course, const State *state) {
    return (int32_t *)state_cells(course, state, course->slots);
}

// The slots that were open when the state was last narrowed, rising.
static inline int32_t *state_open_slots(const Course *course, const State *state) {
    return state_places(course, state) + course->slots;
}

static inline bool set_has(const Word *set, int32_t bit) {
    return set[(uint32_t)bit / WORD_BITS] >> (uint32_t)bit % WORD_BITS & 1;
}

static inline void set_flip(Word *set, int32_t bit) {
    set[(uint32_t)bit / WORD_BITS] ^= (Word)1 << (uint32_t)bit % WORD_BITS;
}

// The first member from `bit` on, or NOWHERE.
static inline int32_t set_next(const Course *course, const Word *set, int32_t bit) {
    for (size_t w = (size_t)bit / WORD_BITS; w < course->words; w++) {
        const Word rest =
            w == (size_t)bit / WORD_BITS ? set[w] >> bit % WORD_BITS << bit % WORD_BITS : set[w];
        if (rest)
            return (int32_t)w * WORD_BITS + __builtin_ctzll(rest);
    }
    return NOWHERE;
}

// Counts no further than `most`.
static inline int32_t set_count(const Course *course, const Word *set, int32_t most) {
    int32_t count = 0;
    for (size_t w = 0; w < course->words; w++)
        for (Word rest = set[w]; rest && count < most; rest &= rest - 1)
            count++;
    return count;
}

// Is this bit, which may be out of range, a member?
static inline bool course_set_has(const Course *course, const Word *set, int32_t bit) {
    return (uint32_t)bit < course->words * WORD_BITS && set_has(set, bit);
}

static inline Cell course_cell(const Course *course, int32_t bit) {
    return hidato_cell(course->setup, course->index_of[bit]);
}

// Adds the bare cells of 1 to N. `places` is by slot. False if memory ran out.
bool course_spell(const Course *course, const int32_t *places, MoveList *line);

#endif
