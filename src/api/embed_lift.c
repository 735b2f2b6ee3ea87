// Carrying a witness to moves, and a win back to a witness.
#include <string.h>

#include "api/solve.h"
#include "base/clock.h"
#include "problems/witness_text.h"
#include "reductions/decide.h"
#include "reductions/provenance.h"

// A sound construction cannot fail, so if it does, that is our fault.
static bool explain_failure(const Provenance *origin, const char *what, const char *detail,
                            char *reason, hp_error *error) {
    const char *flaw = origin->applied.chain.construction->flaw;
    if (!flaw && !origin->rules_changed)
        return fail(error, HP_INTERNAL, "%s: %s", what, detail);
    reject(reason, "%s, as %s: %s", what,
           flaw ? "the construction as published allows" : "the puzzle's keys were changed",
           detail);
    return true;
}

// DECIDED_NO comes with a reason.
static bool obtain_witness(const Provenance *origin, const hp_cursor *given, const Budget *budget,
                           Witness *witness, Decision *found, SolveResult *answer, char *reason,
                           hp_error *error) {
    const Problem *problem = origin->applied.chain.from;
    const Instance *instance = &origin->applied.instances[0];
    if (!given) {
        reject(reason, "the source is a no-instance of %s", problem->name);
        if (!instance_decide(problem, instance, budget, witness, found, answer, error))
            return false;
        // The source's complete search settles the board only through a sound construction.
        if (*found == DECIDED_NO && !origin->applied.chain.construction->flaw &&
            !origin->rules_changed)
            answer->status = HP_UNSOLVABLE;
        return true;
    }
    bool is_there = false;
    char fault[HP_MESSAGE_SIZE] = "the file says that there is none";
    if (!witness_read(problem, lines_at(*given), witness, &is_there, error))
        return false;
    *found = is_there ? problem->check(instance, witness, fault) : DECIDED_NO;
    reject(reason, "this is no witness: %s", fault);
    return *found != UNDECIDED || fail_memory(error, NULL);
}

static bool embed(const Provenance *origin, const Puzzle *puzzle, Witness *witness,
                  SolveResult *answer, hp_embed_result *embedding, hp_error *error) {
    hp_verdict verdict;
    const Decision wins =
        applied_chain_embed(&origin->applied, puzzle, witness, &answer->moves, &verdict);
    if (wins == UNDECIDED)
        return fail_memory(error, NULL);
    answer->status = wins == DECIDED_YES ? HP_SOLVED : HP_UNKNOWN;
    answer->score = verdict.score;
    embedding->refused = wins == DECIDED_NO;
    return wins == DECIDED_YES || explain_failure(origin, "the witness's moves do not win",
                                                  verdict.reason, embedding->reason, error);
}

bool hp_embed_ex(const hp_puzzle *puzzle, const hp_cursor *witness, const hp_budget *budget,
                 hp_embed_result *embedding, hp_error *error) {
    const double started = clock_now();
    *embedding = (hp_embed_result){0};
    PublicCall caller = {puzzle, budget};
    Budget inner = inner_budget(&caller);
    Provenance origin;
    Witness numbers = {0};
    SolveResult answer = {0};
    Decision found = UNDECIDED;
    bool done = provenance_read(&origin, &puzzle->puzzle, NULL, error);
    // Rebuilding a large board takes a part of the time.
    const double rebuilding = clock_now() - started;
    inner.seconds = inner.seconds > rebuilding ? inner.seconds - rebuilding : inner.seconds / 1e6;
    if (done) {
        done = obtain_witness(&origin, witness, &inner, &numbers, &found, &answer,
                              embedding->reason, error);
        embedding->witness_at_fault = !done && witness;
    }
    embedding->refused = found == DECIDED_NO;
    done = done && (found != DECIDED_YES ||
                    embed(&origin, &puzzle->puzzle, &numbers, &answer, embedding, error));
    provenance_free(&origin);
    rows_free(&numbers);
    hp_moves *moves = done ? moves_handle_new(puzzle->puzzle.game, error) : NULL;
    if (!moves) {
        moves_free(&answer.moves);
        return false;
    }
    answer.seconds = clock_now() - started;
    embedding->result = public_result(puzzle, &answer, moves);
    if (!embedding->result.moves)
        hp_moves_free(moves);
    return true;
}

static bool lift(const Provenance *origin, const Puzzle *puzzle, const MoveList *moves,
                 bool as_json, hp_lift_result *lifting, hp_error *error) {
    hp_verdict verdict;
    if (!verify_moves(puzzle->setup, moves, NULL, &verdict, error))
        return false;
    if (!verdict.valid)
        return !reject(lifting->reason, "move %zu is illegal: %s", verdict.move, verdict.reason);
    if (!verdict.goal_met)
        return !reject(lifting->reason, "the moves do not win: %s", verdict.reason);
    Witness witness = {0};
    Text text = {0};
    const Decision valid =
        applied_chain_lift(&origin->applied, puzzle, moves, &witness, verdict.reason);
    if (valid == DECIDED_YES) {
        witness_write(origin->applied.chain.from, &witness, as_json, &text);
        lifting->witness = take_text(&text, error);
    }
    rows_free(&witness);
    if (valid == DECIDED_NO)
        return explain_failure(origin, "the moves win but give no witness", verdict.reason,
                               lifting->reason, error);
    return lifting->witness || fail_memory(error, NULL);
}

bool hp_lift_ex(const hp_puzzle *puzzle, const hp_moves *moves, bool as_json,
                hp_lift_result *lifting, hp_error *error) {
    *lifting = (hp_lift_result){0};
    if (!check_moves_belong(puzzle, moves, error))
        return false;
    Provenance origin;
    const bool done = provenance_read(&origin, &puzzle->puzzle, NULL, error) &&
                      lift(&origin, &puzzle->puzzle, &moves->list, as_json, lifting, error);
    lifting->problem = done ? origin.applied.chain.from->name : NULL;
    provenance_free(&origin);
    return done;
}

bool hp_embed(const hp_puzzle *puzzle, const char *witness, const hp_budget *budget,
              hp_result *result, hp_error *error) {
    hp_cursor text;
    hp_embed_result embedding = {0};
    const bool done = (!witness || hp_cursor_open(&text, witness, strlen(witness), error)) &&
                      hp_embed_ex(puzzle, witness ? &text : NULL, budget ? budget : &(hp_budget){0},
                                  &embedding, error);
    *result = embedding.result;
    return done && (!embedding.refused || result->status == HP_UNSOLVABLE ||
                    fail_input(error, 0, "%s", embedding.reason));
}

char *hp_lift(const hp_puzzle *puzzle, const hp_moves *moves, hp_error *error) {
    hp_lift_result lifting;
    const hp_moves none = {.rules = puzzle->puzzle.game->rules};
    if (hp_lift_ex(puzzle, moves ? moves : &none, true, &lifting, error) && !lifting.witness)
        fail_input(error, 0, "%s", lifting.reason);
    return lifting.witness;
}
