#include "solve/grade.h"

#include <assert.h>

#include "solve/count.h"

bool grade_puzzle(const Setup *setup, BudgetedRun *budgeted, hp_grading *grading, MoveList *win,
                  hp_error *error) {
    assert(setup->game->grader);
    const Budget budget = budgeted_run_left(budgeted);
    SolutionCount count;
    if (!count_solutions(setup, &budget, 2, &count, error))
        return false;
    if (count.solutions == 2)
        grading->uniqueness = HP_SEVERAL_SOLUTIONS;
    else if (count.complete)
        grading->uniqueness = count.solutions == 1 ? HP_ONE_SOLUTION : HP_NO_SOLUTION;
    *win = count.examples[0];
    moves_free(&count.examples[1]);
    Meter meter = {.run = &budgeted->run};
    if (meter_spend(&meter, count.spent.nodes) && grading->uniqueness == HP_ONE_SOLUTION)
        setup->game->grader->grade(setup, win, &meter, grading);
    meter_flush(&meter);
    return !atomic_load(&budgeted->memory.system_failed) || fail_memory(error, NULL);
}

// ---- The report

static void report_grade(const hp_grading *grading, Text *report) {
    if (!grading->difficulty) {
        text_add(report, "The budget ended before it was graded.\n");
        return;
    }
    // The decimal point of printf would depend on the locale.
    const int hundredths = (int)(grading->grade * 100 + 0.5);
    text_printf(report, "It is %s, with a grade of %d.%02d.\n", grading->difficulty,
                hundredths / 100, hundredths % 100);
    if (grading->step_count == 0)
        return;
    text_add(report, "Its steps, from the easiest rule to the hardest:");
    const char *separator = " ";
    for (size_t i = 0; i < grading->rule_count; i++) {
        if (grading->steps[i].count == 0)
            continue;
        text_printf(report, "%s%zu %s", separator, grading->steps[i].count, grading->steps[i].rule);
        separator = ", ";
    }
    text_printf(report, ".\nNarrow steps, where a person has only that one to find: %zu of %zu.\n",
                grading->narrow_steps, grading->step_count);
}

static void report_needless(const hp_grading *grading, bool is_complete, Text *report) {
    if (grading->clue_count == 0)
        text_add(report, is_complete ? "Every clue is needed.\n" : "");
    else
        text_printf(report, "%s could be left out, and it would still have one solution: %s\n",
                    grading->clue_count == 1 ? "This clue" : "Any one of these clues",
                    grading->clues);
    if (!is_complete)
        text_add(report, "The budget ended before every clue was tried.\n");
}

static void report_clash(const hp_grading *grading, bool is_complete, Text *report) {
    if (grading->clue_count == 0)
        text_add(report, "No clue is to blame, since the empty board has no solution either.\n");
    else if (grading->clue_count == 1)
        text_printf(report, "This clue alone leaves no solution: %s\n", grading->clues);
    else
        text_printf(report, "These %zu clues clash, %s: %s\n", grading->clue_count,
                    is_complete ? "and no fewer do" : "though fewer might", grading->clues);
}

static void write_report(const hp_grading *grading, ClueFindings findings, Text *report) {
    static const char *const OPENINGS[] = {
        [HP_SOLUTIONS_UNKNOWN] = "The budget ended before its solutions were counted.",
        [HP_NO_SOLUTION] = "It has no solution.",
        [HP_ONE_SOLUTION] = "It has exactly one solution.",
        [HP_SEVERAL_SOLUTIONS] = "It has more than one solution, and so no grade."};
    text_printf(report, "%s\n", OPENINGS[grading->uniqueness]);
    if (grading->uniqueness == HP_SOLUTIONS_UNKNOWN)
        return;
    if (grading->uniqueness == HP_ONE_SOLUTION)
        report_grade(grading, report);
    if (findings == CLUES_UNKNOWN)
        text_add(report, "The budget ended before its clues were judged.\n");
    else if (grading->uniqueness == HP_ONE_SOLUTION)
        report_needless(grading, findings == CLUES_COMPLETE, report);
    else if (grading->uniqueness == HP_NO_SOLUTION)
        report_clash(grading, findings == CLUES_COMPLETE, report);
    else
        text_printf(report, "To leave just one, add %s: %s\n",
                    grading->clue_count == 1 ? "this clue" : "all of these clues", grading->clues);
    if (grading->clue_count > 0)
        text_add(report,
                 "A clue is written number=column,row, counted from 0 at the bottom left.\n");
}

// ---- The whole grading

static bool publish_clues(const Setup *setup, const MoveList *clues, hp_grading *grading,
                          hp_error *error) {
    Text text = {0};
    rules_write_line(setup->rules, clues, &text);
    grading->clue_count = clues->count;
    return (grading->clues = take_text(&text, error)) != NULL;
}

static bool judge_and_report(const Setup *setup, BudgetedRun *budgeted, hp_grading *grading,
                             hp_error *error) {
    // The list has no limit on memory, so that it is never cut short unnoticed.
    Memory unlimited = {0};
    MoveList clues = {.memory = &unlimited};
    const ClueFindings findings =
        grading->uniqueness == HP_SOLUTIONS_UNKNOWN
            ? CLUES_UNKNOWN
            : setup->game->grader->judge_clues(setup, grading->uniqueness, budgeted, &clues);
    const bool is_published =
        findings == CLUES_UNKNOWN || publish_clues(setup, &clues, grading, error);
    moves_free(&clues);
    if (atomic_load(&unlimited.system_failed) || atomic_load(&budgeted->memory.system_failed))
        return fail_memory(error, NULL);
    if (!is_published)
        return false;
    grading->complete = findings == CLUES_COMPLETE &&
                        (grading->uniqueness != HP_ONE_SOLUTION || grading->difficulty);
    Text report = {0};
    write_report(grading, findings, &report);
    return (grading->report = take_text(&report, error)) != NULL;
}

bool grade_with_clues(const Setup *setup, const Budget *budget, hp_grading *grading,
                      hp_error *error) {
    if (!setup->game->grader)
        return fail_input(error, 0, "%s is not solved by deduction, and so has no grades",
                          setup->game->title);
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    MoveList win = {0};
    const bool ended_well = budget_check(budget, error) &&
                            grade_puzzle(setup, &budgeted, grading, &win, error) &&
                            judge_and_report(setup, &budgeted, grading, error);
    moves_free(&win);
    const SolveResult spent = budgeted_run_spent(&budgeted);
    grading->seconds = spent.seconds;
    grading->nodes = spent.nodes;
    return ended_well;
}

void grading_close(hp_grading *grading) {
    memory_free(grading->clues);
    memory_free(grading->report);
}
