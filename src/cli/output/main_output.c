#include "cli/output/main_output.h"

#include "cli/mpi/ranks.h"
#include "cli/output/file_guard.h"
#include "cli/signals.h"

ExitCode report_write_failure(const char *label, int failure) {
    if (failure == 0)
        return EXIT_YES;
    report_message("cannot write %s: %s", label, atomic_file_describe(failure));
    return EXIT_FAULT;
}

bool main_output_open(AtomicFile *file, const Arguments *arguments) {
    file_guard_add_outputs(arguments);
    const int failure = atomic_file_open(file, ranks_own() == 0 ? arguments->output : NULL);
    signals_set_unwritten_output(file->is_draft);
    return ranks_highest((int)report_write_failure(file->label, failure)) == EXIT_YES;
}

// Returns why the results are not fit to replace an old file, or NULL if they are. An `unknown`
// that the budget led to is a result like any other.
static const char *objection_to_replacing(const Output *output, ExitCode code,
                                          bool has_reported_error) {
    if (code >= EXIT_BAD_INPUT || (code == EXIT_UNKNOWN && has_reported_error))
        return "the command failed";
    if (!output->has_result)
        return "there is no result";
    // A command that goes on from its own output keeps whatever it has not improved.
    if (code == EXIT_UNKNOWN && signals_interrupted() && !file_guard_replaces_start())
        return "the command was interrupted";
    return NULL;
}

// Results that may not replace the file are printed, since they may have taken hours to find.
static ExitCode leave_old_file(const AtomicFile *file, const Output *output,
                               const char *objection) {
    report_message("%s is left as it was, because %s%s", file->label, objection,
                   output->has_result ? "; the results go to standard output instead" : "");
    if (!output->has_result)
        return EXIT_YES;
    return report_write_failure(
        "standard output", file_guard_protects(NULL) ? FILE_IS_INPUT : atomic_file_print(file));
}

ExitCode main_output_close(AtomicFile *file, Output *output, ExitCode code) {
    const bool has_reported_error = ranks_highest(errors_were_reported());
    const int failure = output_close(output);
    // Where no file is lost by it, a script may want a refusal too, or the errors that JSON tells.
    bool keep = output->entries > 0 && (output->has_result || code == EXIT_NO || output->is_json);
    if (failure == 0 && atomic_file_would_replace(file)) {
        const char *objection = objection_to_replacing(output, code, has_reported_error);
        if (objection) {
            keep = false;
            code = exit_worse(code, leave_old_file(file, output, objection));
        }
    }
    signals_set_unwritten_output(false);
    const int closing = atomic_file_close(file, failure, keep);
    return exit_worse(code, report_write_failure(file->label, closing));
}
