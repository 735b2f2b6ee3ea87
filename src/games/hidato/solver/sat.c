#include "games/hidato/solver/sat.h"

void hidato_sat_free(HidatoSat *sat) {
    sat_free(&sat->solver);
    cnf_free(&sat->cnf);
    memory_free(sat->first_variables);
    memory_free(sat->places);
}

// The arrays that are needed only while the formula is written.
typedef struct {
    HidatoSat *sat;
    // The variables of the slot that is being encoded and of the slot before it, by bit. An even
    // slot uses the first array, and an odd slot the second.
    Literal *variable_at[2];
    // The variables of each cell form a linked list, from the highest slot down, which ends in 0.
    Literal *first_of_cell; // The head of the list, by bit.
    Literal *next_of_cell;  // The next in the list, by variable.
    int32_t *stretch_of;    // The first slot of the stretch to which each variable belongs.
    Literal *literals;      // Working space for a list of literals.
} HidatoEncoder;

// Adds the clauses "if the slot's number is in this cell, the other's is in a neighbouring one".
static void require_neighbour(const HidatoEncoder *encoder, int32_t slot, int32_t other) {
    assert(abs(slot - other) == 1);
    HidatoSat *sat = encoder->sat;
    const CandidateBoard *board = sat->board;
    const CellBits *cells = candidates_of(board, sat->root, slot);
    const CellBits *other_cells = candidates_of(board, sat->root, other);
    for (int32_t bit = cell_bits_next(cells, board->words, 0); bit != NO_BIT;
         bit = cell_bits_next(cells, board->words, bit + 1)) {
        cnf_add(&sat->cnf, -encoder->variable_at[slot % 2][bit]);
        for (int32_t i = 0; i < board->step_count; i++) {
            const int32_t neighbour = bit + board->steps[i];
            if (cell_bits_has_checked(other_cells, board->words, neighbour))
                cnf_add(&sat->cnf, encoder->variable_at[other % 2][neighbour]);
        }
        cnf_add(&sat->cnf, 0);
    }
}

// Says that the number is in exactly one cell, and ties it to the number before it. A placed number
// needs no such clauses, since the deductions have left only candidates that touch it.
static void encode_slot(const HidatoEncoder *encoder, int32_t slot, int32_t stretch) {
    HidatoSat *sat = encoder->sat;
    const CandidateBoard *board = sat->board;
    const CellBits *cells = candidates_of(board, sat->root, slot);
    size_t count = 0;
    for (int32_t bit = cell_bits_next(cells, board->words, 0); bit != NO_BIT;
         bit = cell_bits_next(cells, board->words, bit + 1)) {
        const Literal variable = sat->first_variables[slot] + (Literal)count;
        encoder->literals[count++] = variable;
        encoder->variable_at[slot % 2][bit] = variable;
        encoder->stretch_of[variable] = stretch;
        encoder->next_of_cell[variable] = encoder->first_of_cell[bit];
        encoder->first_of_cell[bit] = variable;
    }
    cnf_exactly_one(&sat->cnf, encoder->literals, count);
    if (candidates_is_open(board, sat->root, slot - 1)) {
        require_neighbour(encoder, slot, slot - 1);
        require_neighbour(encoder, slot - 1, slot);
    }
}

// Says that the cell holds exactly one number, in two steps. The cell belongs to exactly one
// stretch, and that stretch puts exactly one of its numbers there. With a variable for the first
// step, the solver can learn facts that hold whichever of those numbers it is.
static void encode_cell(const HidatoEncoder *encoder, int32_t bit) {
    Cnf *cnf = &encoder->sat->cnf;
    // This list starts with one literal for each stretch so far. The variables of the next stretch
    // are gathered behind those.
    Literal *literals = encoder->literals;
    size_t stretches = 0;
    for (Literal variable = encoder->first_of_cell[bit]; variable != 0; stretches++) {
        const int32_t stretch = encoder->stretch_of[variable];
        size_t end = stretches;
        for (; variable != 0 && encoder->stretch_of[variable] == stretch;
             variable = encoder->next_of_cell[variable])
            literals[end++] = variable;
        // A lone variable can stand for its stretch itself.
        if (end - stretches > 1) {
            const Literal belongs = cnf_new_variables(cnf, 1);
            literals[end] = -belongs;
            cnf_exactly_one(cnf, literals + stretches, end + 1 - stretches);
            literals[stretches] = belongs;
        }
    }
    cnf_exactly_one(cnf, literals, stretches);
}

// Writes the formula. Returns false if the run stopped, or there was no memory for the encoder.
static bool encode(HidatoSat *sat, Meter *meter) {
    const CandidateBoard *board = sat->board;
    const Candidates *root = sat->root;
    const int32_t *open = candidates_open_slots(board, root);
    const size_t bits = candidate_board_bits(board);
    for (int32_t i = 0; i < root->open_count; i++)
        sat->first_variables[open[i]] =
            cnf_new_variables(&sat->cnf, (size_t)candidates_count(board, root, open[i], INT32_MAX));
    const size_t variables = (size_t)sat->cnf.variables + 1;
    Literal *arrays = memory_alloc(sat->cnf.memory, 4 * bits + 1 + 2 * variables, sizeof *arrays);
    if (!arrays)
        return false;
    const HidatoEncoder encoder = {.sat = sat,
                                   .variable_at = {arrays, arrays + bits},
                                   .first_of_cell = arrays + 2 * bits,
                                   .next_of_cell = arrays + 3 * bits,
                                   .stretch_of = arrays + 3 * bits + variables,
                                   .literals = arrays + 3 * bits + 2 * variables};
    int32_t stretch = 0;
    for (int32_t i = 0; i < root->open_count && !sat->cnf.failed && meter_spend(meter, 0); i++) {
        if (!candidates_is_open(board, root, open[i] - 1))
            stretch = open[i];
        encode_slot(&encoder, open[i], stretch);
    }
    for (int32_t bit = 0; (size_t)bit < bits && meter_spend(meter, 0); bit++)
        if (cell_bits_has(candidates_free_cells(root), bit))
            encode_cell(&encoder, bit);
    memory_free(arrays);
    return !run_stopped(meter->run);
}

// Reads the solver's model into `places`, and adds a clause against it, so that the next differs.
static void take_solution(HidatoSat *sat) {
    const CandidateBoard *board = sat->board;
    memcpy(sat->places, candidates_places(board, sat->root),
           (size_t)board->slots * sizeof *sat->places);
    for (int32_t i = 0; i < sat->root->open_count; i++) {
        const int32_t slot = candidates_open_slots(board, sat->root)[i];
        const CellBits *cells = candidates_of(board, sat->root, slot);
        Literal variable = sat->first_variables[slot];
        int32_t bit = cell_bits_next(cells, board->words, 0);
        for (; !sat_is_true(&sat->solver, variable); variable++) {
            bit = cell_bits_next(cells, board->words, bit + 1);
            assert(bit != NO_BIT && "the model has a cell for each number");
        }
        sat->places[slot] = bit;
        cnf_add(&sat->cnf, -variable);
    }
    cnf_add(&sat->cnf, 0);
}

// If this fails, it marks the formula as failed, and the solver then never decides.
static void start_solver(HidatoSat *sat, Meter *meter) {
    Memory *memory = meter->run->memory;
    const size_t slots = (size_t)sat->board->slots;
    sat->cnf.memory = memory;
    sat->solver = (SatSolver){.cnf = &sat->cnf, .meter = meter, .mostly_false = true};
    sat->first_variables = memory_alloc(memory, slots, sizeof *sat->first_variables);
    sat->places = memory_alloc(memory, slots, sizeof *sat->places);
    if (!sat->first_variables || !sat->places || !encode(sat, meter))
        sat->cnf.failed = true;
}

Decision hidato_sat_next(HidatoSat *sat, Meter *meter, uint64_t until, const int32_t **places) {
    if (!sat->solver.cnf)
        start_solver(sat, meter);
    assert(sat->solver.cnf == &sat->cnf && "it has not moved");
    sat->solver.pause_at_nodes = until;
    const Decision decision = sat_solve(&sat->solver);
    if (decision == DECIDED_YES)
        take_solution(sat);
    *places = sat->places;
    return decision;
}
