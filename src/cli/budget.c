#include "cli/budget.h"

#include "base/limits.h"

enum {
    // The size of the code, the weights, the libraries and the stacks.
    PROGRAM_BYTES = 6 * MEGABYTE,
    MIN_BYTES = MEGABYTE / 4, // The library always gets this much, since 0 would mean its default.
};

static size_t bytes_left(size_t limit, size_t used) {
    return limit > used + MIN_BYTES ? limit - used : MIN_BYTES;
}

size_t budget_memory(const Arguments *arguments) {
    const uint64_t megabytes = arguments->megabytes ? arguments->megabytes : DEFAULT_MEGABYTES;
    const size_t bytes = megabytes > SIZE_MAX / MEGABYTE ? SIZE_MAX : (size_t)megabytes * MEGABYTE;
    return bytes_left(bytes, PROGRAM_BYTES);
}

hp_budget budget_left(const Arguments *arguments, size_t bytes_held, double seconds_spent) {
    const double seconds = seconds_or_default(arguments->seconds, arguments->nodes);
    return (hp_budget){.seconds = seconds_left(seconds, seconds_spent),
                       .nodes = arguments->nodes,
                       .memory_bytes = bytes_left(budget_memory(arguments), bytes_held),
                       .threads = (unsigned)arguments->threads,
                       .seed = arguments->seed,
                       .isa = arguments->isa};
}
