#include "certificate/dimacs_export.h"

#include "game/referee.h"

static void write_dimacs(const Setup *setup, const Cnf *cnf, const MoveList *variables,
                         Text *text) {
    text_printf(text, "c This puzzle of %s has one model for each solution.\n", setup->game->title);
    text_add(text, "c The next lines each give a variable, and the move that it stands for.\n");
    for (size_t i = 0; i < variables->count; i++) {
        text_printf(text, "c %zu ", i + 1);
        setup->rules->write_move(moves_get(variables, i), text);
        text_add(text, "\n");
    }
    text_printf(text, "p cnf %d %zu\n", cnf->variables, cnf->clauses);
    for (size_t i = 0; i < cnf->count; i++)
        text_printf(text, cnf->literals[i] ? "%d " : "%d\n", cnf->literals[i]);
}

static bool play_solution(Referee *referee, const MoveList *moves, hp_error *error) {
    const hp_verdict verdict = referee_replay(referee, moves, NULL);
    return verdict.goal_met ||
           fail_input(error, 0, "the moves to exclude are no solution: %s", verdict.reason);
}

bool export_dimacs(const Setup *setup, const MoveList *excluded, const Budget *budget, Text *text,
                   hp_error *error) {
    if (!setup->game->certifier.write_formula)
        return fail_input(error, setup->line, "a puzzle of %s cannot be written as a formula",
                          setup->game->title);
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    Memory *memory = &budgeted.memory;
    Cnf cnf = {.memory = memory};
    MoveList variables = {.memory = memory};
    Referee referee;
    bool succeeded = (referee_open(&referee, setup, memory) || fail_memory(error, memory)) &&
                     (!excluded || play_solution(&referee, excluded, error));
    if (succeeded)
        setup->game->certifier.write_formula(setup, excluded ? referee.position : NULL,
                                             &(Meter){.run = &budgeted.run}, &cnf, &variables);
    if (succeeded && cnf.failed)
        succeeded =
            fail(error, HP_OVER_BUDGET, "the formula needs more than the option '%s' allows",
                 run_stopped(&budgeted.run) ? "time" : "memory");
    if (succeeded)
        write_dimacs(setup, &cnf, &variables, text);
    referee_close(&referee);
    moves_free(&variables);
    cnf_free(&cnf);
    return succeeded;
}
