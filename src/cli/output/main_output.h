// The file that gets a command's results: that of -o, or standard output. This module decides
// whether the results may replace what the file held.
#ifndef HP_CLI_OUTPUT_MAIN_OUTPUT_H
#define HP_CLI_OUTPUT_MAIN_OUTPUT_H

#include "cli/arguments.h"
#include "cli/errors.h"
#include "cli/output/atomic_file.h"
#include "cli/output/output.h"

// Every rank must call these two. The first returns false after reporting why it failed.
bool main_output_open(AtomicFile *file, const Arguments *arguments);
// Closes both the output and the file. It takes the command's exit code, and returns the final one.
ExitCode main_output_close(AtomicFile *file, Output *output, ExitCode code);

// Reports `failure` unless it is 0, and returns EXIT_FAULT or EXIT_YES.
ExitCode report_write_failure(const char *label, int failure);

#endif
