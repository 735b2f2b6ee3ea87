#include "certificate/certificate.h"

#include <inttypes.h>
#include <string.h>

#include "certificate/position_table.h"
#include "sat/sat.h"
#include "solve/reasons.h"
#include "solve/solve.h"

// Adds the verdict, and gives the least value that a line must have to refute it.
static bool write_verdict(const Setup *setup, const MoveList *best, Text *text, Value *wanted,
                          hp_error *error) {
    const GoalKind goal = setup->goal.kind;
    if (!best) {
        *wanted = goal == GOAL_SCORE || goal == GOAL_TURNS ? setup->goal.target : ANY_VALUE;
        text_add(text, "verdict: unsolvable\n");
        return true;
    }
    hp_verdict verdict;
    if (!verify_moves(setup, best, NULL, &verdict, error))
        return false;
    if (!verdict.goal_met || setup->thresholds.stop_at != TOP_VALUE)
        return fail_input(error, 0, "this line cannot be optimal: %s",
                          verdict.goal_met ? "the goal has no optimum" : verdict.reason);
    const int64_t result = goal_counts_score(goal) ? verdict.score : (int64_t)best->count;
    *wanted = (goal_counts_score(goal) ? result : -result) + 1;
    text_printf(text, "verdict: optimal %" PRId64 "\nline:%s", result, best->count > 0 ? " " : "");
    rules_write_line(setup->rules, best, text);
    text_add(text, "\n");
    return true;
}

// This and the next function decide whether some line refutes the verdict.
static Decision write_table(const Setup *setup, Value wanted, Meter *meter, Text *text,
                            hp_certificate *certificate) {
    PositionTable table = {0};
    const Decision decision = position_table_search(&table, setup, wanted, meter);
    certificate->kind = "table";
    certificate->steps = table.count;
    certificate->search_seconds = run_elapsed(meter->run);
    text_add(text, "table:\n");
    if (decision == DECIDED_NO)
        position_table_write(&table, setup->rules, text);
    position_table_free(&table);
    return decision;
}

static Decision write_refutation(const Setup *setup, Meter *meter, Text *text,
                                 hp_certificate *certificate) {
    Cnf cnf = {.memory = meter->run->memory};
    setup->game->certifier.write_formula(setup, NULL, meter, &cnf, NULL);
    text_add(text, "drat:\n");
    const size_t start = text->length;
    const Decision decision = sat_refute(&cnf, meter, text);
    cnf_free(&cnf);
    // CaDiCaL may leave out the empty clause, and other checkers expect it.
    text_add(text, "0\n");
    certificate->kind = "drat";
    certificate->search_seconds = run_elapsed(meter->run);
    for (size_t i = start; !text->failed && i < text->length; i++)
        certificate->steps += text->bytes[i] == '\n';
    return decision;
}

bool certify(const Setup *setup, const MoveList *best, int64_t number, const Budget *budget,
             hp_certificate *certificate, hp_error *error) {
    const bool has_formula = setup->game->certifier.write_formula != NULL;
    if (!setup_check_playable(setup, error))
        return false;
    if (setup->is_level) {
        set_message(certificate->reason, "the checker does not know the rules of levels");
        return true;
    }
    if (has_formula && !sat_can_refute()) {
        set_message(certificate->reason, "this build has no CaDiCaL, which writes the proof");
        return true;
    }
    Attempt attempt;
    attempt_begin(&attempt, NULL, budget);
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, &attempt.budget);
    Meter meter = {.run = &budgeted.run};
    Text text = {.memory = &budgeted.memory};
    text_printf(&text, "hardplay-certificate: 1\npuzzle: %" PRId64 "\n", number);
    Value wanted = 0;
    bool succeeded = write_verdict(setup, best, &text, &wanted, error);
    const Decision is_refuted = !succeeded ? UNDECIDED
                                : has_formula
                                    ? write_refutation(setup, &meter, &text, certificate)
                                    : write_table(setup, wanted, &meter, &text, certificate);
    text_add(&text, "end\n");
    meter_flush(&meter);
    SolveResult spent = budgeted_run_spent(&budgeted);
    // A search that ends undecided while its run goes on has lacked memory.
    spent.met_memory_limit |= !run_stopped(&budgeted.run);
    certificate->seconds = spent.seconds;
    certificate->nodes = spent.nodes;
    if (is_refuted == DECIDED_YES) {
        succeeded = fail(error, HP_INTERNAL, "the verdict is false: a plain search has found %s",
                         best ? "a better line" : "a win");
    } else if (is_refuted == DECIDED_NO && !text.failed) {
        certificate->text = memory_alloc(NULL, text.length + 1, 1);
        if (certificate->text)
            memcpy(certificate->text, text.bytes, text.length);
        succeeded = certificate->text || fail_memory(error, NULL);
    } else {
        set_message(certificate->reason, "%s", attempt_what_ended(&attempt, &spent));
    }
    text_free(&text);
    return succeeded &&
           (!atomic_load(&budgeted.memory.system_failed) || fail_memory(error, &budgeted.memory));
}
