#include "games/hidato/grade/clue_tester.h"

#include <stdlib.h>
#include <string.h>

#include "solve/solve.h"

static int compare_numbers(const void *a, const void *b) {
    return ((const HidatoClue *)a)->number - ((const HidatoClue *)b)->number;
}

bool clue_tester_open(ClueTester *tester, const HidatoSetup *setup, BudgetedRun *budgeted) {
    const size_t area = grid_area(setup->base.grid);
    *tester = (ClueTester){.setup = *setup, .budgeted = budgeted};
    tester->setup.clues = memory_alloc(&budgeted->memory, area, sizeof(int32_t));
    tester->given = memory_alloc(&budgeted->memory, (size_t)setup->last, sizeof(HidatoClue));
    if (!tester->setup.clues || !tester->given)
        return false;
    memcpy(tester->setup.clues, setup->clues, area * sizeof(int32_t));
    for (int32_t index = 0; (size_t)index < area; index++)
        if (setup->clues[index] > HIDATO_EMPTY)
            tester->given[tester->given_count++] = (HidatoClue){setup->clues[index], index};
    qsort(tester->given, tester->given_count, sizeof(HidatoClue), compare_numbers);
    return true;
}

void clue_tester_close(ClueTester *tester) {
    memory_free(tester->setup.clues);
    memory_free(tester->given);
    memory_free(tester->solutions);
}

static bool keep_solution(void *context, const MoveList *line) {
    ClueTester *tester = context;
    assert(line->count == (size_t)tester->setup.last);
    const size_t first = tester->solution_count * line->count;
    if (!memory_reserve(&tester->budgeted->memory, &tester->solutions, &tester->capacity,
                        first + line->count, sizeof(int32_t))) {
        run_stop(&tester->budgeted->run);
        return false;
    }
    for (size_t i = 0; i < line->count; i++)
        tester->solutions[first + i] = hidato_index(&tester->setup, moves_get(line, i).cells[0]);
    return ++tester->solution_count < tester->limit;
}

static bool has_budget_ended(void *context, const SolveResult *so_far) {
    (void)so_far;
    ClueTester *tester = context;
    return !meter_spend(&(Meter){.run = &tester->budgeted->run}, 0);
}

bool clue_tester_solve(ClueTester *tester, size_t limit, uint64_t nodes) {
    BudgetedRun *budgeted = tester->budgeted;
    tester->limit = limit;
    tester->solution_count = 0;
    if (clue_tester_has_stopped(tester))
        return false;
    if (!hidato_may_be_won(&tester->setup.base, &budgeted->memory, NULL))
        return true;
    Budget budget = budgeted_run_left(budgeted);
    if (nodes > 0 && (budget.nodes == 0 || nodes < budget.nodes))
        budget.nodes = nodes;
    // On one thread, the same solutions come every time, and so do the same clues.
    budget.threads = 1;
    budget.on_solution = keep_solution;
    budget.should_stop = has_budget_ended;
    budget.context = tester;
    SolveResult result = {0};
    hp_error failure = {0};
    if (!list_wins(&tester->setup.base, &budget, &result, &failure)) {
        assert(failure.code == HP_OVER_BUDGET || failure.code == HP_NO_MEMORY);
        // The search has its own count of memory, so its refusal is passed on.
        if (failure.code == HP_NO_MEMORY)
            atomic_store(&budgeted->memory.system_failed, true);
        run_stop(&budgeted->run);
    }
    moves_free(&result.moves);
    const bool is_complete =
        result.complete && tester->solution_count < limit && !clue_tester_has_stopped(tester);
    Meter meter = {.run = &budgeted->run};
    meter_spend(&meter, result.nodes);
    meter_flush(&meter);
    return is_complete;
}

void clue_tester_report(ClueTester *tester, HidatoClue clue, MoveList *clues) {
    const Cell cell = hidato_cell(&tester->setup, clue.index);
    if (!moves_add(clues, (Move){&cell, 1, clue.number}))
        run_stop(&tester->budgeted->run);
}
