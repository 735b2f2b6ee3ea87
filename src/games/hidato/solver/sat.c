#include "games/hidato/solver/sat.h"

#include <string.h>

void encoding_free(Encoding *encoding) {
    sat_free(&encoding->sat);
    cnf_free(&encoding->cnf);
    memory_free(encoding->firsts);
    memory_free(encoding->places);
}

typedef struct {
    Encoding *encoding;
    Literal *of_bit[2];  // the variables of two neighbouring slots, by bit; 0 for none
    Literal *latest;     // by bit: the cell's latest variable
    Literal *earlier;    // by variable: the cell's one before it
    int32_t *stretch_of; // by variable: the first slot of its stretch of open numbers
    Literal *list;
} Encoder;

static bool is_open(const Encoding *encoding, int32_t slot) {
    return slot >= 0 && slot < encoding->course->slots &&
           state_places(encoding->course, encoding->root)[slot] == NOWHERE;
}

// If a number is in a cell, the other is in a cell beside it.
static void require_neighbours(const Encoder *encoder, int32_t slot, int32_t other) {
    const Course *course = encoder->encoding->course;
    const Word *cells = state_cells(course, encoder->encoding->root, slot);
    const Word *others = state_cells(course, encoder->encoding->root, other);
    Cnf *cnf = &encoder->encoding->cnf;
    for (int32_t bit = set_next(course, cells, 0); bit != NOWHERE;
         bit = set_next(course, cells, bit + 1)) {
        cnf_add(cnf, -encoder->of_bit[slot % 2][bit]);
        for (int32_t i = 0; i < course->step_count; i++)
            if (course_set_has(course, others, bit + course->steps[i]))
                cnf_add(cnf, encoder->of_bit[other % 2][bit + course->steps[i]]);
        cnf_add(cnf, 0);
    }
}

static void encode_slot(const Encoder *encoder, int32_t slot, int32_t stretch) {
    Encoding *encoding = encoder->encoding;
    const Course *course = encoding->course;
    const Word *cells = state_cells(course, encoding->root, slot);
    size_t count = 0;
    for (int32_t bit = set_next(course, cells, 0); bit != NOWHERE;
         bit = set_next(course, cells, bit + 1)) {
        const Literal variable = encoding->firsts[slot] + (Literal)count;
        encoder->list[count++] = encoder->of_bit[slot % 2][bit] = variable;
        encoder->stretch_of[variable] = stretch;
        encoder->earlier[variable] = encoder->latest[bit];
        encoder->latest[bit] = variable;
    }
    cnf_exactly_one(&encoding->cnf, encoder->list, count);
    if (is_open(encoding, slot - 1)) {
        require_neighbours(encoder, slot, slot - 1);
        require_neighbours(encoder, slot - 1, slot);
    }
}

// A cell is given to one stretch of open numbers, and that gives it to one of them. With a variable
// for the first, the solver learns facts that hold whichever number it is.
static void encode_cell(const Encoder *encoder, int32_t bit) {
    Cnf *cnf = &encoder->encoding->cnf;
    Literal *list = encoder->list;
    size_t stretches = 0;
    for (Literal variable = encoder->latest[bit]; variable != 0;) {
        const int32_t stretch = encoder->stretch_of[variable];
        size_t end = stretches;
        for (; variable != 0 && encoder->stretch_of[variable] == stretch;
             variable = encoder->earlier[variable])
            list[end++] = variable;
        if (end - stretches > 1) {
            const Literal owned = cnf_new_variables(cnf, 1);
            list[end] = -owned;
            cnf_exactly_one(cnf, list + stretches, end + 1 - stretches);
            list[stretches] = owned;
        }
        stretches++;
    }
    cnf_exactly_one(cnf, list, stretches);
}

static bool encode(Encoding *encoding, Meter *meter) {
    const Course *course = encoding->course;
    const State *root = encoding->root;
    const int32_t *open = state_open_slots(course, root);
    const size_t bits = course->words * WORD_BITS;
    for (int32_t i = 0; i < root->open_count; i++)
        encoding->firsts[open[i]] = cnf_new_variables(
            &encoding->cnf,
            (size_t)set_count(course, state_cells(course, root, open[i]), INT32_MAX));
    const size_t variables = (size_t)encoding->cnf.variables + 1;
    Literal *block =
        memory_alloc(encoding->cnf.memory, 4 * bits + 1 + 2 * variables, sizeof *block);
    if (!block)
        return false;
    const Encoder encoder = {
        encoding,         {block, block + bits},        block + 2 * bits,
        block + 3 * bits, block + 3 * bits + variables, block + 3 * bits + 2 * variables};
    for (int32_t i = 0, stretch = 0;
         i < root->open_count && !encoding->cnf.failed && meter_spend(meter, 0); i++) {
        stretch = is_open(encoding, open[i] - 1) ? stretch : open[i];
        encode_slot(&encoder, open[i], stretch);
    }
    for (int32_t bit = 0; (size_t)bit < bits && meter_spend(meter, 0); bit++)
        if (set_has(state_free_cells(root), bit))
            encode_cell(&encoder, bit);
    memory_free(block);
    return !run_stopped(meter->run);
}

// Forbids the model too, so that the next one differs.
static void read_model(Encoding *encoding) {
    const Course *course = encoding->course;
    memcpy(encoding->places, state_places(course, encoding->root),
           (size_t)course->slots * sizeof(int32_t));
    for (int32_t i = 0; i < encoding->root->open_count; i++) {
        const int32_t slot = state_open_slots(course, encoding->root)[i];
        const Word *cells = state_cells(course, encoding->root, slot);
        Literal variable = encoding->firsts[slot];
        int32_t bit = set_next(course, cells, 0);
        for (; !sat_is_true(&encoding->sat, variable); variable++)
            bit = set_next(course, cells, bit + 1);
        encoding->places[slot] = bit;
        cnf_add(&encoding->cnf, -variable);
    }
    cnf_add(&encoding->cnf, 0);
}

Decision encoding_next(Encoding *encoding, Meter *meter, uint64_t until, const int32_t **places) {
    if (!encoding->sat.cnf) {
        Memory *memory = encoding->cnf.memory = meter->run->memory;
        encoding->sat = (SatSolver){.cnf = &encoding->cnf, .meter = meter, .mostly_false = true};
        encoding->firsts = memory_alloc(memory, (size_t)encoding->course->slots, sizeof(Literal));
        encoding->places = memory_alloc(memory, (size_t)encoding->course->slots, sizeof(int32_t));
        if (!encoding->firsts || !encoding->places || !encode(encoding, meter))
            encoding->cnf.failed = true;
    }
    encoding->sat.pause_at_nodes = until;
    const Decision decision = sat_solve(&encoding->sat);
    if (decision == DECIDED_YES)
        read_model(encoding);
    *places = encoding->places;
    return decision;
}
