// A Run is one attempt at a puzzle. Every solver is given one. It says what the solver may spend,
// and it receives what the solver finds.
//
// Every puzzle is posed as "find a line of high value". A line is a list of moves from the start,
// and the game defines its value, usually as the score or as minus the number of moves. A solver
// tells the run only two kinds of fact, and the status of the answer follows from them:
//
//     run_offer   "This line has this value."          It is a lower bound on the best value.
//     run_prove   "No line is worth more than this."   It is an upper bound on the best value.
//
// The run wants the least value that would improve the answer. That starts at the value which meets
// the goal, and it rises to one above each line that is accepted. The run stops when a line is good
// enough, when the wanted value is proved impossible, or when the budget is spent.
#ifndef HP_SEARCH_RUN_H
#define HP_SEARCH_RUN_H

#include "base/threads.h"
#include "board/moves.h"

typedef int64_t Value;
#define NO_VALUE INT64_MIN        // The value of a line that cannot count as an answer at all.
#define ANY_VALUE (INT64_MIN + 1) // The threshold that every value but NO_VALUE reaches.
#define TOP_VALUE INT64_MAX       // A value that no line reaches. As a bound it says nothing.

// The answer to a yes-or-no question. It is UNDECIDED if time, nodes or memory ran out first.
typedef enum { UNDECIDED, DECIDED_YES, DECIDED_NO } Decision;

static inline Decision decision_of(bool yes) {
    return yes ? DECIDED_YES : DECIDED_NO;
}

// A puzzle's goal, in terms of values. "Score 500" is {500, 500}, and "find the best score" is
// {ANY_VALUE, TOP_VALUE}.
typedef struct {
    Value win_at;  // A line of at least this value meets the goal.
    Value stop_at; // A line of at least this value ends the run. TOP_VALUE asks for the best line.
} Thresholds;

// All the threads of a solver share one Run. It must not be moved or copied once it has begun.
typedef struct {
    // ---- The caller sets these before run_begin.
    Memory *memory;        // All that the solver allocates is charged to this. It is never NULL.
    double seconds;        // The limit on time, or 0 for none.
    uint64_t node_limit;   // The limit on the nodes of all threads together, or 0 for none.
    unsigned threads;      // The number of threads that the solver may use.
    uint64_t seed;         // The seed of all the solver's random choices.
    hp_isa isa;            // The vector instructions that the solver may use.
    const MoveList *start; // A legal line to improve on, or NULL.
    // Receives each offered line that has at least the wanted value. It returns false to accept the
    // line, which raises the wanted value. It returns true to leave the wanted value as it is, and
    // so to hear of other lines that are no better. It may be NULL if no line is ever offered.
    bool (*on_solution)(void *context, const MoveList *line, Value value);
    // Is asked about 50 times a second, and returns true to stop the run. It may be NULL.
    bool (*should_stop)(void *context);
    // Is passed to both callbacks. Any thread may call them, but never two at the same time.
    void *context;

    // ---- Only the functions below write these.
    Thresholds thresholds;
    Value ceiling;             // The least upper bound that run_prove has been given.
    double started;            // The reading of clock_now at run_begin.
    Lock lock;                 // The lock that guards `ceiling` and the callbacks.
    _Atomic(double) next_poll; // The elapsed time at which should_stop is next asked.
    _Atomic(double) deadline;  // The elapsed time at which even a replay is given up.
    _Atomic(Value) wanted;     // The result of run_wanted.
    _Atomic(uint64_t) nodes;   // The nodes that the meters have reported so far.
    atomic_bool stopped;       // True once the solver must return, for whatever reason.
    atomic_bool complete;      // True once it is proved that no line has the wanted value.
} Run;

// Starts the run's clock. For work that offers no lines, the thresholds may be left at zero.
void run_begin(Run *run, Thresholds thresholds);

// Tells every thread of the solver to return. It proves nothing.
void run_stop(Run *run);

static inline bool run_stopped(const Run *run) {
    return atomic_load_explicit(&run->stopped, memory_order_relaxed);
}

// Returns the seconds since run_begin.
double run_elapsed(const Run *run);

// Returns the share of the budget that is spent, from 0 to 1. It is the larger of the shares of the
// time and of the nodes. With only a node limit it ignores the clock, so that a solver which plans
// by it still gives the same answer every time.
double run_progress(const Run *run);

// Returns the least value that is still of interest. It never falls, and another thread may raise
// it at any moment. A solver may skip every line that cannot reach it.
static inline Value run_wanted(const Run *run) {
    return atomic_load_explicit(&run->wanted, memory_order_relaxed);
}

// Offers a legal line. `value` must be its true value, and not a bound or an estimate. A line below
// the wanted value is ignored. Any thread may call this, and the caller still owns the line.
void run_offer(Run *run, const MoveList *line, Value value);

// Records a proof that no line is worth more than `ceiling`. A ceiling of NO_VALUE says that no
// line wins or, if on_solution is listing the wins, that all of them have been offered. The run
// stops, and is complete, as soon as the wanted value is above the ceiling. Any thread may call
// this.
void run_prove(Run *run, Value ceiling);

// A Meter counts the nodes of one thread, and watches the budget for it. It reports to the run in
// batches, so that threads do not compete for one counter. Start one as {.run = ...}.
typedef struct {
    // ---- Its user sets these.
    Run *run;
    // True if it watches the replay of a line, which goes on for a moment after the run has
    // stopped: for 6% of the time limit plus 50 ms, or for a quarter of a second after should_stop
    // said so.
    bool is_replaying;
    bool holds_lock; // True if it is used inside the run's on_solution.

    // ---- Only the functions below write these.
    size_t line_length;       // The argument of meter_leave_time.
    double last_move_seconds; // The time that the last move of that line took.
    double last_node_at;      // The elapsed time at the last reading that followed a node.
    size_t work;              // The bytes of meter_work since the budget was last looked at.
    uint64_t nodes;           // All the nodes that this meter has counted.
    uint64_t reported;        // The part of them that has been added to the run's count.
    double last_reading;      // The elapsed time when this meter last read the clock.
    uint32_t calls_to_skip; // The number of single nodes to count before it reads the clock again.
} Meter;

// Counts `nodes` more nodes, and stops the run if its budget is spent, if should_stop says so, or
// if the system has refused memory. Returns true if the solver may go on. Call it at least every
// few milliseconds, with 0 nodes during work that visits no positions.
bool meter_spend(Meter *meter, uint64_t nodes);

// Says that the search has just played the last move of a line that it will offer when it stops.
// The meter then stops the run early enough for that line to be written out and replayed. A length
// of 0 takes that back.
void meter_leave_time(Meter *meter, size_t line_length);

// Counts work that visits no new position, as the most bytes that it can touch, and looks at the
// budget once for each megabyte. So a little work is never cut short, however late it is. Returns
// true if the work may go on, as it always may if the meter is NULL.
bool meter_work(Meter *meter, size_t bytes);

// Reports the remaining nodes to the run. Call it when the thread has finished with the meter.
void meter_flush(Meter *meter);

#endif
