// Prints the report of a check, as text or as JSON.
#ifndef HP_CLI_COMMANDS_CHECK_REPORT_H
#define HP_CLI_COMMANDS_CHECK_REPORT_H

#include "cli/errors.h"
#include "cli/output/output.h"
#include "hardplay.h"

// Both return the exit code.
ExitCode print_check_report(Output *output, const hp_check_report *report);
ExitCode print_check_failure(Output *output, const hp_check_report *report, const hp_error *error);

#endif
