// Keeps a command from writing over a file that it reads, and from writing two things to one file.
// Every file is declared here before any is written. If two uses clash, the function says so and
// ends the command on all MPI ranks. So all ranks must declare the same files in the same order.
#ifndef HP_CLI_OUTPUT_FILE_GUARD_H
#define HP_CLI_OUTPUT_FILE_GUARD_H

#include "cli/arguments.h"
#include "text/span.h"

// Declares the files that the command line asks to have written.
void file_guard_add_outputs(const Arguments *arguments);
// Declares a file that has been read. "-" is standard input. A pipe does not tell which file it
// came from, so it counts as the output file if that holds the same `contents`. The file of --start
// may be replaced by better moves. It is recognised by being the very pointer `arguments->start`.
void file_guard_add_input(const char *path, Span contents);
// Returns true if the output is to replace the file of --start. Only rank 0 knows this.
bool file_guard_replaces_start(void);
// Returns true if writing to `path` would overwrite an input, other than that of --start.
bool file_guard_protects(const char *path);

#endif
