// The run context, which every solver takes: what it may spend, and where its answers go.
//
// Every puzzle is "find a line of high value". The game defines the value: a score, or minus the
// number of moves. An Thresholds says which values meet the goal and which end the search.
#ifndef HP_SEARCH_RUN_H
#define HP_SEARCH_RUN_H

#include "base/threads.h"
#include "board/moves.h"

typedef int64_t Value;
#define NO_VALUE INT64_MIN // of a line that misses the goal however it is counted
#define ANY_VALUE (INT64_MIN + 1)
#define TOP_VALUE INT64_MAX

// The answer to a yes-or-no question, within a budget.
typedef enum { UNDECIDED, DECIDED_YES, DECIDED_NO } Decision;

static inline Decision decision_of(bool yes) {
    return yes ? DECIDED_YES : DECIDED_NO;
}

typedef struct {
    Value win_at;  // a line of this value meets the goal
    Value stop_at; // and one of this value needs no improving; TOP_VALUE to find the best
} Thresholds;

typedef struct {
    // ---- Set by the caller, before run_begin
    Memory *memory;
    double seconds;      // 0 for no limit
    uint64_t node_limit; // likewise
    unsigned threads;
    uint64_t seed;
    hp_isa isa;
    const MoveList *start; // a legal line to improve on, or NULL
    // Both are called under `lock`. on_solution returns true to ask for other lines that are no
    // better; should_stop is optional.
    bool (*on_solution)(void *context, const MoveList *line, Value value);
    bool (*should_stop)(void *context);
    void *context;

    // ---- The run's own
    Thresholds thresholds;
    Value ceiling;
    double started;
    Lock lock;
    _Atomic(double) next_poll;
    _Atomic(Value) wanted;
    _Atomic(uint64_t) nodes;
    atomic_bool stopped;
    atomic_bool complete; // no line has the wanted value
} Run;

void run_begin(Run *run, Thresholds thresholds);
void run_stop(Run *run);
double run_elapsed(const Run *run);
// The share of the budget that is spent, from 0 to 1. With a node limit alone it ignores the clock.
double run_progress(const Run *run);

static inline bool run_stopped(const Run *run) {
    return atomic_load_explicit(&run->stopped, memory_order_relaxed);
}

// The least value that is still of interest.
static inline Value run_wanted(const Run *run) {
    return atomic_load_explicit(&run->wanted, memory_order_relaxed);
}

// Any thread may offer a line; one below the wanted value is ignored.
void run_offer(Run *run, const MoveList *line, Value value);
// The solver has proved that no line is worth more than `ceiling`. The run ends, complete, as soon
// as the wanted value is above it.
void run_prove(Run *run, Value ceiling);

// One thread's share of the counting. Start one as {.run = ...}.
typedef struct {
    Run *run;
    uint64_t nodes;
    uint64_t reported;
    double last_look; // at the clock
    uint32_t calls_to_skip;
} Meter;

// Counts positions and reads the clock; false once the run must stop. Call it at least every few
// milliseconds, with 0 nodes during other work. While single nodes come fast, it reads the clock
// only for some of them.
bool meter_spend(Meter *meter, uint64_t nodes);
void meter_flush(Meter *meter);

#endif
