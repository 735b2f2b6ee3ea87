// A StopCheck lets a caller end long work that is no search, such as reading a huge board. The work
// counts its steps, and the caller is asked after every so many. So a little work is never stopped.
#ifndef HP_BASE_STOP_CHECK_H
#define HP_BASE_STOP_CHECK_H

#include <stdbool.h>
#include <stddef.h>

enum { STEPS_PER_STOP_CHECK = 1 << 16 };

// Start one with its first two fields.
typedef struct {
    bool (*should_stop)(void *context); // It may be NULL.
    void *context;
    size_t steps;
    bool has_stopped; // Once this is true, it stays so.
} StopCheck;

// Counts one step. Returns true if the work may go on, as it always may if `check` is NULL.
static inline bool stop_check_step(StopCheck *check) {
    if (!check || !check->should_stop)
        return true;
    if (++check->steps % STEPS_PER_STOP_CHECK == 0 && !check->has_stopped)
        check->has_stopped = check->should_stop(check->context);
    return !check->has_stopped;
}

#endif
