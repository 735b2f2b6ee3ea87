// Generates a Hidato puzzle. It lays a random path, chooses its clues, and grades the result. A
// puzzle that is too easy for its level is thrown away, and so is one with an unusual grade.
#include <stdio.h>

#include "base/numeric.h"
#include "games/hidato/generate/clues.h"
#include "games/hidato/generate/path.h"
#include "games/hidato/generate/shapes.h"
#include "games/hidato/grade/grade.h"

enum {
    MAX_GENERATED_CELLS = 2500, // The deductions start afresh for each clue, which gets slow.
    MAX_ATTEMPTS = 300,         // After so many puzzles that are too easy, it gives up.
    MAX_PATHS = 300,            // After so many paths that are taken, it gives up.
    // A grade is usual if it lies this near to the middle of its level, in hundredths.
    MIDDLE_GRADE = 50,
    USUAL_DISTANCE = 10,
    // Once puzzles with so many cells in all have been graded, the nearest to the middle is taken.
    // The grades of a large board lie close together anyway.
    MAX_GRADED_CELLS = 700,
};

typedef struct {
    const HidatoSetup *setup; // The board with its holes, and with no clues.
    DeductionLevel level;
    const GenerateParams *params;
    Random *random;
    StepFinder finder;
    HidatoPath path; // Its bits are the finder's solution.
    ClueChooser chooser;
    int32_t *arrays; // This one block holds the arrays of the path, of the chooser and of `best`.

    // The puzzle with the most usual grade so far.
    struct {
        int32_t *clues, *bits; // They are laid out as the finder's cells and solution.
        uint64_t key;
        int32_t distance; // How far its grade is from the middle.
    } best;
    int32_t *spare_clues;
} HidatoGenerator;

// Each solution belongs to one level, so that calls for different levels never share one.
static bool is_path_free(const HidatoGenerator *generator, bool takes_any_level) {
    const uint64_t key = path_key(&generator->path);
    return (takes_any_level || key % (LEVEL_EXPERT + 1) == generator->level) &&
           !used_solutions_has(generator->params->used, key);
}

// Returns false if it finds no path that is free.
static bool find_free_path(HidatoGenerator *generator, bool takes_any_level) {
    path_randomise(&generator->path, generator->random);
    for (int tried = 0; tried < MAX_PATHS; tried++) {
        path_vary(&generator->path, generator->random);
        if (is_path_free(generator, takes_any_level))
            return true;
    }
    return false;
}

static void keep_if_more_usual(HidatoGenerator *generator) {
    StepFinder *finder = &generator->finder;
    const size_t clues_size = grid_area(generator->setup->base.grid) * sizeof(int32_t);
    memcpy(generator->spare_clues, finder->cells, clues_size);
    HidatoGrade grade;
    grade_steps(finder, &grade);
    assert(grade.level == (int32_t)generator->level);
    if (abs(grade.hundredths - MIDDLE_GRADE) >= generator->best.distance)
        return;
    generator->best.distance = abs(grade.hundredths - MIDDLE_GRADE);
    generator->best.key = path_key(&generator->path);
    memcpy(generator->best.clues, generator->spare_clues, clues_size);
    memcpy(generator->best.bits, finder->solution,
           ((size_t)generator->setup->last + 1) * sizeof(int32_t));
}

// Returns true if `best` holds a puzzle.
static bool attempt_puzzles(HidatoGenerator *generator, bool takes_any_level) {
    int32_t graded_cells = 0;
    generator->best.distance = INT32_MAX;
    for (int attempt = 0; attempt < MAX_ATTEMPTS && generator->best.distance > USUAL_DISTANCE &&
                          graded_cells < MAX_GRADED_CELLS;
         attempt++) {
        if (!find_free_path(generator, takes_any_level))
            break;
        if (!choose_clues(&generator->chooser, generator->level, generator->random))
            continue;
        keep_if_more_usual(generator);
        graded_cells += generator->setup->last;
    }
    return graded_cells > 0;
}

static bool write_puzzle(const HidatoGenerator *generator, Grid *grid, MoveList *win,
                         hp_error *error) {
    for (int32_t number = 1; number <= generator->setup->last; number++) {
        const int32_t index = generator->finder.board.index_of[generator->best.bits[number]];
        if (generator->best.clues[index] != HIDATO_EMPTY) {
            char name[16];
            snprintf(name, sizeof name, "%d", number);
            grid->cells[index] = symbols_intern(&grid->symbols, span_of(name));
        }
        if (grid->cells[index] == SYMBOL_NONE ||
            !moves_add_click(win, hidato_cell(generator->setup, index)))
            return fail_memory(error, grid->memory);
    }
    return used_solutions_add(generator->params->used, generator->best.key) ||
           fail_memory(error, NULL);
}

static bool open_generator(HidatoGenerator *generator, Symmetry symmetry, hp_error *error) {
    const HidatoSetup *setup = generator->setup;
    Memory *memory = setup->base.grid->memory;
    if (setup->last > MAX_GENERATED_CELLS)
        return fail_input(error, 0, "the board is too large; the generator's limit is %d cells",
                          MAX_GENERATED_CELLS);
    StepFinder *finder = &generator->finder;
    if (!step_finder_open(finder, setup, NULL, memory))
        return fail_memory(error, memory);
    const size_t area = grid_area(setup->base.grid);
    const size_t numbers = (size_t)setup->last + 1;
    const size_t bits = candidate_board_bits(&finder->board);
    int32_t *partners = generator->arrays =
        memory_alloc(memory, 3 * area + 2 * numbers + bits, sizeof(int32_t));
    if (!partners)
        return fail_memory(error, memory);
    generator->best.clues = partners + area;
    generator->spare_clues = generator->best.clues + area;
    generator->best.bits = generator->spare_clues + area;
    generator->chooser = (ClueChooser){finder, partners, generator->best.bits + numbers};
    generator->path =
        (HidatoPath){&finder->board, finder->solution, generator->chooser.order + numbers};
    return shape_find_partners(setup, symmetry, partners, error) &&
           path_start(&generator->path, error);
}

static bool find_puzzle(HidatoGenerator *generator, hp_error *error) {
    if (attempt_puzzles(generator, false))
        return true;
    if (generator->params->used && generator->params->index > 0)
        return fail_input(error, 0,
                          "no further solution was found for this difficulty, and no two puzzles "
                          "may share one; expected a larger board, or fewer puzzles");
    // A tiny board has too few solutions to give each level its own.
    return attempt_puzzles(generator, true) ||
           fail_input(error, 0,
                      "this board is too small or too narrow for that difficulty; expected a "
                      "larger one, or an easier level");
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
    int symmetry = SYMMETRY_NONE;
    if (!read_level(&spec->keys, &level, error) ||
        !keys_read_choice(&spec->keys, "symmetry", SYMMETRY_NAMES, &symmetry, error) ||
        !shape_cut_holes(spec, params->shape, error))
        return false;
    // The board shows its symmetry, and a later edit would make the key untrue.
    keys_remove(&spec->keys, "symmetry");
    Setup *setup = setup_read(&HIDATO, spec, error);
    if (!setup)
        return false;
    // Each level has its own stream, or else the paths of the levels would be alike in most parts.
    Random own_random = random_stream(random_next(random), (uint64_t)level);
    HidatoGenerator generator = {.setup = hidato_setup(setup),
                                 .level = (DeductionLevel)level,
                                 .params = params,
                                 .random = &own_random};
    const bool generated = open_generator(&generator, (Symmetry)symmetry, error) &&
                           find_puzzle(&generator, error) &&
                           write_puzzle(&generator, &spec->grid, win, error);
    step_finder_close(&generator.finder);
    memory_free(generator.arrays);
    setup_free(setup);
    return generated;
}
