#include "reductions/applied_chain.h"

#include "solve/solve.h"

#include <inttypes.h>

#include "base/numeric.h"

AppliedChain applied_chain_new(const Chain *chain, const Keys *options, Memory *memory) {
    AppliedChain applied = {
        .chain = *chain, .options = options, .memory = memory, .most_cells = MOST_CELLS};
    for (size_t i = 0; i < COUNT_OF(applied.instances); i++)
        applied.instances[i] = instance_new(memory);
    return applied;
}

void applied_chain_free(AppliedChain *applied) {
    for (size_t i = 0; i < COUNT_OF(applied->instances); i++)
        instance_free(&applied->instances[i]);
}

bool applied_chain_follow_links(AppliedChain *applied, hp_error *error) {
    for (size_t i = 0; i < applied->chain.link_count; i++) {
        Instance *next = &applied->instances[i + 1];
        if (!applied->chain.links[i]->map(&applied->instances[i], next, error))
            return false;
        if (next->rows.failed)
            return fail_memory(error, applied->memory);
    }
    return true;
}

static BuildInput source_of(const AppliedChain *applied) {
    return (BuildInput){applied->chain.construction, applied_chain_last_instance(applied),
                        applied->options, applied->memory};
}

static bool check_extent(Extent extent, int32_t most_cells, hp_error *error) {
    const int64_t cells = saturating_multiply(extent.width, extent.height);
    if (cells == INT64_MAX)
        return fail_input(error, 0, "the board would have more than 2^63 cells; the limit is %d",
                          most_cells);
    return cells <= most_cells || fail_input(error, 0,
                                             "the board would have %" PRId64 " cells (%" PRId64
                                             "x%" PRId64 "); the limit is %d",
                                             cells, extent.width, extent.height, most_cells);
}

bool applied_chain_build(const AppliedChain *applied, Puzzle *puzzle, Gadgets *gadgets,
                         hp_error *error) {
    const Construction *construction = applied->chain.construction;
    const BuildInput source = source_of(applied);
    Extent extent;
    if (!construction->size(&source, &extent, error) ||
        !check_extent(extent, applied->most_cells, error) ||
        !grid_resize(&puzzle->spec.grid, extent.width, extent.height, error) ||
        !keys_printf(&puzzle->spec.keys, error, "game", "%s", construction->to->name))
        return false;
    Canvas canvas = {.spec = &puzzle->spec, .gadgets = gadgets};
    construction->build(&source, &canvas);
    if (canvas.error.code != HP_OK)
        return fail(error, canvas.error.code, "%s", canvas.error.message);
    return puzzle_open(puzzle, construction->to, error);
}

static Decision replace(Witness *witness, Witness next, const Problem *problem,
                        const Instance *instance, char *reason) {
    rows_free(witness);
    *witness = next;
    return witness->failed ? UNDECIDED : problem->check(instance, witness, reason);
}

Decision applied_chain_forward(const AppliedChain *applied, Witness *witness, char *reason) {
    Decision valid = DECIDED_YES;
    for (size_t i = 0; valid == DECIDED_YES && i < applied->chain.link_count; i++) {
        const ProblemReduction *link = applied->chain.links[i];
        Witness next = {.memory = applied->memory};
        link->forward(&applied->instances[i], witness, &next);
        valid = replace(witness, next, link->to, &applied->instances[i + 1], reason);
    }
    return valid;
}

Decision applied_chain_back(const AppliedChain *applied, Witness *witness, char *reason) {
    Decision valid = DECIDED_YES;
    for (size_t i = applied->chain.link_count; valid == DECIDED_YES && i-- > 0;) {
        const ProblemReduction *link = applied->chain.links[i];
        Witness next = {.memory = applied->memory};
        link->back(&applied->instances[i], witness, &next);
        valid = replace(witness, next, link->from, &applied->instances[i], reason);
    }
    return valid;
}

Decision applied_chain_embed(const AppliedChain *applied, const Puzzle *puzzle, Witness *witness,
                             MoveList *moves, hp_verdict *verdict) {
    const BuildInput source = source_of(applied);
    *verdict = (hp_verdict){0};
    const Decision valid = applied_chain_forward(applied, witness, verdict->reason);
    if (valid != DECIDED_YES)
        return valid;
    if (!source.construction->embed(&source, witness, moves) ||
        !verify_moves(puzzle->setup, moves, applied->memory, verdict, NULL))
        return UNDECIDED;
    return decision_of(verdict->goal_met);
}

Decision applied_chain_lift(const AppliedChain *applied, const Puzzle *puzzle,
                            const MoveList *moves, Witness *witness, char *reason) {
    const BuildInput source = source_of(applied);
    Witness lifted = {.memory = applied->memory};
    Referee referee;
    if (referee_open(&referee, puzzle->setup, applied->memory))
        source.construction->lift(&source, &referee, moves, &lifted);
    else
        lifted.failed = true;
    referee_close(&referee);
    const Decision valid =
        replace(witness, lifted, source.construction->from, source.instance, reason);
    return valid == DECIDED_YES ? applied_chain_back(applied, witness, reason) : valid;
}
