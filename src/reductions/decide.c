#include "reductions/decide.h"

typedef struct {
    const Budget *budget;
    Run run;
    Answer *spent;
} Deciding;

static void note_spending(Deciding *deciding) {
    *deciding->spent = (Answer){.seconds = run_elapsed(&deciding->run),
                                .nodes = atomic_load(&deciding->run.nodes)};
}

static bool should_stop(void *context) {
    Deciding *deciding = context;
    note_spending(deciding);
    return deciding->budget->should_stop(deciding->budget->context, deciding->spent);
}

bool instance_decide(const Problem *problem, const Instance *instance, const Budget *budget,
                     Witness *witness, Decision *decision, Answer *spent, hp_error *error) {
    Memory memory = {0};
    Deciding deciding = {budget, run_within(budget, &memory), spent};
    deciding.run.should_stop = budget->should_stop ? should_stop : NULL;
    deciding.run.context = &deciding;
    run_begin(&deciding.run, (Aim){0});
    Meter meter = {.run = &deciding.run};
    const bool ended_well = problem_decide(problem, instance, &meter, witness, decision, error);
    meter_flush(&meter);
    note_spending(&deciding);
    return ended_well;
}
