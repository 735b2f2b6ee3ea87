#include "games/hidato/solver/candidates.h"

#include <string.h>

#include "base/numeric.h"

static void choose_steps(Course *course) {
    const int32_t down = course->stride;
    const int32_t halves[] = {1, down, down - 1, down + 1};
    const Neighbours rule = course->setup->neighbours;
    const int32_t count = rule == NEIGHBOURS_KING ? 4 : rule == NEIGHBOURS_HEX ? 3 : 2;
    for (int32_t i = 0; i < count; i++) {
        course->steps[course->step_count++] = halves[i];
        course->steps[course->step_count++] = -halves[i];
    }
}

bool course_open(Course *course, const HidatoSetup *setup, Memory *memory) {
    const bool hex = setup->neighbours == NEIGHBOURS_HEX;
    const size_t numbers = (size_t)setup->last + 2;
    *course = (Course){.setup = setup, .stride = setup->width + 1 + hex};
    course->words = max_size(
        SMALL_WORDS, ((size_t)course->stride * (size_t)setup->height + WORD_BITS - 1) / WORD_BITS);
    const size_t bits = course->words * WORD_BITS;
    course->scratch =
        memory_alloc(memory, (COURSE_SCRATCH_SETS + LONGEST_TRAIL) * course->words, sizeof(Word));
    course->bit_of =
        memory_alloc(memory, grid_area(setup->base.grid) + bits + 2 * numbers, sizeof(int32_t));
    if (!course->scratch || !course->bit_of)
        return false;
    course->trail = course->scratch + COURSE_SCRATCH_SETS * course->words;
    course->index_of = course->bit_of + grid_area(setup->base.grid);
    course->clue_bits = course->index_of + bits;
    course->numbers = course->clue_bits + numbers;
    choose_steps(course);
    for (size_t bit = 0; bit < bits; bit++)
        course->index_of[bit] = HOLE;
    for (int32_t row = 0; row < setup->height; row++) {
        for (int32_t x = 0; x < setup->width; x++) {
            const int32_t index = hidato_index(setup, (Cell){x, setup->height - 1 - row});
            const int32_t bit = course->bit_of[index] =
                row * course->stride + x - (hex ? row / 2 : 0);
            course->index_of[bit] = setup->clues[index] == HOLE ? HOLE : index;
        }
    }
    return true;
}

void course_close(Course *course) {
    memory_free(course->scratch);
    memory_free(course->bit_of);
}

static size_t state_size_for(const Course *course, int32_t slots) {
    return sizeof(State) + ((size_t)slots + 1) * course->words * sizeof(Word) +
           2 * (size_t)slots * sizeof(int32_t);
}

size_t course_largest_state(const Course *course) {
    return state_size_for(course, course->setup->last);
}

static bool are_neighbours(const Course *course, int32_t a, int32_t b) {
    for (int32_t i = 0; i < course->step_count; i++)
        if (b - a == course->steps[i])
            return true;
    return false;
}

bool course_load(Course *course, const int32_t *cells) {
    const HidatoSetup *setup = course->setup;
    int32_t *bits = course->clue_bits;
    for (int32_t number = 1; number <= setup->last; number++)
        bits[number] = NOWHERE;
    for (int32_t index = 0; index < setup->width * setup->height; index++)
        if (cells[index] > EMPTY)
            bits[cells[index]] = course->bit_of[index];
    bool joined = true;
    course->slots = 0;
    for (int32_t number = 1; number <= setup->last; number++) {
        if (bits[number - 1] == NOWHERE || bits[number] == NOWHERE || bits[number + 1] == NOWHERE)
            course->numbers[course->slots++] = number;
        if (number > 1 && bits[number - 1] != NOWHERE && bits[number] != NOWHERE)
            joined &= are_neighbours(course, bits[number - 1], bits[number]);
    }
    course->state_size = state_size_for(course, course->slots);
    return joined;
}

void course_start(const Course *course, State *state) {
    memset(state, 0, sizeof *state + course->words * sizeof(Word));
    Word *free_cells = state_free_cells(state);
    for (int32_t bit = 0; (size_t)bit < course->words * WORD_BITS; bit++)
        if (course->index_of[bit] != HOLE)
            set_flip(free_cells, bit);
    for (int32_t number = 1; number <= course->setup->last; number++)
        if (course->clue_bits[number] != NOWHERE)
            set_flip(free_cells, course->clue_bits[number]);
    for (int32_t slot = 0; slot < course->slots && !course_is_overdue(course); slot++) {
        const int32_t bit = state_places(course, state)[slot] =
            course->clue_bits[course->numbers[slot]];
        if (bit != NOWHERE) {
            set_flip(memset(state_cells(course, state, slot), 0, course->words * sizeof(Word)),
                     bit);
        } else {
            memcpy(state_cells(course, state, slot), free_cells, course->words * sizeof(Word));
            state_open_slots(course, state)[state->open_count++] = slot;
        }
    }
}

bool course_spell(const Course *course, const int32_t *places, MoveList *line) {
    for (int32_t number = 1, slot = 0; number <= course->setup->last; number++) {
        const bool has_slot = slot < course->slots && course->numbers[slot] == number;
        if (!moves_add_click(
                line, course_cell(course, has_slot ? places[slot++] : course->clue_bits[number])))
            return false;
    }
    return true;
}
