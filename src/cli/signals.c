#include "cli/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "base/numeric.h"
#include "cli/errors.h"

static atomic_bool catches_interrupts, interrupted;
static _Atomic(const char *) temporary_file;

// Removes the temporary file, and says why the process ends. This is safe in a signal handler.
static void prepare_to_exit(const char *cause) {
    const char *path = atomic_load(&temporary_file);
    const char *const parts[] = {"hardplay: ", cause,
                                 path ? "; the output file was not changed\n" : "\n"};
    if (path)
        unlink(path);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (write(STDERR_FILENO, parts[i], strlen(parts[i])) < 0)
            return;
}

// A second interrupt is caught like the first, because `timeout` and some shells send one signal
// twice. A hang-up always ends the process.
static void on_signal(int number) {
    if (number != SIGHUP && atomic_load(&catches_interrupts)) {
        atomic_store(&interrupted, true);
        return;
    }
    prepare_to_exit("interrupted");
    signal(number, SIG_DFL);
    raise(number);
}

// This declares std::set_new_handler. CaDiCaL is C++, where a failed allocation would otherwise
// abort. The symbol is weak, because a build without CaDiCaL does not link the C++ library.
typedef void (*NewHandler)(void);
__attribute__((weak)) NewHandler
set_new_handler(NewHandler handler) __asm__("_ZSt15set_new_handlerPFvvE");

static void on_failed_new(void) {
    prepare_to_exit("out of memory: the system refused an allocation to the SAT solver");
    _exit(EXIT_FAULT);
}

void signals_install(void) {
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    struct sigaction hang_up;
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // If hang-ups are ignored, as they are under nohup, they stay ignored.
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    if (set_new_handler)
        set_new_handler(on_failed_new);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void signals_catch_interrupts(void) {
    atomic_store(&catches_interrupts, true);
}

bool signals_interrupted(void) {
    return atomic_load(&interrupted);
}

void signals_set_temporary_file(const char *path) {
    atomic_store(&temporary_file, path);
}
