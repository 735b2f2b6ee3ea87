#include "search/run.h"

#include "base/clock.h"
#include "base/numeric.h"

static const double POLL_SECONDS = 0.02;
static const double FAST_SECONDS = 1e-4;
enum { CALLS_TO_SKIP = 15 };
enum { NODES_PER_REPORT = 512 }; // so that threads seldom write to one counter

void run_begin(Run *run, Thresholds thresholds) {
    run->thresholds = thresholds;
    run->ceiling = TOP_VALUE;
    run->started = clock_now();
    run->lock = (Lock)LOCK_FREE;
    atomic_init(&run->next_poll, 0);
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

static void end_if_proved(Run *run) {
    if (run_wanted(run) > run->ceiling) {
        atomic_store(&run->complete, true);
        run_stop(run);
    }
}

void run_offer(Run *run, const MoveList *line, Value value) {
    lock_take(&run->lock);
    if (value >= run_wanted(run) && !run->on_solution(run->context, line, value)) {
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
    atomic_fetch_add(&meter->run->nodes, meter->nodes - meter->reported);
    meter->reported = meter->nodes;
}

static void poll_caller(Run *run, double elapsed) {
    atomic_store(&run->next_poll, elapsed + POLL_SECONDS);
    lock_take(&run->lock);
    if (run->should_stop(run->context))
        run_stop(run);
    lock_release(&run->lock);
}

bool meter_spend(Meter *meter, uint64_t nodes) {
    Run *run = meter->run;
    meter->nodes += nodes;
    if (meter->nodes - meter->reported >= NODES_PER_REPORT)
        meter_flush(meter);
    if (run->node_limit > 0 &&
        atomic_load(&run->nodes) + meter->nodes - meter->reported >= run->node_limit)
        run_stop(run);
    if (nodes == 1 && meter->calls_to_skip > 0) {
        meter->calls_to_skip--;
        return !run_stopped(run);
    }
    const double elapsed = run_elapsed(run);
    meter->calls_to_skip = elapsed - meter->last_look < FAST_SECONDS ? CALLS_TO_SKIP : 0;
    meter->last_look = elapsed;
    if (run->should_stop && elapsed >= atomic_load_explicit(&run->next_poll, memory_order_relaxed))
        poll_caller(run, elapsed);
    if ((run->seconds > 0 && elapsed >= run->seconds) ||
        atomic_load_explicit(&run->memory->system_failed, memory_order_relaxed))
        run_stop(run);
    return !run_stopped(run);
}
