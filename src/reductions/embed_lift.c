#include "reductions/embed_lift.h"

#include <assert.h>

#include "base/limits.h"
#include "problems/witness_text.h"
#include "problems/wording/wording.h"
#include "reductions/provenance.h"
#include "solve/solve.h"

// Returns true if the puzzle is known to have the same answer as its source.
static bool is_equivalent_to_source(const Provenance *provenance) {
    return !provenance->applied.chain.construction->flaw && !provenance->rules_changed;
}

// Reports an invalid conversion. It returns false, with an error, if the library is at fault.
// Otherwise it writes the reason and returns true.
static bool report_invalid(const Provenance *provenance, const char *what, const char *detail,
                           char *reason, hp_error *error) {
    if (is_equivalent_to_source(provenance))
        return fail(error, HP_INTERNAL, "%s: %s", what, detail);
    const char *cause = provenance->applied.chain.construction->flaw
                            ? "the construction as published allows"
                            : "the puzzle's keys were changed";
    set_message(reason, "%s, as %s: %s", what, cause, detail);
    return true;
}

// ---- Embedding

// Turns a valid witness of the source into the result's moves.
static bool convert_witness(const Provenance *provenance, const Puzzle *puzzle, Witness *witness,
                            SolveResult *result, hp_embedding *embedding, hp_error *error) {
    assert(!embedding->refused && result->status == HP_UNKNOWN);
    hp_verdict verdict;
    const Conversion conversion =
        applied_chain_embed(&provenance->applied, puzzle, witness, &result->moves, &verdict);
    if (conversion == CONVERSION_OUT_OF_MEMORY)
        return fail_memory(error, NULL);
    if (conversion == CONVERSION_STOPPED)
        return fail(error, HP_OVER_BUDGET,
                    "the budget ended before the witness's %zu moves were replayed",
                    result->moves.count);
    result->score = verdict.score;
    if (conversion == CONVERSION_VALID) {
        result->status = HP_SOLVED;
        return true;
    }
    embedding->refused = true;
    return report_invalid(provenance, "the witness's moves do not win", verdict.reason,
                          embedding->reason, error);
}

// Solves the source, and refuses a no-instance.
static bool search_for_witness(const Provenance *provenance, const BudgetedRun *budgeted,
                               Witness *witness, bool *found, SolveResult *result,
                               hp_embedding *embedding, hp_error *error) {
    const Problem *problem = provenance->applied.chain.from;
    // Replaying the moves takes about as long as building the board has, so that time is kept back.
    Budget budget = budgeted_run_left(budgeted);
    budget.seconds = seconds_left(budget.seconds, run_elapsed(&budgeted->run));
    Decision decision = UNDECIDED;
    if (!problem_decide(problem, &provenance->applied.instances[0], &budget, witness, &decision,
                        result, error))
        return false;
    if (decision == UNDECIDED)
        return fail(error, HP_OVER_BUDGET,
                    "the budget ended before the source, an instance of %s, was decided",
                    problem->name);
    *found = decision == DECIDED_YES;
    if (decision == DECIDED_NO) {
        embedding->refused = true;
        set_message(embedding->reason,
                    "the source is a no-instance of %s: its answer is no, so there is no solution "
                    "to turn into moves",
                    problem->name);
        if (is_equivalent_to_source(provenance))
            result->status = HP_UNSOLVABLE;
    }
    return true;
}

// Reads the user's witness, and refuses it unless it is valid.
static bool read_witness(const Provenance *provenance, Lines text, Witness *witness, bool *found,
                         hp_embedding *embedding, hp_error *error) {
    const Problem *problem = provenance->applied.chain.from;
    bool is_given = false;
    char detail[HP_MESSAGE_SIZE] = "the file says that there is none";
    if (!witness_read_for(problem, &provenance->applied.instances[0], text, witness, &is_given,
                          detail, error))
        return false;
    const Decision valid =
        is_given ? problem->check(&provenance->applied.instances[0], witness, detail) : DECIDED_NO;
    if (valid == UNDECIDED)
        return fail_memory(error, NULL);
    *found = valid == DECIDED_YES;
    if (!*found) {
        embedding->refused = true;
        set_message(embedding->reason, "this is no witness: %s", detail);
    }
    return true;
}

// The error is HP_OVER_BUDGET if the budget ends first, and then says in which phase.
static bool embed_within(const Puzzle *puzzle, const Lines *witness_text, BudgetedRun *budgeted,
                         SolveResult *result, hp_embedding *embedding, hp_error *error) {
    Meter meter = {.run = &budgeted->run};
    Provenance provenance;
    Witness witness = {0};
    bool found = false;
    bool succeeded = provenance_read(&provenance, puzzle, NULL, &meter, error);
    if (succeeded && witness_text) {
        succeeded = read_witness(&provenance, *witness_text, &witness, &found, embedding, error);
        if (!succeeded && error->code == HP_BAD_INPUT) {
            embedding->unreadable = *error;
            set_message(embedding->reason, "%s", error->message);
            succeeded = embedding->refused = true;
        }
    } else if (succeeded) {
        succeeded =
            search_for_witness(&provenance, budgeted, &witness, &found, result, embedding, error);
    }
    if (succeeded && found)
        succeeded = convert_witness(&provenance, puzzle, &witness, result, embedding, error);
    provenance_free(&provenance);
    rows_free(&witness);
    return succeeded;
}

bool embed_witness(const Puzzle *puzzle, const Lines *witness_text, const Budget *budget,
                   SolveResult *result, hp_embedding *embedding, hp_error *error) {
    *result = (SolveResult){0};
    *embedding = (hp_embedding){0};
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    hp_error failure = {0};
    const bool succeeded =
        embed_within(puzzle, witness_text, &budgeted, result, embedding, &failure) ||
        failure.code == HP_OVER_BUDGET;
    if (!succeeded && error)
        *error = failure;
    if (failure.code == HP_OVER_BUDGET) {
        set_message(embedding->reason, "%s", failure.message);
        moves_free(&result->moves);
    }
    result->seconds = run_elapsed(&budgeted.run);
    assert(!embedding->refused || !status_has_moves(result->status));
    return succeeded;
}

// ---- Lifting

// Returns true if the verdict is that of a win. Otherwise it writes the reason.
static bool is_win(const hp_verdict *verdict, char *reason) {
    if (!verdict->valid)
        return reject(reason, "move %zu is illegal: %s", verdict->move, verdict->reason);
    if (!verdict->goal_met)
        return reject(reason, "the moves do not win: %s", verdict->reason);
    return true;
}

// If memory runs out, the witness and its meaning stay NULL.
static void write_witness(const AppliedChain *applied, const Witness *witness, bool as_json,
                          hp_lifting *lifting) {
    const Problem *problem = applied->chain.from;
    const NameSet *labels = &applied->instances[0].labels;
    Text meaning = {0};
    Text text = {0};
    problem->wording->write_witness(&(Names){.labels = labels}, witness, &meaning);
    lifting->meaning = text_take(&meaning);
    if (!lifting->meaning)
        return;
    if (labels->count == 0 || (problem->is_formula && as_json))
        witness_write(problem, witness, as_json, &text);
    else if (problem->is_formula)
        text_printf(&text, "%s\n", lifting->meaning);
    else
        witness_write_labels(labels, witness, as_json, &text);
    lifting->witness = text_take(&text);
    if (lifting->witness)
        return;
    memory_free(lifting->meaning);
    lifting->meaning = NULL;
}

// Replays the moves and, if they win, turns them into the text of a witness.
static bool convert_moves(const Provenance *provenance, const Puzzle *puzzle, const MoveList *moves,
                          bool as_json, hp_lifting *lifting, hp_error *error) {
    hp_verdict verdict;
    if (!verify_moves(puzzle->setup, moves, NULL, &verdict, error))
        return false;
    if (!is_win(&verdict, lifting->reason))
        return true;
    Witness witness = {0};
    char detail[HP_MESSAGE_SIZE] = "";
    const Conversion conversion =
        applied_chain_lift(&provenance->applied, puzzle, moves, &witness, detail);
    if (conversion == CONVERSION_VALID)
        write_witness(&provenance->applied, &witness, as_json, lifting);
    rows_free(&witness);
    if (conversion == CONVERSION_INVALID)
        return report_invalid(provenance, "the moves win but give no witness", detail,
                              lifting->reason, error);
    return lifting->witness || fail_memory(error, NULL);
}

bool lift_moves(const Puzzle *puzzle, const MoveList *moves, bool as_json, hp_lifting *lifting,
                hp_error *error) {
    *lifting = (hp_lifting){0};
    Provenance provenance;
    const bool succeeded = provenance_read(&provenance, puzzle, NULL, NULL, error) &&
                           convert_moves(&provenance, puzzle, moves, as_json, lifting, error);
    if (succeeded)
        lifting->problem = provenance.applied.chain.from->name;
    provenance_free(&provenance);
    assert(!succeeded || (lifting->witness != NULL) != (lifting->reason[0] != '\0'));
    return succeeded;
}
