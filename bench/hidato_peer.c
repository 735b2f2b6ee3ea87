// The solver against which the Hidato benchmark compares: CaDiCaL on the direct encoding. There is
// a variable for each number and each cell that a path from the clues on both sides can reach. It
// shares none of the deductions of our own solver.
//
//     hidato_peer SOLUTIONS SECONDS <FILE
//
// For each puzzle it prints the solutions that it found, up to SOLUTIONS, and the seconds taken.
#include <ccadical.h>
#include <stdio.h>

#include "api/handles.h"
#include "base/clock.h"
#include "games/hidato/hidato.h"
#include "sat/cnf.h"

enum { CADICAL_SATISFIABLE = 10 };

// Cells are given by their index.
typedef struct {
    const HidatoSetup *setup;
    int32_t area;
    int32_t (*neighbours)[9]; // Each cell has a list of up to eight, which ends in HIDATO_NOWHERE.
    Literal *variables;       // The variable of each number and cell, or 0 if it cannot go there.
    Literal *literals;        // Working space for a list of literals.
    Cnf cnf;
} DirectEncoding;

static Literal *variables_of(const DirectEncoding *encoding, int32_t number) {
    return encoding->variables + (size_t)number * (size_t)encoding->area;
}

static void find_neighbours(const DirectEncoding *encoding) {
    const HidatoSetup *setup = encoding->setup;
    for (int32_t index = 0; index < encoding->area; index++) {
        const Cell cell = hidato_cell(setup, index);
        int32_t *next = encoding->neighbours[index];
        for (int32_t i = 0; i < 9; i++) {
            const Cell other = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
            if (cell_is_inside(other, setup->width, setup->height) &&
                hidato_touch(setup, cell, other))
                *next++ = hidato_index(setup, other);
        }
        *next = HIDATO_NOWHERE;
    }
}

// Keeps those cells of the number that touch a cell of the number `from`.
static void keep_reachable(const DirectEncoding *encoding, int32_t number, int32_t from) {
    for (int32_t index = 0; index < encoding->area; index++) {
        bool reached = false;
        for (const int32_t *other = encoding->neighbours[index];
             variables_of(encoding, number)[index] && *other != HIDATO_NOWHERE; other++)
            reached |= variables_of(encoding, from)[*other] != 0;
        variables_of(encoding, number)[index] = reached;
    }
}

// Until the last step, an entry of `variables` only says whether the number can go there.
static void choose_variables(DirectEncoding *encoding) {
    const HidatoSetup *setup = encoding->setup;
    for (int32_t number = 1; number <= setup->last; number++) {
        // A clue can only be in its own cell, and any other number in any empty cell.
        int32_t wanted = HIDATO_EMPTY;
        for (int32_t index = 0; index < encoding->area; index++)
            wanted = setup->clues[index] == number ? number : wanted;
        for (int32_t index = 0; index < encoding->area; index++)
            variables_of(encoding, number)[index] = setup->clues[index] == wanted;
    }
    for (int32_t number = 2; number <= setup->last; number++)
        keep_reachable(encoding, number, number - 1);
    for (int32_t number = setup->last - 1; number >= 1; number--)
        keep_reachable(encoding, number, number + 1);
    for (Literal *variable = variables_of(encoding, 1);
         variable < variables_of(encoding, setup->last + 1); variable++)
        *variable = *variable ? cnf_new_variables(&encoding->cnf, 1) : 0;
}

// Says that exactly one of `count` variables is true, which lie `stride` entries apart.
static void exactly_one(DirectEncoding *encoding, const Literal *first, size_t count,
                        size_t stride) {
    size_t listed = 0;
    for (size_t i = 0; i < count; i++)
        if (first[i * stride] != 0)
            encoding->literals[listed++] = first[i * stride];
    cnf_exactly_one(&encoding->cnf, encoding->literals, listed);
}

// Says that wherever the number is, the other is in a neighbouring cell.
static void require_neighbour(DirectEncoding *encoding, int32_t number, int32_t other) {
    for (int32_t index = 0; index < encoding->area; index++) {
        if (variables_of(encoding, number)[index] == 0)
            continue;
        cnf_add(&encoding->cnf, -variables_of(encoding, number)[index]);
        for (const int32_t *cell = encoding->neighbours[index]; *cell != HIDATO_NOWHERE; cell++)
            if (variables_of(encoding, other)[*cell] != 0)
                cnf_add(&encoding->cnf, variables_of(encoding, other)[*cell]);
        cnf_add(&encoding->cnf, 0);
    }
}

// Writes the formula. Returns how many of its variables, from the first, stand for a number in a
// cell.
static Literal encode(DirectEncoding *encoding) {
    const int32_t last = encoding->setup->last;
    find_neighbours(encoding);
    choose_variables(encoding);
    const Literal placements = encoding->cnf.variables;
    for (int32_t number = 1; number <= last; number++) {
        exactly_one(encoding, variables_of(encoding, number), (size_t)encoding->area, 1);
        if (number < last) {
            require_neighbour(encoding, number, number + 1);
            require_neighbour(encoding, number + 1, number);
        }
    }
    for (int32_t index = 0; index < encoding->area; index++)
        if (encoding->setup->clues[index] != HIDATO_HOLE)
            exactly_one(encoding, variables_of(encoding, 1) + index, (size_t)last,
                        (size_t)encoding->area);
    return placements;
}

static int is_past_deadline(void *deadline) {
    return clock_now() > *(double *)deadline;
}

// Returns how many solutions it found before the deadline, up to `most`.
static long count_with_cadical(const HidatoSetup *setup, long most, double deadline) {
    const size_t area = grid_area(setup->base.grid);
    DirectEncoding encoding = {.setup = setup,
                               .area = (int32_t)area,
                               .neighbours = memory_alloc(NULL, area, sizeof *encoding.neighbours),
                               .variables = memory_alloc(NULL, area * (area + 2), sizeof(Literal)),
                               .literals = memory_alloc(NULL, area, sizeof(Literal))};
    if (!encoding.neighbours || !encoding.variables || !encoding.literals)
        abort();
    const Literal placements = encode(&encoding);
    CCaDiCaL *solver = ccadical_init();
    ccadical_set_option(solver, "quiet", 1);
    ccadical_set_terminate(solver, &deadline, is_past_deadline);
    for (size_t i = 0; i < encoding.cnf.count; i++)
        ccadical_add(solver, encoding.cnf.literals[i]);
    long found = 0;
    while (ccadical_solve(solver) == CADICAL_SATISFIABLE && ++found < most) {
        // A clause against this solution makes the next one differ.
        size_t count = 0;
        for (Literal variable = 1; variable <= placements; variable++)
            if (ccadical_val(solver, variable) > 0)
                encoding.literals[count++] = -variable;
        for (size_t i = 0; i <= count; i++)
            ccadical_add(solver, i < count ? encoding.literals[i] : 0);
    }
    ccadical_release(solver);
    cnf_free(&encoding.cnf);
    memory_free(encoding.neighbours);
    memory_free(encoding.variables);
    memory_free(encoding.literals);
    return found;
}

int main(int argc, char **argv) {
    static char bytes[1 << 24];
    hp_cursor file = {bytes, fread(bytes, 1, sizeof bytes, stdin), 0};
    const hp_read_options options = {0};
    for (hp_cursor text; argc == 3 && hp_cursor_next_puzzle(&file, &options, &text);) {
        char name[HP_NAME_SIZE] = "";
        hp_puzzle *puzzle = hp_cursor_read_puzzle(text, &options, name, NULL);
        if (!puzzle || puzzle->puzzle.setup->game != &HIDATO)
            return 1;
        const double started = clock_now();
        const long found =
            count_with_cadical(hidato_setup(puzzle->puzzle.setup), strtol(argv[1], NULL, 10),
                               started + strtod(argv[2], NULL));
        printf("%ld %.6f\n", found, clock_now() - started);
        hp_puzzle_free(puzzle);
    }
    return argc != 3;
}
