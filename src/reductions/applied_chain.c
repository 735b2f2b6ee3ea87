#include "reductions/applied_chain.h"

#include <assert.h>
#include <inttypes.h>

#include "base/numeric.h"

AppliedChain applied_chain_new(const Chain *chain, const Keys *options, Memory *memory) {
    AppliedChain applied = {
        .chain = *chain, .options = options, .memory = memory, .most_cells = MAX_CELLS};
    for (size_t i = 0; i < COUNT_OF(applied.instances); i++) {
        applied.instances[i] = instance_new(memory);
        applied.names[i] = names_new(memory);
    }
    return applied;
}

void applied_chain_free(AppliedChain *applied) {
    for (size_t i = 0; i < COUNT_OF(applied->instances); i++) {
        instance_free(&applied->instances[i]);
        names_free(&applied->names[i]);
    }
}

bool applied_chain_map_instances(AppliedChain *applied, hp_error *error) {
    for (size_t i = 0; i < applied->chain.reduction_count; i++) {
        Instance *target = &applied->instances[i + 1];
        assert(target->rows.number_count == 0 && "the instances are mapped once");
        if (!applied->chain.reductions[i]->map(&applied->instances[i], target, error))
            return false;
        if (target->rows.failed)
            return fail_memory(error, applied->memory);
    }
    return true;
}

bool applied_chain_name_parts(AppliedChain *applied, hp_error *error) {
    const bool is_formula = applied->chain.from->is_formula;
    Names *names = applied->names;
    names->labels = &applied->instances[0].labels;
    names->is_from_formula = is_formula;
    for (int64_t variable = 1; is_formula && variable <= applied->instances[0].element_count;
         variable++) {
        names_add_choice(names, (WitnessChoice){.part = variable}, variable);
        names_add_choice(names, (WitnessChoice){.part = -variable}, -variable);
    }
    for (size_t i = 0; i < applied->chain.reduction_count && !names_have_failed(names);
         i++, names++) {
        names[1].is_from_formula = is_formula;
        applied->chain.reductions[i]->name(&applied->instances[i], names, names + 1);
    }
    return !names_have_failed(names) || fail_memory(error, applied->memory);
}

BuildInput applied_chain_build_input(const AppliedChain *applied) {
    const Construction *construction = applied->chain.construction;
    assert(construction && construction->from == chain_last_problem(&applied->chain));
    return (BuildInput){.construction = construction,
                        .instance = applied_chain_last_instance(applied),
                        .names = &applied->names[applied->chain.reduction_count],
                        .options = applied->options,
                        .memory = applied->memory};
}

// Refuses a board of more than `most_cells` cells.
static bool check_extent(Extent extent, int32_t most_cells, hp_error *error) {
    assert(extent.width > 0 && extent.height > 0);
    const int64_t cells = saturating_multiply(extent.width, extent.height);
    if (cells <= most_cells)
        return true;
    if (cells == INT64_MAX)
        return fail_input(error, 0, "the board would have more than 2^63 cells; the limit is %d",
                          most_cells);
    return fail_input(error, 0,
                      "the board would have %" PRId64 " cells (%" PRId64 "x%" PRId64
                      "); the limit is %d",
                      cells, extent.width, extent.height, most_cells);
}

bool applied_chain_measure(const AppliedChain *applied, Extent *extent, bool *is_too_large,
                           hp_error *error) {
    const BuildInput input = applied_chain_build_input(applied);
    const bool is_accepted = input.construction->size(&input, extent, error);
    *is_too_large = is_accepted && !check_extent(*extent, applied->most_cells, error);
    return is_accepted && !*is_too_large;
}

bool applied_chain_build(const AppliedChain *applied, Puzzle *puzzle, Gadgets *gadgets,
                         hp_error *error) {
    assert(grid_area(&puzzle->spec.grid) == 0 && "the puzzle has no board yet");
    const BuildInput input = applied_chain_build_input(applied);
    const Construction *construction = input.construction;
    Extent extent;
    if (!applied_chain_measure(applied, &extent, &(bool){false}, error))
        return false;
    if (!spend_on_board(applied->meter, (size_t)(extent.width * extent.height), error) ||
        !grid_resize(&puzzle->spec.grid, extent.width, extent.height, error) ||
        !keys_printf(&puzzle->spec.keys, error, "game", "%s", construction->to->name))
        return false;
    Canvas canvas = {.spec = &puzzle->spec, .gadgets = gadgets, .meter = applied->meter};
    construction->build(&input, &canvas);
    if (canvas.error.code != HP_OK)
        return fail(error, canvas.error.code, "%s", canvas.error.message);
    return spend_on_board(applied->meter, grid_area(&puzzle->spec.grid), error) &&
           puzzle_open(puzzle, construction->to, error);
}

// Replaces the witness by `converted`, and checks that it is a witness of the instance.
static Conversion replace_and_check(Witness *witness, Witness converted, const Problem *problem,
                                    const Instance *instance, char *reason) {
    rows_free(witness);
    *witness = converted;
    if (witness->failed)
        return CONVERSION_OUT_OF_MEMORY;
    const Decision valid = problem->check(instance, witness, reason);
    if (valid == UNDECIDED)
        return CONVERSION_OUT_OF_MEMORY;
    return valid == DECIDED_YES ? CONVERSION_VALID : CONVERSION_INVALID;
}

Conversion applied_chain_forward(const AppliedChain *applied, Witness *witness, char *reason) {
    assert(!witness->failed);
    Conversion result = CONVERSION_VALID;
    for (size_t i = 0; result == CONVERSION_VALID && i < applied->chain.reduction_count; i++) {
        const ProblemReduction *reduction = applied->chain.reductions[i];
        Witness of_target = {.memory = applied->memory};
        reduction->forward(&applied->instances[i], witness, &of_target);
        result = replace_and_check(witness, of_target, reduction->to, &applied->instances[i + 1],
                                   reason);
    }
    return result;
}

Conversion applied_chain_back(const AppliedChain *applied, Witness *witness, char *reason) {
    assert(!witness->failed);
    Conversion result = CONVERSION_VALID;
    for (size_t i = applied->chain.reduction_count; result == CONVERSION_VALID && i-- > 0;) {
        const ProblemReduction *reduction = applied->chain.reductions[i];
        Witness of_source = {.memory = applied->memory};
        reduction->back(&applied->instances[i], witness, &of_source);
        result =
            replace_and_check(witness, of_source, reduction->from, &applied->instances[i], reason);
    }
    return result;
}

// Replays moves that should win. They have been found, so they get the extra time of a replay.
static Conversion check_moves(const AppliedChain *applied, Referee *referee, const MoveList *moves,
                              hp_verdict *verdict) {
    Meter meter = {.run = applied->meter ? applied->meter->run : NULL, .is_replaying = true};
    const LinePlay play = referee_play_line(referee, moves, NULL, meter.run ? &meter : NULL);
    if (line_was_stopped(&play))
        return CONVERSION_STOPPED;
    *verdict = referee_judge(referee, &play);
    return verdict->goal_met ? CONVERSION_VALID : CONVERSION_INVALID;
}

Conversion applied_chain_embed(const AppliedChain *applied, const Puzzle *puzzle, Witness *witness,
                               MoveList *moves, hp_verdict *verdict) {
    const BuildInput input = applied_chain_build_input(applied);
    assert(puzzle->setup->game == input.construction->to && moves->count == 0);
    *verdict = (hp_verdict){0};
    Conversion result = applied_chain_forward(applied, witness, verdict->reason);
    if (result != CONVERSION_VALID)
        return result;
    if (!input.construction->embed(&input, witness, moves))
        return CONVERSION_OUT_OF_MEMORY;
    Referee referee;
    result = referee_open(&referee, puzzle->setup, applied->memory)
                 ? check_moves(applied, &referee, moves, verdict)
                 : CONVERSION_OUT_OF_MEMORY;
    referee_close(&referee);
    return result;
}

bool applied_chain_attempt(const AppliedChain *applied, Witness *witness, MoveList *moves) {
    const BuildInput input = applied_chain_build_input(applied);
    Decision has_form = applied->chain.from->check_form(&applied->instances[0], witness, NULL);
    for (size_t i = 0; has_form == DECIDED_YES && i < applied->chain.reduction_count; i++) {
        const ProblemReduction *reduction = applied->chain.reductions[i];
        Witness of_target = {.memory = applied->memory};
        reduction->forward(&applied->instances[i], witness, &of_target);
        rows_free(witness);
        *witness = of_target;
        has_form = witness->failed
                       ? UNDECIDED
                       : reduction->to->check_form(&applied->instances[i + 1], witness, NULL);
    }
    return has_form == DECIDED_YES ? input.construction->embed(&input, witness, moves)
                                   : has_form == DECIDED_NO;
}

Conversion applied_chain_lift(const AppliedChain *applied, const Puzzle *puzzle,
                              const MoveList *moves, Witness *witness, char *reason) {
    const BuildInput input = applied_chain_build_input(applied);
    assert(puzzle->setup->game == input.construction->to);
    Witness lifted = {.memory = applied->memory};
    Referee referee;
    if (referee_open(&referee, puzzle->setup, applied->memory))
        input.construction->lift(&input, &referee, moves, &lifted);
    else
        lifted.failed = true;
    referee_close(&referee);
    const Conversion result =
        replace_and_check(witness, lifted, input.construction->from, input.instance, reason);
    return result == CONVERSION_VALID ? applied_chain_back(applied, witness, reason) : result;
}
