// Handles Ctrl-C and the other signals that end a process. At first they end the command, and
// remove its unfinished output file. During a search they only end the budget, so that the best
// answer so far is still printed.
#ifndef HP_CLI_SIGNALS_H
#define HP_CLI_SIGNALS_H

#include <stdbool.h>

// Installs the handlers. After this, a closed pipe or a limit on the size of files makes a write
// fail, and does not kill the process.
void signals_install(void);
// After this, Ctrl-C and SIGTERM do not end the process. They only make signals_interrupted true.
void signals_catch_interrupts(void);
bool signals_interrupted(void);
// Names the file to remove if a signal ends the process. NULL means that there is none.
void signals_set_temporary_file(const char *path);

#endif
