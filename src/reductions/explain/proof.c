#include "reductions/explain/proof.h"

#include "problems/wording/wording.h"
#include "solve/solve.h"

static bool read_proof(Proof *proof, const Puzzle *puzzle, Memory *memory, hp_error *error) {
    *proof = (Proof){.puzzle = puzzle, .gadgets = gadgets_new(memory)};
    proof->is_declared = declares_gadgets(puzzle);
    proof->exists = proof->is_declared
                        ? declared_gadgets_read(&proof->declared, puzzle, &proof->gadgets, error)
                        : provenance_read(&proof->provenance, puzzle, &proof->gadgets, NULL, error);
    if (!proof->exists)
        gadgets_free(&proof->gadgets);
    return proof->exists;
}

bool proof_open(Proof *proof, const Puzzle *puzzle, Memory *memory, hp_error *error) {
    hp_error failure = {0};
    return read_proof(proof, puzzle, memory, &failure) ||
           (failure.code == HP_BAD_INPUT && !proof->is_declared) ||
           (failure.code == HP_BAD_INPUT ? fail_input(error, failure.line, "%s", failure.message)
                                         : fail(error, failure.code, "%s", failure.message));
}

bool proof_require(Proof *proof, const Puzzle *puzzle, hp_error *error) {
    return read_proof(proof, puzzle, NULL, error);
}

void proof_close(Proof *proof) {
    provenance_free(&proof->provenance);
    declared_gadgets_free(&proof->declared);
    gadgets_free(&proof->gadgets);
}

const char *proof_source_title(const Proof *proof) {
    if (!proof->exists)
        return NULL;
    return proof->is_declared ? proof->declared.problem : proof_problem_at(proof, 0)->title;
}

const Problem *proof_problem_at(const Proof *proof, size_t index) {
    const Chain *chain = &proof->provenance.applied.chain;
    assert(proof->exists && index < proof_instance_count(proof));
    return index == 0 ? chain->from : chain->reductions[index - 1]->to;
}

const char *proof_idea_at(const Proof *proof, size_t index) {
    if (proof_instance_is_unchanged(proof, index))
        return "No clause has more than three literals, so the formula stays as it is.";
    return index > 0 ? proof->provenance.applied.chain.reductions[index - 1]->idea : NULL;
}

void proof_write_instance(const Proof *proof, size_t index, bool as_lines, Text *text) {
    const AppliedChain *applied = &proof->provenance.applied;
    proof_problem_at(proof, index)
        ->wording->write_instance(&applied->instances[index], &applied->names[index], as_lines,
                                  text);
    if (text->fixed)
        text_mark_cut(text);
}

// Only sat to 3sat keeps the wording and may change nothing, and it adds variables otherwise.
bool proof_instance_is_unchanged(const Proof *proof, size_t index) {
    const Instance *instances = proof->provenance.applied.instances;
    return index > 0 && proof_problem_at(proof, index)->wording == &FORMULA_WORDING &&
           instances[index].element_count == instances[index - 1].element_count;
}

bool proof_open_narrator(const Proof *proof, Narrator *narrator) {
    assert(proof->exists);
    const AppliedChain *applied = &proof->provenance.applied;
    const BuildInput input = proof->is_declared
                                 ? (BuildInput){.construction = proof_construction(proof),
                                                .memory = proof->gadgets.memory}
                                 : applied_chain_build_input(applied);
    const bool is_open = narrator_open(narrator, &input, &proof->gadgets, proof->puzzle->setup);
    narrator->source = &applied->instances[0];
    narrator->source_names = &applied->names[0];
    narrator->has_other_rules = proof->provenance.rules_changed;
    return is_open;
}

static void write_win(const Proof *proof, const MoveList *moves, Text *text) {
    const AppliedChain *applied = &proof->provenance.applied;
    Witness witness = {0};
    char reason[HP_MESSAGE_SIZE] = "";
    const Conversion conversion =
        applied_chain_lift(applied, proof->puzzle, moves, &witness, reason);
    text->failed |= conversion == CONVERSION_OUT_OF_MEMORY;
    if (conversion == CONVERSION_VALID) {
        text_add(text, "The board is won, so the answer is yes. The moves spell out ");
        applied->chain.from->wording->write_witness(&applied->names[0], &witness, text);
        text_add(text, ".");
    } else {
        text_printf(text, "The board is won, but the moves spell out no solution: %s.", reason);
    }
    rows_free(&witness);
}

void proof_write_ending(const Proof *proof, const Narrator *narrator, const MoveList *moves,
                        const hp_verdict *verdict, const char *refusal, Text *text) {
    if (verdict->goal_met) {
        if (refusal)
            text_printf(text,
                        "The given answer is wrong (%s), but these moves do not follow all of it. ",
                        refusal);
        if (proof->is_declared)
            text_add(text, "The board is won.");
        else
            write_win(proof, moves, text);
        return;
    }
    if (verdict->valid && !verdict->finished && !refusal)
        return;
    text_add(text, "The play is stuck.");
    if (narrator->false_clause.text[0])
        text_printf(text, " The moves have made %s false.", narrator->false_clause.text);
    // A flawed board may stop the play for a reason of its own.
    if (!narrator->has_other_rules && !proof->is_declared && !proof_construction(proof)->flaw)
        text_printf(text, " %s", proof_construction(proof)->teaching->obstacle);
    if (!verdict->valid)
        text_printf(text, " Move %zu would be illegal: %s.", verdict->move, verdict->reason);
    else if (verdict->finished)
        text_printf(text, " No move is left, and %s.", verdict->reason);
    else
        text_printf(text, " The given answer offers no further move (%s).", refusal);
}

bool proof_find_witness(const Proof *proof, size_t index, Witness *witness) {
    enum { MOST_NODES = 100000 };
    const AppliedChain *applied = &proof->provenance.applied;
    Decision answer = UNDECIDED;
    if (!problem_decide(applied->chain.from, &applied->instances[0],
                        &(Budget){.nodes = MOST_NODES, .threads = 1}, witness, &answer,
                        &(SolveResult){0}, NULL))
        return false;
    for (size_t i = 0; answer == DECIDED_YES && i < index && !witness->failed; i++) {
        Witness of_target = {0};
        applied->chain.reductions[i]->forward(&applied->instances[i], witness, &of_target);
        rows_free(witness);
        *witness = of_target;
    }
    return answer == DECIDED_YES && !witness->failed;
}

bool cut_after_illegal_move(const Puzzle *puzzle, MoveList *moves, hp_verdict *verdict,
                            hp_error *error) {
    if (!verify_moves(puzzle->setup, moves, NULL, verdict, error))
        return false;
    if (!verdict->valid)
        moves_truncate(moves, verdict->move);
    return true;
}

bool proof_attempt(const Proof *proof, Witness *witness, MoveList *moves, hp_verdict *verdict,
                   hp_error *error) {
    assert(proof->exists && moves->count == 0);
    if (proof->gadgets.count > 0 &&
        !applied_chain_attempt(&proof->provenance.applied, witness, moves))
        return fail_memory(error, NULL);
    return cut_after_illegal_move(proof->puzzle, moves, verdict, error);
}
