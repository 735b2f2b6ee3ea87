#include "cli/budget.h"

#include <inttypes.h>
#include <time.h>
#include <unistd.h>

#include "cli/mpi/ranks.h"
#include "cli/signals.h"

enum {
    MEGABYTE = 1000000,
    DEFAULT_MEGABYTES = 1000,
    DEFAULT_SECONDS = 10,
    PROGRAM_BYTES = 6 * MEGABYTE, // code, weights, libraries and stacks
    LEAST_BYTES = MEGABYTE / 4,
};

static size_t less(size_t bytes, size_t taken) {
    return bytes > taken + LEAST_BYTES ? bytes - taken : LEAST_BYTES;
}

size_t budget_memory(const Arguments *arguments) {
    const uint64_t megabytes = arguments->megabytes ? arguments->megabytes : DEFAULT_MEGABYTES;
    return less(megabytes > SIZE_MAX / MEGABYTE ? SIZE_MAX : (size_t)megabytes * MEGABYTE,
                PROGRAM_BYTES);
}

double budget_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

hp_budget budget_from(const Arguments *arguments, size_t bytes_held, double seconds_spent) {
    const bool limited = arguments->seconds > 0 || arguments->nodes > 0;
    const double seconds = limited ? arguments->seconds : DEFAULT_SECONDS;
    return (hp_budget){.seconds = seconds > seconds_spent ? seconds - seconds_spent : seconds / 1e6,
                       .nodes = arguments->nodes,
                       .memory_bytes = less(budget_memory(arguments), bytes_held),
                       .threads =
                           arguments->threads ? (unsigned)arguments->threads : team_threads(),
                       .seed = arguments->seed,
                       .isa = arguments->isa};
}

static void draw(const Progress *progress, double elapsed, const char *state) {
    char place[48] = "";
    char line[200];
    if (progress->total > 1)
        snprintf(place, sizeof place, "[%zu/%zu] ", progress->index + 1, progress->total);
    const double left = progress->seconds > elapsed ? progress->seconds - elapsed : 0;
    snprintf(line, sizeof line, "%s%.24s: %s, %.1f s %s", place, progress->name, state,
             progress->seconds > 0 ? left : elapsed, progress->seconds > 0 ? "left" : "so far");
    make_printable(line);
    fprintf(stderr, "\r%s\x1b[K", line);
}

bool progress_report(Progress *progress, double elapsed, const char *state) {
    const double interval = 0.1;
    if (elapsed >= progress->next_draw + interval) {
        progress->next_draw = elapsed;
        progress->drawn = isatty(STDERR_FILENO);
        if (progress->drawn)
            draw(progress, elapsed, state);
    }
    return signals_interrupted();
}

bool progress_of_solve(void *context, const hp_result *so_far) {
    char state[80] = "no answer yet";
    if (so_far->has_score)
        snprintf(state, sizeof state, "best score %" PRId64 " in %zu moves", so_far->score,
                 hp_moves_count(so_far->moves));
    else if (so_far->moves)
        snprintf(state, sizeof state, "best %zu moves", hp_moves_count(so_far->moves));
    const char *activity = ((Progress *)context)->activity;
    return progress_report(context, so_far->seconds, activity ? activity : state);
}

void progress_attach(Progress *progress, const Item *item, hp_budget *budget) {
    *progress = (Progress){
        .name = item->name, .seconds = budget->seconds, .index = item->index, .total = item->total};
    budget->should_stop = progress_of_solve;
    budget->context = progress;
}

void progress_erase(Progress *progress) {
    if (progress->drawn)
        fputs("\r\x1b[K", stderr);
    progress->drawn = false;
}
