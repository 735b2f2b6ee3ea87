// Generates a Hidato puzzle. It lays a random path through all cells, starts with every number as a
// clue, and takes away each clue that the deductions of the wanted level can put back. So the
// solution is unique. A puzzle that the level below can solve too is thrown away.
#include <stdio.h>

#include "base/numeric.h"
#include "games/hidato/solver/deduce.h"
#include "solve/solve.h"

enum {
    MAX_GENERATED_CELLS = 2500, // The deductions start afresh for each clue, which gets slow.
    MAX_ATTEMPTS = 300,         // After so many puzzles that are too easy, it gives up.
    BACKBITES_PER_CELL = 30,    // How much the path is changed before each attempt.
    FIRST_PATH_NODES = 3000000, // The solver's budget for a path through a shape with holes.
};

typedef struct {
    HidatoSetup *setup; // The board with its holes, and with no clues.
    CandidateBoard board;
    Random *random;
    Candidates *state, *trial;
    int32_t *path;          // The bit of each number from 1 to N in the solution.
    int32_t *number_at;     // The number at each bit in the solution.
    int32_t *removal_order; // The numbers from 2 to N - 1, shuffled.
    int32_t *clues;         // The clues that are left, by the index of their cells.
} HidatoGenerator;

// ---- The path

static void put_on_path(HidatoGenerator *generator, int32_t number, int32_t bit) {
    assert(number >= 1 && number <= generator->setup->last);
    generator->path[number] = bit;
    generator->number_at[bit] = number;
}

static void reverse_part(HidatoGenerator *generator, int32_t low, int32_t high) {
    for (; low <= high; low++, high--) {
        const int32_t low_bit = generator->path[low];
        put_on_path(generator, low, generator->path[high]);
        put_on_path(generator, high, low_bit);
    }
}

// Changes the path by Mansfield's backbite moves. In each, an end of the path joins one of its
// neighbours, and the loop that this makes is cut open beside that neighbour.
static void randomise_path(HidatoGenerator *generator) {
    const CandidateBoard *board = &generator->board;
    const int32_t last = generator->setup->last;
    for (int32_t i = 0; i < last * BACKBITES_PER_CELL; i++) {
        const uint32_t choice = random_below(generator->random, 2 * (uint32_t)board->step_count);
        const bool moves_last = choice % 2;
        const int32_t bit = generator->path[moves_last ? last : 1] + board->steps[choice / 2];
        if (bit < 0 || (size_t)bit >= candidate_board_bits(board) ||
            board->index_of[bit] == HIDATO_HOLE)
            continue;
        if (moves_last)
            reverse_part(generator, generator->number_at[bit] + 1, last);
        else
            reverse_part(generator, 1, generator->number_at[bit] - 1);
    }
}

// Lays a path to and fro along the rows of a board that has no holes.
static void lay_path_along_rows(HidatoGenerator *generator) {
    const HidatoSetup *setup = generator->setup;
    for (int32_t i = 0; i < setup->last; i++) {
        Cell cell = hidato_cell(setup, i);
        if (cell.y % 2 == 1)
            cell.x = setup->width - 1 - cell.x;
        put_on_path(generator, i + 1, generator->board.bit_of[hidato_index(setup, cell)]);
    }
}

// Finds a path through a board with holes, by solving it without clues.
static bool search_for_path(HidatoGenerator *generator, hp_error *error) {
    const HidatoSetup *setup = generator->setup;
    const Budget budget = {.nodes = FIRST_PATH_NODES, .threads = 1};
    SolveResult result = {0};
    bool found = solve_puzzle(&setup->base, &budget, &result, error);
    if (found && result.status != HP_SOLVED)
        found = fail_input(error, 0, "%s through every cell of this shape",
                           result.status == HP_UNSOLVABLE ? "no path leads" : "no path was found");
    for (int32_t i = 0; found && i < setup->last; i++) {
        const Cell cell = moves_get(&result.moves, (size_t)i).cells[0];
        put_on_path(generator, i + 1, generator->board.bit_of[hidato_index(setup, cell)]);
    }
    moves_free(&result.moves);
    return found;
}

// ---- The clues

// Returns the index of the number's cell in the solution.
static int32_t index_of_number(const HidatoGenerator *generator, int32_t number) {
    return generator->board.index_of[generator->path[number]];
}

// Makes the level's deductions, apart from trials, from the clues that are left.
static void deduce_from_clues(HidatoGenerator *generator, DeductionLevel level) {
    candidate_board_load_clues(&generator->board, generator->clues);
    candidates_start(&generator->board, generator->state);
    const bool is_settled = deduce(&generator->board, generator->state, level);
    assert(is_settled && "the clues have a solution");
    (void)is_settled;
}

// Returns true if the level's deductions place a number that is missing from the clues.
static bool can_be_deduced(HidatoGenerator *generator, int32_t number, DeductionLevel level) {
    const CandidateBoard *board = &generator->board;
    deduce_from_clues(generator, level);
    int32_t slot = 0;
    while (board->numbers[slot] != number)
        slot++;
    const int32_t bit = candidates_places(board, generator->state)[slot];
    assert(bit == NO_BIT || bit == generator->path[number]);
    return bit != NO_BIT ||
           (level == LEVEL_EXPERT &&
            deduce_by_trials(board, generator->state, generator->trial, generator->path, slot));
}

// Takes away each clue that the level can deduce. The clues 1 and N stay, as is the custom.
static void remove_clues(HidatoGenerator *generator, DeductionLevel level) {
    for (int32_t i = 0; i < generator->setup->last - 2; i++) {
        const int32_t number = generator->removal_order[i];
        int32_t *clue = &generator->clues[index_of_number(generator, number)];
        if (*clue == HIDATO_EMPTY)
            continue;
        *clue = HIDATO_EMPTY;
        if (!can_be_deduced(generator, number, level))
            *clue = number;
    }
}

static void shuffle_removal_order(HidatoGenerator *generator) {
    for (int32_t i = 0; i < generator->setup->last - 2; i++) {
        const uint32_t other = random_below(generator->random, (uint32_t)i + 1);
        generator->removal_order[i] = generator->removal_order[other];
        generator->removal_order[other] = i + 2;
    }
}

// Makes a new path and its clues. Returns false if the puzzle is too easy for the level.
static bool attempt_puzzle(HidatoGenerator *generator, DeductionLevel level) {
    randomise_path(generator);
    for (int32_t number = 1; number <= generator->setup->last; number++)
        generator->clues[index_of_number(generator, number)] = number;
    shuffle_removal_order(generator);
    // Trials are slow, so they wait until few clues are left to try.
    if (level == LEVEL_EXPERT)
        remove_clues(generator, LEVEL_HARD);
    remove_clues(generator, level);
    if (level == LEVEL_EASY)
        return true;
    deduce_from_clues(generator, level - 1);
    return generator->state->open_count > 0;
}

// ---- The puzzle

static bool write_puzzle(const HidatoGenerator *generator, Grid *grid, MoveList *win,
                         hp_error *error) {
    for (int32_t number = 1; number <= generator->setup->last; number++) {
        const int32_t index = index_of_number(generator, number);
        char name[16];
        snprintf(name, sizeof name, "%d", number);
        grid->cells[index] = generator->clues[index] == HIDATO_EMPTY
                                 ? SYMBOL_EMPTY
                                 : symbols_intern(&grid->symbols, span_of(name));
        if (grid->cells[index] == SYMBOL_NONE ||
            !moves_add_click(win, hidato_cell(generator->setup, index)))
            return fail_memory(error, grid->memory);
    }
    return true;
}

// Returns false if memory ran out.
static bool allocate_arrays(HidatoGenerator *generator, const Grid *grid) {
    if (!candidate_board_open(&generator->board, generator->setup, grid->memory))
        return false;
    const size_t numbers = (size_t)generator->setup->last + 1;
    const size_t bits = candidate_board_bits(&generator->board);
    const size_t state_size = candidate_board_largest_state(&generator->board);
    generator->state = memory_alloc(grid->memory, 1, state_size);
    generator->trial = memory_alloc(grid->memory, 1, state_size);
    generator->path =
        memory_alloc(grid->memory, 2 * numbers + bits + grid_area(grid), sizeof(int32_t));
    if (!generator->state || !generator->trial || !generator->path)
        return false;
    generator->removal_order = generator->path + numbers;
    generator->number_at = generator->removal_order + numbers;
    generator->clues = generator->number_at + bits;
    return true;
}

static bool generate_clues(HidatoGenerator *generator, Grid *grid, DeductionLevel level,
                           MoveList *win, hp_error *error) {
    const HidatoSetup *setup = generator->setup;
    if (setup->last > MAX_GENERATED_CELLS)
        return fail_input(error, 0, "the board is too large; the generator's limit is %d cells",
                          MAX_GENERATED_CELLS);
    if (!allocate_arrays(generator, grid))
        return fail_memory(error, grid->memory);
    if (setup->last == setup->width * setup->height)
        lay_path_along_rows(generator);
    else if (!search_for_path(generator, error))
        return false;
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++)
        if (attempt_puzzle(generator, level))
            return write_puzzle(generator, grid, win, error);
    return fail_input(error, 0,
                      "this board is too small or too narrow for that difficulty; expected a "
                      "larger one, or an easier level");
}

// Gives the empty grid the holes of the shape. All the shape's other cells are to be filled.
static bool copy_holes(const Grid *shape, Grid *grid, hp_error *error) {
    assert(shape->width == grid->width && shape->height == grid->height);
    const Symbol hole_in_shape = symbols_find(&shape->symbols, span_of("#"));
    if (hole_in_shape == SYMBOL_NONE)
        return true;
    const Symbol hole = symbols_intern(&grid->symbols, span_of("#"));
    if (hole == SYMBOL_NONE)
        return fail_memory(error, grid->memory);
    for (size_t i = 0; i < grid_area(grid); i++)
        if (shape->cells[i] == hole_in_shape)
            grid->cells[i] = hole;
    return true;
}

// Reads the key `difficulty`. If it is missing, it adds the default, so that the puzzle states it.
static bool read_level(Keys *keys, int *level, hp_error *error) {
    *level = LEVEL_MEDIUM;
    if (!keys_find(keys, "difficulty"))
        return keys_printf(keys, error, "difficulty", "medium");
    return keys_read_choice(keys, "difficulty", LEVEL_NAMES, level, error);
}

bool hidato_generate(PuzzleSpec *spec, const GenerateParams *params, Random *random, MoveList *win,
                     hp_error *error) {
    int level = 0;
    if (!read_level(&spec->keys, &level, error))
        return false;
    if (params->shape && !copy_holes(params->shape, &spec->grid, error))
        return false;
    Setup *setup = setup_read(&HIDATO, spec, error);
    if (!setup)
        return false;
    HidatoGenerator generator = {.setup = (HidatoSetup *)setup, .random = random};
    const bool generated =
        generate_clues(&generator, &spec->grid, (DeductionLevel)level, win, error);
    candidate_board_close(&generator.board);
    memory_free(generator.state);
    memory_free(generator.trial);
    memory_free(generator.path);
    setup_free(setup);
    return generated;
}
