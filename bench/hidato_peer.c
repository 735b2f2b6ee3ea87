// The peer of the Hidato benchmark: CaDiCaL on the direct encoding. There is a variable for each
// number and each cell that a walk from the clues on both sides can reach.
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

typedef struct {
    const HidatoSetup *setup;
    int32_t area;
    int32_t (*beside)[9]; // by cell, ending in NOWHERE
    Literal *variables;   // by number and cell; 0 where it cannot go
    Literal *list;
    Cnf cnf;
} Direct;

static Literal *variables_of(const Direct *direct, int32_t number) {
    return direct->variables + (size_t)number * (size_t)direct->area;
}

static void find_neighbours(const Direct *direct) {
    const HidatoSetup *setup = direct->setup;
    for (int32_t index = 0; index < direct->area; index++) {
        const Cell cell = hidato_cell(setup, index);
        int32_t *next = direct->beside[index];
        for (int32_t i = 0; i < 9; i++) {
            const Cell other = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
            if (cell_is_inside(other, setup->width, setup->height) &&
                hidato_touch(setup, cell, other))
                *next++ = hidato_index(setup, other);
        }
        *next = NOWHERE;
    }
}

static void keep_reachable(const Direct *direct, int32_t number, int32_t from) {
    for (int32_t index = 0; index < direct->area; index++) {
        bool reached = false;
        for (const int32_t *other = direct->beside[index];
             variables_of(direct, number)[index] && *other != NOWHERE; other++)
            reached |= variables_of(direct, from)[*other] != 0;
        variables_of(direct, number)[index] = reached;
    }
}

static void choose_variables(Direct *direct) {
    const HidatoSetup *setup = direct->setup;
    for (int32_t number = 1; number <= setup->last; number++) {
        int32_t wanted = EMPTY;
        for (int32_t index = 0; index < direct->area; index++)
            wanted = setup->clues[index] == number ? number : wanted;
        for (int32_t index = 0; index < direct->area; index++)
            variables_of(direct, number)[index] = setup->clues[index] == wanted;
    }
    for (int32_t number = 2; number <= setup->last; number++)
        keep_reachable(direct, number, number - 1);
    for (int32_t number = setup->last - 1; number >= 1; number--)
        keep_reachable(direct, number, number + 1);
    for (Literal *variable = variables_of(direct, 1);
         variable < variables_of(direct, setup->last + 1); variable++)
        *variable = *variable ? cnf_new_variables(&direct->cnf, 1) : 0;
}

static void exactly_one(Direct *direct, const Literal *first, size_t count, size_t stride) {
    size_t listed = 0;
    for (size_t i = 0; i < count; i++)
        if (first[i * stride] != 0)
            direct->list[listed++] = first[i * stride];
    cnf_exactly_one(&direct->cnf, direct->list, listed);
}

static void require_neighbour(Direct *direct, int32_t number, int32_t other) {
    for (int32_t index = 0; index < direct->area; index++) {
        if (variables_of(direct, number)[index] == 0)
            continue;
        cnf_add(&direct->cnf, -variables_of(direct, number)[index]);
        for (const int32_t *cell = direct->beside[index]; *cell != NOWHERE; cell++)
            if (variables_of(direct, other)[*cell] != 0)
                cnf_add(&direct->cnf, variables_of(direct, other)[*cell]);
        cnf_add(&direct->cnf, 0);
    }
}

// Returns how many variables stand for a number in a cell.
static Literal encode(Direct *direct) {
    const int32_t last = direct->setup->last;
    find_neighbours(direct);
    choose_variables(direct);
    const Literal placements = direct->cnf.variables;
    for (int32_t number = 1; number <= last; number++) {
        exactly_one(direct, variables_of(direct, number), (size_t)direct->area, 1);
        if (number < last) {
            require_neighbour(direct, number, number + 1);
            require_neighbour(direct, number + 1, number);
        }
    }
    for (int32_t index = 0; index < direct->area; index++)
        if (direct->setup->clues[index] != HOLE)
            exactly_one(direct, variables_of(direct, 1) + index, (size_t)last,
                        (size_t)direct->area);
    return placements;
}

static int is_late(void *deadline) {
    return clock_now() > *(double *)deadline;
}

static long count_solutions(const HidatoSetup *setup, long most, double deadline) {
    const size_t area = grid_area(setup->base.grid);
    Direct direct = {setup,
                     (int32_t)area,
                     memory_alloc(NULL, area, sizeof *direct.beside),
                     memory_alloc(NULL, area * (area + 2), sizeof(Literal)),
                     memory_alloc(NULL, area, sizeof(Literal)),
                     {0}};
    if (!direct.beside || !direct.variables || !direct.list)
        abort();
    const Literal placements = encode(&direct);
    CCaDiCaL *solver = ccadical_init();
    ccadical_set_option(solver, "quiet", 1);
    ccadical_set_terminate(solver, &deadline, is_late);
    for (size_t i = 0; i < direct.cnf.count; i++)
        ccadical_add(solver, direct.cnf.literals[i]);
    long found = 0;
    while (ccadical_solve(solver) == 10 && ++found < most) {
        size_t count = 0;
        for (Literal variable = 1; variable <= placements; variable++)
            if (ccadical_val(solver, variable) > 0)
                direct.list[count++] = -variable;
        for (size_t i = 0; i <= count; i++)
            ccadical_add(solver, i < count ? direct.list[i] : 0);
    }
    ccadical_release(solver);
    cnf_free(&direct.cnf);
    memory_free(direct.beside);
    memory_free(direct.variables);
    memory_free(direct.list);
    return found;
}

int main(int argc, char **argv) {
    static char bytes[1 << 24];
    hp_cursor file = {bytes, fread(bytes, 1, sizeof bytes, stdin), 0};
    for (hp_cursor text; argc == 3 && hp_cursor_next_puzzle(&file, &text);) {
        char name[HP_NAME_SIZE] = "";
        hp_puzzle *puzzle = hp_puzzle_read_ex(text, &(hp_read_options){0}, name, NULL);
        if (!puzzle || puzzle->puzzle.game != &HIDATO)
            return 1;
        const double started = clock_now();
        const long found =
            count_solutions(hidato_setup(puzzle->puzzle.setup), strtol(argv[1], NULL, 10),
                            started + strtod(argv[2], NULL));
        printf("%ld %.6f\n", found, clock_now() - started);
        hp_puzzle_free(puzzle);
    }
    return argc != 3;
}
