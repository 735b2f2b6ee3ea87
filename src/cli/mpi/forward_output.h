// Lets any rank of the team print an entry, which then comes out of rank 0.
#ifndef HP_CLI_MPI_FORWARD_OUTPUT_H
#define HP_CLI_MPI_FORWARD_OUTPUT_H

#include "cli/command.h"

// All ranks call it, and `print` runs on the `owner`. Rank 0 gets its exit code.
ExitCode relay_print(unsigned owner, Output *output,
                     ExitCode (*print)(Output *output, void *context), void *context);

#endif
