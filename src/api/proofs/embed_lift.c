// The public calls that turn a witness into moves, and moves into a witness. The work is done in
// reductions/embed_lift.c.
#include "reductions/embed_lift.h"

#include <string.h>

#include "api/solve.h"

bool hp_embed_ex(const hp_puzzle *puzzle, const hp_cursor *witness, const hp_budget *budget,
                 hp_embed_result *embedding, hp_error *error) {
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

bool hp_embed(const hp_puzzle *puzzle, const char *witness, const hp_budget *budget,
              hp_result *result, hp_error *error) {
    static const hp_budget DEFAULT_BUDGET = {0};
    *result = (hp_result){0};
    hp_cursor text;
    if (witness && !hp_cursor_open(&text, witness, strlen(witness), error))
        return false;
    hp_embed_result embedding;
    if (!hp_embed_ex(puzzle, witness ? &text : NULL, budget ? budget : &DEFAULT_BUDGET, &embedding,
                     error))
        return false;
    *result = embedding.result;
    // An hp_result has no place for a reason, so a refusal that no status expresses is an error.
    if (embedding.refused && result->status != HP_UNSOLVABLE)
        return fail_input(error, 0, "%s", embedding.reason);
    return true;
}

bool hp_lift_ex(const hp_puzzle *puzzle, const hp_moves *moves, bool as_json,
                hp_lift_result *lifting, hp_error *error) {
    *lifting = (hp_lift_result){0};
    return check_moves_belong(puzzle, moves, error) &&
           lift_moves(&puzzle->puzzle, &moves->list, as_json, lifting, error);
}

char *hp_lift(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error) {
    hp_lift_result lifting;
    const hp_moves none = {.rules = puzzle->puzzle.setup->rules};
    if (hp_lift_ex(puzzle, moves ? moves : &none, true, &lifting, error) && !lifting.witness)
        fail_input(error, 0, "%s", lifting.reason);
    memory_free(lifting.meaning);
    return lifting.witness;
}
