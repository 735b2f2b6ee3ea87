#include "reductions/explain/fitting.h"

#include <stdlib.h>

#include "base/numeric.h"
#include "reductions/provenance.h"

static AppliedChain new_like(const AppliedChain *like) {
    AppliedChain applied = applied_chain_new(&like->chain, like->options, like->memory);
    applied.most_cells = like->most_cells;
    return applied;
}

// The source must be filled in.
static bool board_fits(AppliedChain *applied) {
    Extent extent;
    return !applied->instances[0].rows.failed && applied_chain_map_instances(applied, NULL) &&
           applied_chain_measure(applied, &extent, &(bool){false}, NULL);
}

const char *find_fitting_example(const AppliedChain *like) {
    const Problem *problem = like->chain.from;
    for (size_t i = 0; i < MAX_EXAMPLES && problem->examples[i]; i++) {
        AppliedChain applied = new_like(like);
        InstanceParser parser = {.lines.rest = span_of(problem->examples[i])};
        const bool fits = problem_read(problem, &parser, NO_K, &applied.instances[0], NULL) &&
                          board_fits(&applied);
        applied_chain_free(&applied);
        if (fits)
            return problem->examples[i];
    }
    return NULL;
}

// The shorter formula keeps the variables up to the highest that it uses.
static bool first_clauses_fit(const AppliedChain *like, size_t count) {
    AppliedChain applied = new_like(like);
    Instance *formula = &applied.instances[0];
    for (size_t c = 0; c < count; c++)
        rows_add_row(&formula->rows, rows_get(&like->instances[0].rows, c));
    for (size_t i = 0; i < formula->rows.number_count; i++)
        formula->element_count = max_i64(formula->element_count, llabs(formula->rows.numbers[i]));
    const bool fits = board_fits(&applied);
    applied_chain_free(&applied);
    return fits;
}

// Returns a number of clauses that fit, while one more do not. It may be 0.
static size_t count_fitting_clauses(const AppliedChain *like) {
    size_t fitting = 0;
    size_t too_many = like->instances[0].rows.count;
    while (fitting + 1 < too_many) {
        // Short formulas are quick to try, so the count first doubles.
        const size_t count = min_size(2 * fitting + 1, (fitting + too_many) / 2);
        if (first_clauses_fit(like, count))
            fitting = count;
        else
            too_many = count;
    }
    return fitting;
}

void advise_what_fits(const AppliedChain *like, hp_error *error) {
    if (!error)
        return;
    const size_t clauses = like->chain.from->is_formula ? count_fitting_clauses(like) : 0;
    const char *example = clauses == 0 ? find_fitting_example(like) : NULL;
    if (clauses == 1) {
        fail_input(error, 0, "%s. The first clause alone would fit", error->message);
    } else if (clauses > 1) {
        fail_input(error, 0, "%s. The first %zu clauses would fit", error->message, clauses);
    } else if (example) {
        char buffer[HP_MESSAGE_SIZE];
        Text line = text_in_buffer(buffer, sizeof buffer);
        provenance_write_on_one_line(span_of(example), &line);
        fail_input(error, 0, "%s. An instance as small as '%s' would fit", error->message, buffer);
    }
}
