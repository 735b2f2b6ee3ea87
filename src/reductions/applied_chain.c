#include "reductions/applied_chain.h"

#include <inttypes.h>

#include "base/numeric.h"

Passage passage_new(const Chain *chain, const Keys *options, Memory *memory) {
    Passage passage = {
        .chain = *chain, .options = options, .memory = memory, .most_cells = MOST_CELLS};
    for (size_t i = 0; i < COUNT_OF(passage.instances); i++)
        passage.instances[i] = instance_new(memory);
    return passage;
}

void passage_free(Passage *passage) {
    for (size_t i = 0; i < COUNT_OF(passage->instances); i++)
        instance_free(&passage->instances[i]);
}

bool passage_follow_links(Passage *passage, hp_error *error) {
    for (size_t i = 0; i < passage->chain.link_count; i++) {
        Instance *next = &passage->instances[i + 1];
        if (!passage->chain.links[i]->map(&passage->instances[i], next, error))
            return false;
        if (next->rows.failed)
            return fail_memory(error, passage->memory);
    }
    return true;
}

static Source source_of(const Passage *passage) {
    return (Source){passage->chain.construction, passage_last_instance(passage), passage->options,
                    passage->memory};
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

bool passage_build(const Passage *passage, Puzzle *puzzle, Gadgets *gadgets, hp_error *error) {
    const Construction *construction = passage->chain.construction;
    const Source source = source_of(passage);
    Extent extent;
    if (!construction->size(&source, &extent, error) ||
        !check_extent(extent, passage->most_cells, error) ||
        !grid_resize(&puzzle->sheet.grid, extent.width, extent.height, error) ||
        !keys_printf(&puzzle->sheet.keys, error, "game", "%s", construction->to->name))
        return false;
    Canvas canvas = {.sheet = &puzzle->sheet, .gadgets = gadgets};
    construction->build(&source, &canvas);
    if (canvas.error.code != HP_OK)
        return fail(error, canvas.error.code, "%s", canvas.error.message);
    return puzzle_open_as(puzzle, construction->to, error);
}

static Decision replace(Witness *witness, Witness next, const Problem *problem,
                        const Instance *instance, char *reason) {
    rows_free(witness);
    *witness = next;
    return witness->failed ? UNDECIDED : problem->check(instance, witness, reason);
}

Decision passage_forward(const Passage *passage, Witness *witness, char *reason) {
    Decision valid = DECIDED_YES;
    for (size_t i = 0; valid == DECIDED_YES && i < passage->chain.link_count; i++) {
        const Link *link = passage->chain.links[i];
        Witness next = {.memory = passage->memory};
        link->forward(&passage->instances[i], witness, &next);
        valid = replace(witness, next, link->to, &passage->instances[i + 1], reason);
    }
    return valid;
}

Decision passage_back(const Passage *passage, Witness *witness, char *reason) {
    Decision valid = DECIDED_YES;
    for (size_t i = passage->chain.link_count; valid == DECIDED_YES && i-- > 0;) {
        const Link *link = passage->chain.links[i];
        Witness next = {.memory = passage->memory};
        link->back(&passage->instances[i], witness, &next);
        valid = replace(witness, next, link->from, &passage->instances[i], reason);
    }
    return valid;
}

Decision passage_embed(const Passage *passage, const Puzzle *puzzle, Witness *witness,
                       MoveList *moves, hp_verdict *verdict) {
    const Source source = source_of(passage);
    *verdict = (hp_verdict){0};
    const Decision valid = passage_forward(passage, witness, verdict->reason);
    if (valid != DECIDED_YES)
        return valid;
    if (!source.construction->embed(&source, witness, moves) ||
        !puzzle_verify(puzzle, moves, passage->memory, verdict, NULL))
        return UNDECIDED;
    return decision_of(verdict->goal_met);
}

Decision passage_lift(const Passage *passage, const Puzzle *puzzle, const MoveList *moves,
                      Witness *witness, char *reason) {
    const Source source = source_of(passage);
    Witness lifted = {.memory = passage->memory};
    Referee referee;
    if (referee_open(&referee, puzzle->game->rules, puzzle->setup, passage->memory))
        source.construction->lift(&source, &referee, moves, &lifted);
    else
        lifted.failed = true;
    referee_close(&referee);
    const Decision valid =
        replace(witness, lifted, source.construction->from, source.instance, reason);
    return valid == DECIDED_YES ? passage_back(passage, witness, reason) : valid;
}
