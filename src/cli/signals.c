#include "cli/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "cli/command.h"

static atomic_bool ends_budget, interrupted;
static _Atomic(const char *) doomed_path;

// Safe in a signal handler.
static void say_last_words(const char *cause) {
    const char *path = atomic_load(&doomed_path);
    const char *const parts[] = {"hardplay: ", cause,
                                 path ? "; the output file was not changed\n" : "\n"};
    if (path)
        unlink(path);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (write(STDERR_FILENO, parts[i], strlen(parts[i])) < 0)
            return;
}

// Repeats are not fatal: `timeout` and some shells send one signal twice.
static void on_signal(int number) {
    if (number != SIGHUP && atomic_load(&ends_budget)) {
        atomic_store(&interrupted, true);
        return;
    }
    say_last_words("interrupted");
    signal(number, SIG_DFL);
    raise(number);
}

// CaDiCaL is C++, where a failed allocation would otherwise abort. This is std::set_new_handler.
typedef void (*NewHandler)(void);
__attribute__((weak)) NewHandler
set_new_handler(NewHandler handler) __asm__("_ZSt15set_new_handlerPFvvE");

static void on_failed_new(void) {
    say_last_words("out of memory: the system refused an allocation to the SAT solver");
    _exit(EXIT_FAULT);
}

void signals_install(void) {
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    struct sigaction hang_up;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) // as under nohup
        sigaction(SIGHUP, &action, NULL);
    if (set_new_handler)
        set_new_handler(on_failed_new);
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
