// Lays a random path, and takes away every clue that the deductions of the level can put back. So
// the solution is unique. A puzzle that the level below also solves is thrown away.
#include <stdio.h>
#include <string.h>

#include "base/numeric.h"
#include "games/hidato/solver/deduce.h"
#include "solve/solve.h"

enum {
    MOST_GENERATED_CELLS = 2500,
    MOST_ATTEMPTS = 300,
    BITES_PER_CELL = 30,
    PATH_NODES = 3000000
};

typedef struct {
    HidatoSetup *setup;
    Course course;
    Random *random;
    State *state, *trial;
    int32_t *path;   // the bit of each number
    int32_t *number; // at each bit
    int32_t *order;
    int32_t *cells;
} Maker;

static void reverse(Maker *maker, int32_t low, int32_t high) {
    for (; low <= high; low++, high--) {
        const int32_t bit = maker->path[low];
        maker->path[low] = maker->path[high];
        maker->path[high] = bit;
        maker->number[maker->path[low]] = low;
        maker->number[bit] = high;
    }
}

// Mansfield's backbite: an end joins one of its neighbours, and the loop that this makes is cut
// open.
static void stir(Maker *maker) {
    const Course *course = &maker->course;
    const int32_t last = maker->setup->last;
    for (int32_t bite = 0; bite < last * BITES_PER_CELL; bite++) {
        const uint32_t choice = random_below(maker->random, 2 * (uint32_t)course->step_count);
        const int32_t bit = maker->path[choice % 2 ? last : 1] + course->steps[choice / 2];
        if (bit < 0 || (size_t)bit >= course->words * WORD_BITS || course->index_of[bit] == HOLE)
            continue;
        if (choice % 2)
            reverse(maker, maker->number[bit] + 1, last);
        else
            reverse(maker, 1, maker->number[bit] - 1);
    }
}

static bool find_first_path(Maker *maker, hp_error *error) {
    const HidatoSetup *setup = maker->setup;
    SolveResult answer = {0};
    const bool whole = setup->last == setup->width * setup->height;
    if (!whole &&
        !solve_puzzle(&setup->base, &(Budget){.nodes = PATH_NODES, .threads = 1}, &answer, error)) {
        moves_free(&answer.moves);
        return false;
    }
    for (int32_t i = 0; i < setup->last && (whole || answer.status == HP_SOLVED); i++) {
        const Cell along_rows = hidato_cell(setup, i);
        const Cell cell =
            !whole ? moves_get(&answer.moves, (size_t)i).cells[0]
                   : (Cell){along_rows.y % 2 ? setup->width - 1 - along_rows.x : along_rows.x,
                            along_rows.y};
        maker->path[i + 1] = maker->course.bit_of[hidato_index(setup, cell)];
        maker->number[maker->path[i + 1]] = i + 1;
    }
    moves_free(&answer.moves);
    return whole || answer.status == HP_SOLVED ||
           fail_input(error, 0, "%s through every cell of this shape",
                      answer.status == HP_UNSOLVABLE ? "no path leads" : "no path was found");
}

static void deduce_all(Maker *maker, Level level) {
    course_load(&maker->course, maker->cells);
    course_start(&maker->course, maker->state);
    deduce(&maker->course, maker->state, level);
}

static bool comes_back(Maker *maker, int32_t number, Level level) {
    const Course *course = &maker->course;
    deduce_all(maker, level);
    int32_t slot = 0;
    while (course->numbers[slot] != number)
        slot++;
    return state_places(course, maker->state)[slot] != NOWHERE ||
           (level == LEVEL_EXPERT &&
            deduce_by_trials(course, maker->state, maker->trial, maker->path, slot));
}

// The first and the last number stay, as is the custom.
static void thin_out(Maker *maker, Level level) {
    for (int32_t i = 0; i < maker->setup->last - 2; i++) {
        int32_t *cell = &maker->cells[maker->course.index_of[maker->path[maker->order[i]]]];
        if (*cell == EMPTY)
            continue;
        *cell = EMPTY;
        if (!comes_back(maker, maker->order[i], level))
            *cell = maker->order[i];
    }
}

static bool try_once(Maker *maker, Level level) {
    const int32_t last = maker->setup->last;
    stir(maker);
    for (int32_t number = 1; number <= last; number++)
        maker->cells[maker->course.index_of[maker->path[number]]] = number;
    for (int32_t i = 0; i < last - 2; i++) {
        const uint32_t other = random_below(maker->random, (uint32_t)i + 1);
        maker->order[i] = maker->order[other];
        maker->order[other] = i + 2;
    }
    // Trials are slow, so they wait until few clues are left to try.
    if (level == LEVEL_EXPERT)
        thin_out(maker, LEVEL_HARD);
    thin_out(maker, level);
    if (level > LEVEL_EASY)
        deduce_all(maker, level - 1);
    return level == LEVEL_EASY || maker->state->open_count > 0;
}

static bool write_puzzle(const Maker *maker, Grid *grid, MoveList *witness, hp_error *error) {
    for (int32_t number = 1; number <= maker->setup->last; number++) {
        const int32_t index = maker->course.index_of[maker->path[number]];
        char name[16];
        snprintf(name, sizeof name, "%d", number);
        grid->cells[index] = maker->cells[index] == EMPTY
                                 ? SYMBOL_EMPTY
                                 : symbols_intern(&grid->symbols, span_of(name));
        if (grid->cells[index] == SYMBOL_NONE ||
            !moves_add_click(witness, hidato_cell(maker->setup, index)))
            return fail_memory(error, grid->memory);
    }
    return true;
}

static bool make(Maker *maker, PuzzleSpec *spec, Level level, MoveList *witness, hp_error *error) {
    Memory *memory = spec->grid.memory;
    const size_t numbers = (size_t)maker->setup->last + 1;
    if (numbers - 1 > MOST_GENERATED_CELLS)
        return fail_input(error, 0, "the board is too large; the generator's limit is %d cells",
                          MOST_GENERATED_CELLS);
    if (!course_open(&maker->course, maker->setup, memory))
        return fail_memory(error, memory);
    const size_t bits = maker->course.words * WORD_BITS;
    maker->state = memory_alloc(memory, 1, course_largest_state(&maker->course));
    maker->trial = memory_alloc(memory, 1, course_largest_state(&maker->course));
    maker->path =
        memory_alloc(memory, 2 * numbers + bits + grid_area(&spec->grid), sizeof(int32_t));
    if (!maker->state || !maker->trial || !maker->path)
        return fail_memory(error, memory);
    maker->order = maker->path + numbers;
    maker->number = maker->order + numbers;
    maker->cells = maker->number + bits;
    if (!find_first_path(maker, error))
        return false;
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++)
        if (try_once(maker, level))
            return write_puzzle(maker, &spec->grid, witness, error);
    return fail_input(error, 0,
                      "this board is too small or too narrow for that difficulty; expected a "
                      "larger one, or an easier level");
}

// The shape's holes are kept, and all else in it is a cell to fill.
static bool copy_holes(const Grid *shape, Grid *grid, hp_error *error) {
    const Symbol theirs = symbols_find(&shape->symbols, span_of("#"));
    const Symbol ours =
        theirs == SYMBOL_NONE ? SYMBOL_EMPTY : symbols_intern(&grid->symbols, span_of("#"));
    for (size_t i = 0; ours != SYMBOL_NONE && i < grid_area(grid); i++)
        grid->cells[i] = shape->cells[i] == theirs ? ours : SYMBOL_EMPTY;
    return ours != SYMBOL_NONE || fail_memory(error, grid->memory);
}

bool hidato_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random,
                     MoveList *witness, hp_error *error) {
    int level = LEVEL_MEDIUM;
    if (!keys_read_choice(&spec->keys, "difficulty", LEVEL_NAMES, &level, error) ||
        (!keys_find(&spec->keys, "difficulty") &&
         !keys_printf(&spec->keys, error, "difficulty", "medium")) ||
        (params->shape && !copy_holes(params->shape, &spec->grid, error)))
        return false;
    Maker maker = {.setup = (HidatoSetup *)setup_read(&HIDATO, spec, error), .random = random};
    const bool made = maker.setup && make(&maker, spec, (Level)level, witness, error);
    course_close(&maker.course);
    setup_free((Setup *)maker.setup);
    memory_free(maker.state);
    memory_free(maker.trial);
    memory_free(maker.path);
    return made;
}
