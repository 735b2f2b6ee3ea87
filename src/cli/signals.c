#include "cli/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>
#include <unistd.h>

static atomic_bool ends_budget, interrupted;
static _Atomic(const char *) doomed_path;

// Repeats are not fatal: `timeout` and some shells send one signal twice.
static void on_signal(int number) {
    if (number != SIGHUP && atomic_load(&ends_budget)) {
        atomic_store(&interrupted, true);
        return;
    }
    const char *path = atomic_load(&doomed_path);
    if (path)
        unlink(path);
    signal(number, SIG_DFL);
    raise(number);
}

void signals_install(void) {
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    struct sigaction hang_up;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) // as under nohup
        sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void signals_end_the_budget(void) {
    atomic_store(&ends_budget, true);
}

bool signals_interrupted(void) {
    return atomic_load(&interrupted);
}

void signals_remove_on_death(const char *path) {
    atomic_store(&doomed_path, path);
}
