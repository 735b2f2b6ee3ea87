#include "problems/problem.h"

#include <inttypes.h>

#include "base/numeric.h"

static const Problem *const PROBLEMS[] = {
    &SAT,         &THREE_SAT,       &ONE_IN_THREE_SAT, &CLIQUE,     &INDEPENDENT_SET,
    &EXACT_COVER, &THREE_PARTITION, &SUM_ORDERING,     &GRID_CYCLE,
};

const Problem *problem_at(size_t index) {
    return index < COUNT_OF(PROBLEMS) ? PROBLEMS[index] : NULL;
}

const Problem *problem_named(Span name) {
    for (size_t i = 0; i < COUNT_OF(PROBLEMS); i++)
        if (span_is(name, PROBLEMS[i]->name))
            return PROBLEMS[i];
    return NULL;
}

bool problem_read(const Problem *problem, InstanceParser *parser, int64_t k, Instance *instance,
                  hp_error *error) {
    Lines ahead = parser->lines;
    Span line;
    if (!lines_next(&ahead, &line))
        return fail_input(error, 1, "the file is empty; expected an instance of %s", problem->name);
    if (!problem->read(parser, instance, error))
        return false;
    if (instance->rows.failed)
        return fail_memory(error, instance->rows.memory);
    if (instance->rows.number_count > MOST_NUMBERS)
        return fail_input(error, ahead.number, "the instance is too large; the limit is %d numbers",
                          MOST_NUMBERS);
    instance->k = k != NO_K ? k : instance->k;
    return !problem->takes_k || instance->k != NO_K ||
           fail_input(error, ahead.number, "%s needs a size k; expected -k K, or a line 'c k K'",
                      problem->name);
}

bool problem_decide(const Problem *problem, const Instance *instance, Meter *meter,
                    Witness *witness, Decision *decision, hp_error *error) {
    char reason[HP_MESSAGE_SIZE];
    *decision = problem->solve(instance, meter, witness);
    if (atomic_load(&meter->run->memory->system_failed) || witness->failed)
        return fail_memory(error, witness->memory);
    if (*decision != DECIDED_YES)
        return true;
    const Decision valid = problem->check(instance, witness, reason);
    if (valid == DECIDED_NO)
        return fail(error, HP_INTERNAL, "the %s solver's witness fails: %s", problem->name, reason);
    return valid == DECIDED_YES || fail_memory(error, witness->memory);
}

bool read_whole_number(Span word, int64_t low, int64_t high, const char *expected, size_t line,
                       int64_t *number, hp_error *error) {
    return span_to_number(word, low, high, number) ||
           fail_input(error, line, "found %s; expected %s, from %" PRId64 " to %" PRId64,
                      word.length > 0 ? quote(word).text : "the end of the line", expected, low,
                      high);
}
