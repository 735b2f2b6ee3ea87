#include "problems/problem.h"

#include <assert.h>
#include <inttypes.h>

#include "text/names.h"
#include "text/numerals.h"
#include "text/suggest.h"

static bool check_format(const Problem *problem, const char *format, hp_error *error) {
    if (!problem->formats)
        return fail_input(error, 0, "%s does not take the option 'format'", problem->name);
    return names_find(span_of(format), problem->formats) >= 0 ||
           fail_input(error, 0, "the option 'format' cannot be %s; %s", quote(span_of(format)).text,
                      suggest_among(span_of(format), problem->formats).text);
}

bool problem_read(const Problem *problem, InstanceParser *parser, int64_t k, Instance *instance,
                  hp_error *error) {
    assert(k >= 0 || k == NO_K);
    assert(instance->rows.count == 0 && instance->rows.number_count == 0);
    if (parser->format && !check_format(problem, parser->format, error))
        return false;
    Lines ahead = parser->lines;
    Span first_line;
    if (!lines_next(&ahead, &first_line))
        return fail_input(error, 1, "the file is empty; expected an instance of %s", problem->name);
    if (!problem->read(parser, instance, error))
        return false;
    if (instance->rows.failed)
        return fail_memory(error, instance->rows.memory);
    assert(instance->element_count >= 0 && instance->element_count <= MAX_ELEMENTS);

    // A fault of the whole instance is reported at the line of the file where it starts.
    if (instance->rows.number_count > MAX_NUMBERS)
        return fail_input(error, ahead.number, "the instance is too large; the limit is %d numbers",
                          MAX_NUMBERS);
    if (k != NO_K)
        instance->k = k;
    if (problem->takes_k && instance->k == NO_K)
        return fail_input(error, ahead.number,
                          "%s needs a size k; expected the option 'k', or a line 'c k K'",
                          problem->name);
    return true;
}

static bool solve_and_check(const Problem *problem, const Instance *instance, Meter *meter,
                            Witness *witness, Decision *decision, hp_error *error) {
    assert(!problem->takes_k || instance->k >= 0);
    assert(witness->number_count == 0);
    *decision = problem->solve(instance, meter, witness);
    if (atomic_load(&meter->run->memory->system_failed) || witness->failed)
        return fail_memory(error, witness->memory);
    if (*decision != DECIDED_YES)
        return true;

    char reason[HP_MESSAGE_SIZE];
    const Decision valid = problem->check(instance, witness, reason);
    if (valid == UNDECIDED)
        return fail_memory(error, witness->memory);
    if (valid == DECIDED_NO)
        return fail(error, HP_INTERNAL, "the %s solver's witness fails: %s", problem->name, reason);
    return true;
}

bool problem_decide(const Problem *problem, const Instance *instance, const Budget *budget,
                    Witness *witness, Decision *decision, SolveResult *spent, hp_error *error) {
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    Meter meter = {.run = &budgeted.run};
    const bool succeeded = solve_and_check(problem, instance, &meter, witness, decision, error);
    meter_flush(&meter);
    *spent = budgeted_run_spent(&budgeted);
    return succeeded;
}

Span take_word_of_line(Tokens *tokens) {
    return tokens_left_on_line(tokens) ? tokens_take(tokens).text : (Span){0};
}

bool read_whole_number(Span word, int64_t low, int64_t high, const char *expected,
                       size_t line_number, int64_t *number, hp_error *error) {
    if (numeral_to_whole(word, number) && *number >= low && *number <= high)
        return true;
    return fail_input(error, line_number, "found %s; expected %s, from %" PRId64 " to %" PRId64,
                      word.length > 0 ? quote(word).text : "the end of the line", expected, low,
                      high);
}
