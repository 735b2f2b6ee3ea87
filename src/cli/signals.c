#include "cli/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "base/numeric.h"

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP, SIGXCPU};
static bool was_ignored[COUNT_OF(ENDING_SIGNALS)];

static atomic_bool catches_interrupts, interrupted, has_unwritten_output, is_holding;
static atomic_int held_signal;

// This is safe in a signal handler.
static void report_ending(const char *cause) {
    const char *const parts[] = {
        "hardplay: ", cause,
        atomic_load(&has_unwritten_output) ? "; the output file was not changed\n" : "\n"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (write(STDERR_FILENO, parts[i], strlen(parts[i])) < 0)
            return;
}

static void end_by_held_signal(void) {
    const int number = atomic_exchange(&held_signal, 0);
    if (number == 0)
        return;
    report_ending(number == SIGXCPU ? "the limit on processor time was reached" : "interrupted");
    signal(number, SIG_DFL);
    raise(number);
}

// A second interrupt is caught like the first, because `timeout` and some shells send one signal
// twice. A hang-up always ends the process.
static void on_signal(int number) {
    if (number != SIGHUP && atomic_load(&catches_interrupts)) {
        atomic_store(&interrupted, true);
        return;
    }
    atomic_store(&held_signal, number);
    if (!atomic_load(&is_holding))
        end_by_held_signal();
}

static void note_ignored_signals(void) {
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        struct sigaction inherited;
        was_ignored[i] =
            sigaction(ENDING_SIGNALS[i], NULL, &inherited) == 0 && inherited.sa_handler == SIG_IGN;
    }
}

// The loader calls this before it starts any library, since one that MPICH uses takes SIGHUP.
__attribute__((section(".preinit_array"),
               used)) static void (*const CALL_FIRST)(void) = note_ignored_signals;

// A signal that was ignored stays so. That is how nohup and a script's & protect a command.
void signals_install(void) {
    for (size_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        const struct sigaction action = {.sa_handler = was_ignored[i] ? SIG_IGN : on_signal,
                                         .sa_flags = SA_RESTART};
        sigaction(ENDING_SIGNALS[i], &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void signals_catch_interrupts(void) {
    atomic_store(&catches_interrupts, true);
}

bool signals_interrupted(void) {
    return atomic_load(&interrupted);
}

void signals_set_unwritten_output(bool is_unwritten) {
    atomic_store(&has_unwritten_output, is_unwritten);
}

void signals_hold(void) {
    atomic_store(&is_holding, true);
}

void signals_release(void) {
    atomic_store(&is_holding, false);
    end_by_held_signal();
}
