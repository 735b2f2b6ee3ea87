// Lets any MPI rank print an entry. The entry is sent to rank 0, which writes it to the output.
#ifndef HP_CLI_MPI_FORWARD_OUTPUT_H
#define HP_CLI_MPI_FORWARD_OUTPUT_H

#include "cli/errors.h"
#include "cli/output/output.h"

typedef ExitCode (*EntryPrinter)(Output *output, void *context);

// Every rank must call this, but `print` is called only on the rank `owner`. On rank 0 it returns
// what `print` returned, and on the other ranks EXIT_YES.
ExitCode forward_entry(unsigned owner, Output *output, EntryPrinter print, void *context);

#endif
