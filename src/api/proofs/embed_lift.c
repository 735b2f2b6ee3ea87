// The public calls that turn a witness into moves, and moves into a witness. The work is done in
// reductions/embed_lift.c.
#include "reductions/embed_lift.h"

#include <string.h>

#include "api/options.h"
#include "api/proofs/explain.h"
#include "api/solve.h"
#include "problems/witness_text.h"

// ---- Embedding

static bool find_moves(const hp_puzzle *puzzle, const hp_cursor *witness, const hp_budget *budget,
                       hp_embedding *embedding, hp_error *error) {
    PublicCall call = {puzzle, budget};
    const Budget inner = inner_budget(&call);
    const Lines lines = witness ? lines_at(*witness) : (Lines){0};
    SolveResult result;
    const bool succeeded =
        embed_witness(&puzzle->puzzle, witness ? &lines : NULL, &inner, &result, embedding, error);
    hp_moves *moves = succeeded ? moves_handle_new(puzzle->puzzle.setup->game, error) : NULL;
    if (!moves) {
        moves_free(&result.moves);
        return false;
    }
    embedding->result = public_result(puzzle, &result, moves);
    if (!embedding->result.moves)
        hp_moves_free(moves);
    return true;
}

// Finds the moves that a witness stands for although it is wrong. There are none if it cannot be
// played at all, as when it names a vertex that does not exist.
static bool attempt_witness(const Proof *proof, hp_cursor text, MoveList *moves, hp_error *error) {
    assert(!proof->is_declared && "such a puzzle has no source, so nothing is embedded in it");
    const AppliedChain *applied = &proof->provenance.applied;
    Witness wrong = {0};
    bool is_given = false;
    const bool succeeded =
        witness_read_for(applied->chain.from, &applied->instances[0], lines_at(text), &wrong,
                         &is_given, NULL, error) &&
        (!is_given || proof_attempt(proof, &wrong, moves, &(hp_verdict){0}, error));
    rows_free(&wrong);
    return succeeded;
}

// Fills in what is played, and its narration.
static bool explain_embedding(const hp_puzzle *puzzle, const hp_cursor *witness,
                              hp_embedding *embedding, hp_error *error) {
    const hp_moves *win = embedding->result.moves;
    if (!win && !(embedding->refused && witness && embedding->unreadable.code == HP_OK))
        return true;
    Proof proof;
    hp_moves *played = proof_require(&proof, &puzzle->puzzle, error)
                           ? moves_handle_new(puzzle->puzzle.setup->game, error)
                           : NULL;
    bool succeeded =
        played && (win ? moves_copy(&played->list, &win->list) || fail_memory(error, NULL)
                       : attempt_witness(&proof, *witness, &played->list, error));
    if (succeeded && (win || played->list.count > 0)) {
        embedding->played = played;
        embedding->narration =
            narration_new(&proof, &played->list, win ? NULL : embedding->reason, error);
        succeeded = embedding->narration != NULL;
    } else {
        hp_moves_free(played);
    }
    proof_close(&proof);
    return succeeded;
}

hp_embedding *hp_embed_witness(const hp_puzzle *puzzle, const hp_cursor *witness,
                               const hp_budget *budget, const hp_setting *options,
                               size_t option_count, hp_error *error) {
    Keys keys;
    bool explains = false;
    const bool is_understood = read_call_options(options, option_count, "explain", &keys, error) &&
                               read_switch(&keys, "explain", &explains, error);
    keys_free(&keys);
    hp_embedding *embedding = is_understood ? new_result(sizeof *embedding, error) : NULL;
    if (embedding && find_moves(puzzle, witness, budget, embedding, error) &&
        (!explains || explain_embedding(puzzle, witness, embedding, error)))
        return embedding;
    hp_embedding_free(embedding);
    return NULL;
}

void hp_embedding_free(hp_embedding *embedding) {
    if (!embedding)
        return;
    hp_moves_free(embedding->result.moves);
    hp_moves_free(embedding->played);
    hp_narration_free(embedding->narration);
    memory_free(embedding);
}

bool hp_embed(const hp_puzzle *puzzle, const char *witness, const hp_budget *budget,
              hp_result *result, hp_error *error) {
    *result = (hp_result){0};
    hp_cursor text;
    if (witness && !hp_cursor_open(&text, witness, strlen(witness), error))
        return false;
    hp_embedding embedding;
    if (!find_moves(puzzle, witness ? &text : NULL, budget, &embedding, error))
        return false;
    *result = embedding.result;
    // An hp_result has no place for a reason, so a refusal that no status expresses is an error.
    return !embedding.refused || result->status == HP_UNSOLVABLE ||
           fail_input(error, embedding.unreadable.line, "%s", embedding.reason);
}

// ---- Lifting

hp_lifting *hp_lift_moves(const hp_puzzle *puzzle, const hp_moves *moves, const hp_setting *options,
                          size_t option_count, hp_error *error) {
    Keys keys;
    int as_json = false;
    const bool is_understood = read_call_options(options, option_count, "format", &keys, error) &&
                               keys_read_choice(&keys, "format", "text, json", &as_json, error) &&
                               check_moves_belong(puzzle, moves, error);
    keys_free(&keys);
    hp_lifting *lifting = is_understood ? new_result(sizeof *lifting, error) : NULL;
    if (lifting &&
        lift_moves(&puzzle->puzzle, moves ? &moves->list : &(MoveList){0}, as_json, lifting, error))
        return lifting;
    hp_lifting_free(lifting);
    return NULL;
}

void hp_lifting_free(hp_lifting *lifting) {
    if (!lifting)
        return;
    memory_free(lifting->witness);
    memory_free(lifting->meaning);
    memory_free(lifting);
}

char *hp_lift(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error) {
    hp_lifting *lifting = hp_lift_moves(puzzle, moves, &(hp_setting){"format", "json"}, 1, error);
    if (!lifting)
        return NULL;
    char *witness = lifting->witness;
    if (!witness)
        fail_input(error, 0, "%s", lifting->reason);
    lifting->witness = NULL;
    hp_lifting_free(lifting);
    return witness;
}
