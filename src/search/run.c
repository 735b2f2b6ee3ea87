#include "search/run.h"

#include <assert.h>
#include <math.h>

#include "base/clock.h"
#include "base/numeric.h"

// The time between two calls of should_stop. A person does not notice a delay this short.
static const double POLL_SECONDS = 0.02;

// Reading the clock can cost as much as a cheap node. So when two readings lie less than
// FAST_SECONDS apart, a meter counts the next CALLS_TO_SKIP single nodes without reading it.
static const double FAST_SECONDS = 1e-4;
enum { CALLS_TO_SKIP = 15 };

// A meter adds its nodes to the run's count when it has this many that are not yet reported.
enum { NODES_PER_REPORT = 512 };

enum { BYTES_PER_CHECK = 1 << 20 };

// How long a replay may go on once the run has stopped. The manual promises 10% plus 0.1 s, and the
// rest of that is left for freeing the search and printing the answer.
static const double GRACE_SHARE = 0.06, GRACE_SECONDS = 0.05, GRACE_AFTER_SHOULD_STOP = 0.25;

void run_begin(Run *run, Thresholds thresholds) {
    assert(run->memory);
    assert(NO_VALUE < thresholds.win_at && thresholds.win_at <= thresholds.stop_at);
    run->thresholds = thresholds;
    run->ceiling = TOP_VALUE;
    run->started = clock_now();
    run->lock = (Lock)LOCK_INITIALIZER;
    atomic_init(&run->next_poll, 0);
    atomic_init(&run->deadline,
                run->seconds > 0 ? run->seconds * (1 + GRACE_SHARE) + GRACE_SECONDS : HUGE_VAL);
    atomic_init(&run->wanted, thresholds.win_at);
    atomic_init(&run->nodes, 0);
    atomic_init(&run->stopped, false);
    atomic_init(&run->complete, false);
}

void run_stop(Run *run) {
    atomic_store(&run->stopped, true);
}

double run_elapsed(const Run *run) {
    return clock_now() - run->started;
}

double run_progress(const Run *run) {
    const double of_time = run->seconds > 0 ? run_elapsed(run) / run->seconds : 0;
    const double of_nodes =
        run->node_limit > 0 ? (double)atomic_load(&run->nodes) / (double)run->node_limit : 0;
    const double spent = of_time > of_nodes ? of_time : of_nodes;
    return spent < 1 ? spent : 1;
}

// The caller holds the run's lock.
static void end_if_proved(Run *run) {
    if (run_wanted(run) > run->ceiling) {
        atomic_store(&run->complete, true);
        run_stop(run);
    }
}

void run_offer(Run *run, const MoveList *line, Value value) {
    assert(value < TOP_VALUE);
    lock_take(&run->lock);
    // A line above the ceiling would show that a proof was wrong. The exception is a late offer to
    // a complete run that was listing its wins, whose ceiling is NO_VALUE.
    assert(value <= run->ceiling || atomic_load(&run->complete));
    const bool is_wanted = value >= run_wanted(run);
    if (is_wanted && !run->on_solution(run->context, line, value)) {
        atomic_store(&run->wanted, value + 1);
        if (value >= run->thresholds.stop_at)
            run_stop(run);
        end_if_proved(run);
    }
    lock_release(&run->lock);
}

void run_prove(Run *run, Value ceiling) {
    lock_take(&run->lock);
    run->ceiling = min_i64(run->ceiling, ceiling);
    end_if_proved(run);
    lock_release(&run->lock);
}

void meter_flush(Meter *meter) {
    assert(meter->reported <= meter->nodes);
    atomic_fetch_add(&meter->run->nodes, meter->nodes - meter->reported);
    meter->reported = meter->nodes;
}

// Asks the run's should_stop, if it has one and that is due.
static void poll_should_stop(const Meter *meter, double elapsed) {
    Run *run = meter->run;
    if (!run->should_stop || elapsed < atomic_load_explicit(&run->next_poll, memory_order_relaxed))
        return;
    atomic_store(&run->next_poll, elapsed + POLL_SECONDS);
    if (!meter->holds_lock)
        lock_take(&run->lock);
    if (run->should_stop(run->context)) {
        run_stop(run);
        if (elapsed + GRACE_AFTER_SHOULD_STOP < atomic_load(&run->deadline))
            atomic_store(&run->deadline, elapsed + GRACE_AFTER_SHOULD_STOP);
    }
    if (!meter->holds_lock)
        lock_release(&run->lock);
}

void meter_leave_time(Meter *meter, size_t line_length) {
    meter->line_length = line_length;
    meter->last_move_seconds = line_length > 0 ? run_elapsed(meter->run) - meter->last_node_at : 0;
}

// Estimates the time that the meter's line will need. Each of its moves is played twice, by the
// engine and by the referee, and is taken to cost what a node does on average. The last move was
// timed, since the best of many moves may also be by far the longest.
static double seconds_to_offer(const Meter *meter, double elapsed) {
    if (meter->line_length == 0 || meter->nodes == 0)
        return 0;
    const double per_node = elapsed / (double)meter->nodes;
    return 2 * ((double)(meter->line_length - 1) * per_node + meter->last_move_seconds);
}

bool meter_spend(Meter *meter, uint64_t nodes) {
    Run *run = meter->run;
    meter->nodes += nodes;
    if (meter->nodes - meter->reported >= NODES_PER_REPORT)
        meter_flush(meter);
    // The meter's unreported nodes count too, so a single thread stops at the limit itself.
    if (run->node_limit > 0 &&
        atomic_load(&run->nodes) + meter->nodes - meter->reported >= run->node_limit)
        run_stop(run);
    if (nodes == 1 && meter->calls_to_skip > 0) {
        meter->calls_to_skip--;
        return !run_stopped(run);
    }
    const double elapsed = run_elapsed(run);
    meter->calls_to_skip = elapsed - meter->last_reading < FAST_SECONDS ? CALLS_TO_SKIP : 0;
    meter->last_reading = elapsed;
    if (nodes > 0)
        meter->last_node_at = elapsed;
    poll_should_stop(meter, elapsed);
    const bool is_out_of_time =
        run->seconds > 0 && elapsed + seconds_to_offer(meter, elapsed) >= run->seconds;
    if (is_out_of_time || atomic_load_explicit(&run->memory->system_failed, memory_order_relaxed))
        run_stop(run);
    return !run_stopped(run);
}

static bool replay_may_go_on(const Meter *meter) {
    const double elapsed = run_elapsed(meter->run);
    poll_should_stop(meter, elapsed);
    return elapsed < atomic_load(&meter->run->deadline);
}

bool meter_work(Meter *meter, size_t bytes) {
    if (!meter)
        return true;
    meter->work += bytes;
    if (meter->work < BYTES_PER_CHECK)
        return true;
    const bool may_go_on = meter->is_replaying ? replay_may_go_on(meter) : meter_spend(meter, 0);
    meter->work = may_go_on ? 0 : BYTES_PER_CHECK;
    return may_go_on;
}
