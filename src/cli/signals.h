// Ctrl-C, and the other ways in which a process is told to end.
#ifndef HP_CLI_SIGNALS_H
#define HP_CLI_SIGNALS_H

#include <stdbool.h>

// From here on a closed pipe or a file size limit is a failed write, not a silent death.
void signals_install(void);
// From here on Ctrl-C and SIGTERM only set signals_interrupted.
void signals_end_the_budget(void);
bool signals_interrupted(void);
// A file to delete if a signal kills the process, or NULL.
void signals_remove_on_death(const char *path);

#endif
