// The formula that a certificate of Hidato refutes, as docs/certificates.md specifies it. It is
// plainer than the solver's own, since a checker must be able to build it.
#include "base/numeric.h"
#include "games/hidato/hidato.h"

enum { MOST_NEIGHBOURS = 8 };

typedef struct {
    const HidatoSetup *setup;
    Cnf *cnf;
    size_t area;
    // For each number and cell, this is 0 if the number cannot be there. Otherwise it is the
    // variable that says so, or 1 until the variables are made.
    Literal *variables;
    Literal *group; // Working space for a list of variables.
} PlainFormula;

static Literal *variables_of(const PlainFormula *formula, int32_t number) {
    assert(number >= 1 && number <= formula->setup->last);
    return &formula->variables[(size_t)(number - 1) * formula->area];
}

// Lists the variables that put the number beside this cell, and returns their count.
static size_t list_beside(const PlainFormula *formula, int32_t number, size_t index,
                          Literal found[MOST_NEIGHBOURS]) {
    const HidatoSetup *setup = formula->setup;
    const Cell cell = hidato_cell(setup, (int32_t)index);
    size_t count = 0;
    for (int32_t y = max_i32(cell.y - 1, 0); y < min_i32(cell.y + 2, setup->height); y++) {
        for (int32_t x = max_i32(cell.x - 1, 0); x < min_i32(cell.x + 2, setup->width); x++) {
            const Literal variable =
                variables_of(formula, number)[hidato_index(setup, (Cell){x, y})];
            if (variable && !cell_equal(cell, (Cell){x, y}) &&
                hidato_touch(setup, cell, (Cell){x, y}))
                found[count++] = variable;
        }
    }
    return count;
}

static void keep_places_beside(const PlainFormula *formula, int32_t number, int32_t other) {
    Literal beside[MOST_NEIGHBOURS];
    Literal *places = variables_of(formula, number);
    for (size_t i = 0; i < formula->area; i++)
        places[i] = places[i] && list_beside(formula, other, i, beside) > 0;
}

// Returns false if the meter stops it.
static bool find_places(const PlainFormula *formula, Meter *meter) {
    const HidatoSetup *setup = formula->setup;
    for (int32_t number = 1; number <= setup->last && meter_spend(meter, 0); number++) {
        bool is_clue = false;
        for (size_t i = 0; i < formula->area; i++)
            is_clue |= setup->clues[i] == number;
        for (size_t i = 0; i < formula->area; i++)
            variables_of(formula, number)[i] = setup->clues[i] == (is_clue ? number : HIDATO_EMPTY);
        if (number > 1)
            keep_places_beside(formula, number, number - 1);
    }
    for (int32_t number = setup->last - 1; number >= 1 && meter_spend(meter, 0); number--)
        keep_places_beside(formula, number, number + 1);
    return meter_spend(meter, 0);
}

static void make_variables(const PlainFormula *formula, MoveList *moves) {
    for (int32_t number = 1; number <= formula->setup->last; number++) {
        Literal *places = variables_of(formula, number);
        for (size_t i = 0; i < formula->area; i++) {
            if (!places[i])
                continue;
            places[i] = cnf_new_variables(formula->cnf, 1);
            const Cell cell = hidato_cell(formula->setup, (int32_t)i);
            formula->cnf->failed |= moves && !moves_add(moves, (Move){&cell, 1, number});
        }
    }
}

// Says that wherever the number is, the other is beside it.
static void require_beside(const PlainFormula *formula, int32_t number, int32_t other) {
    Literal beside[MOST_NEIGHBOURS];
    const Literal *places = variables_of(formula, number);
    for (size_t i = 0; i < formula->area; i++) {
        if (!places[i])
            continue;
        cnf_add(formula->cnf, -places[i]);
        const size_t count = list_beside(formula, other, i, beside);
        for (size_t j = 0; j < count; j++)
            cnf_add(formula->cnf, beside[j]);
        cnf_add(formula->cnf, 0);
    }
}

// Says that exactly one is true of the variables among `count` entries that lie `stride` apart. A
// helper says that one is true up to its place in the group.
static void require_one(const PlainFormula *formula, const Literal *first, size_t count,
                        size_t stride) {
    Cnf *cnf = formula->cnf;
    Literal *group = formula->group;
    size_t size = 0;
    for (size_t i = 0; i < count; i++)
        if (first[i * stride])
            cnf_add(cnf, group[size++] = first[i * stride]);
    cnf_add(cnf, 0);
    for (size_t i = 0; i + 1 < size && !cnf->failed; i++) {
        const Literal helper = cnf_new_variables(cnf, 1);
        cnf_clause(cnf, -group[i], helper, 0);
        cnf_clause(cnf, -helper, -group[i + 1], 0);
        if (i > 0)
            cnf_clause(cnf, -(helper - 1), helper, 0);
    }
}

static void add_clauses(const PlainFormula *formula, const HidatoPosition *excluded, Meter *meter) {
    const HidatoSetup *setup = formula->setup;
    for (int32_t number = 1; number <= setup->last && meter_spend(meter, 0); number++) {
        if (number > 1)
            require_beside(formula, number, number - 1);
        if (number < setup->last)
            require_beside(formula, number, number + 1);
        require_one(formula, variables_of(formula, number), formula->area, 1);
    }
    for (size_t i = 0; i < formula->area && meter_spend(meter, 0); i++)
        if (setup->clues[i] != HIDATO_HOLE)
            require_one(formula, &formula->variables[i], (size_t)setup->last, formula->area);
    for (int32_t number = 1; excluded && number <= setup->last; number++)
        cnf_add(formula->cnf,
                -variables_of(formula, number)[hidato_places(setup, excluded)[number]]);
    if (excluded)
        cnf_add(formula->cnf, 0);
}

void hidato_write_formula(const Setup *base, const void *excluded, Meter *meter, Cnf *cnf,
                          MoveList *variables) {
    const HidatoSetup *setup = hidato_setup(base);
    const size_t area = grid_area(base->grid);
    const PlainFormula formula = {
        .setup = setup,
        .cnf = cnf,
        .area = area,
        .variables = memory_alloc(cnf->memory, (size_t)setup->last, area * sizeof(Literal)),
        .group = memory_alloc(cnf->memory, area, sizeof(Literal))};
    cnf->failed |= !formula.variables || !formula.group || !find_places(&formula, meter);
    if (!cnf->failed)
        make_variables(&formula, variables);
    if (!cnf->failed)
        add_clauses(&formula, excluded, meter);
    cnf->failed |= run_stopped(meter->run);
    memory_free(formula.variables);
    memory_free(formula.group);
}
