// Handles Ctrl-C and the other signals that end a process. At first they end the command. During a
// search they only end the budget, so that the best answer so far is still printed.
#ifndef HP_CLI_SIGNALS_H
#define HP_CLI_SIGNALS_H

#include <stdbool.h>

// Installs the handlers. After this, a closed pipe or a limit on the size of files makes a write
// fail, and does not kill the process.
void signals_install(void);
// After this, Ctrl-C, SIGTERM and SIGXCPU do not end the process. They only make
// signals_interrupted true.
void signals_catch_interrupts(void);
bool signals_interrupted(void);
// While this is true, the message of a signal adds that the output file was not changed.
void signals_set_unwritten_output(bool is_unwritten);
// A signal that would end the process between these two calls ends it at the second. Unlike a
// signal mask, this covers all threads.
void signals_hold(void);
void signals_release(void);

#endif
