#include "reductions/explain/proof.h"

#include "problems/wording/wording.h"
#include "solve/solve.h"

static bool read_proof(Proof *proof, const Puzzle *puzzle, Memory *memory, hp_error *error) {
    *proof = (Proof){.puzzle = puzzle, .gadgets = gadgets_new(memory)};
    proof->exists = provenance_read(&proof->provenance, puzzle, &proof->gadgets, NULL, error);
    if (!proof->exists)
        gadgets_free(&proof->gadgets);
    return proof->exists;
}

bool proof_open(Proof *proof, const Puzzle *puzzle, Memory *memory, hp_error *error) {
    hp_error failure = {0};
    return read_proof(proof, puzzle, memory, &failure) || failure.code == HP_BAD_INPUT ||
           fail(error, failure.code, "%s", failure.message);
}

bool proof_require(Proof *proof, const Puzzle *puzzle, hp_error *error) {
    return read_proof(proof, puzzle, NULL, error);
}

void proof_close(Proof *proof) {
    provenance_free(&proof->provenance);
    gadgets_free(&proof->gadgets);
}

const Problem *proof_problem_at(const Proof *proof, size_t index) {
    const Chain *chain = &proof->provenance.applied.chain;
    assert(proof->exists && index <= chain->reduction_count);
    return index == 0 ? chain->from : chain->reductions[index - 1]->to;
}

const char *proof_idea_at(const Proof *proof, size_t index) {
    if (proof_instance_is_unchanged(proof, index))
        return "No clause has more than three literals, so the formula stays as it is.";
    return index > 0 ? proof->provenance.applied.chain.reductions[index - 1]->idea : NULL;
}

void proof_write_instance(const Proof *proof, size_t index, Text *text) {
    const AppliedChain *applied = &proof->provenance.applied;
    proof_problem_at(proof, index)
        ->wording->write_instance(&applied->instances[index], &applied->names[index], text);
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
    const BuildInput input = applied_chain_build_input(applied);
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
                        const hp_verdict *verdict, Text *text) {
    if (verdict->goal_met) {
        write_win(proof, moves, text);
        return;
    }
    if (verdict->valid && !verdict->finished)
        return;
    if (verdict->valid)
        text_printf(text, "The play is stuck: no move is left, and %s.", verdict->reason);
    else
        text_printf(text, "The play is stuck: move %zu is illegal, as %s.", verdict->move,
                    verdict->reason);
    if (narrator->false_clause.text[0])
        text_printf(text, " The moves have made %s false.", narrator->false_clause.text);
    // A flawed board may stop the play for a reason of its own.
    if (!narrator->has_other_rules && !proof_construction(proof)->flaw)
        text_printf(text, " %s", proof_construction(proof)->teaching->obstacle);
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
