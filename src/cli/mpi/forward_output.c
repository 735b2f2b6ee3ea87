#include "cli/mpi/forward_output.h"

#include <errno.h>
#include <stdlib.h>

#include "cli/mpi/ranks.h"

// The text is followed by two bytes: the exit code, and whether it is a result.
enum { TRAILER = 2 };

static void give(Output *output, ExitCode (*print)(Output *, void *), void *context) {
    char *text = NULL;
    size_t length = 0;
    Output own = {
        .file = open_memstream(&text, &length), .json = output->json, .entries = output->entries};
    if (own.file) {
        team_speak(true);
        const ExitCode code = print(&own, context);
        team_speak(false);
        fputc((int)code, own.file);
        fputc(own.has_result, own.file);
    }
    const bool is_whole = own.file && fclose(own.file) == 0 && own.failure == 0;
    team_give(text, is_whole ? length : 0);
    free(text);
}

static ExitCode take(unsigned owner, Output *output) {
    char *text = NULL;
    size_t length = 0;
    ExitCode code = EXIT_FAULT;
    team_take(owner, &text, &length);
    if (length >= TRAILER) {
        fwrite(text, 1, length - TRAILER, output->file);
        code = (ExitCode)text[length - TRAILER];
        output->has_result |= text[length - 1] != 0;
        output_end_entry(output);
    } else {
        output->failure = ENOMEM;
    }
    free(text);
    return code;
}

ExitCode relay_print(unsigned owner, Output *output,
                     ExitCode (*print)(Output *output, void *context), void *context) {
    if (owner == 0 && team_rank() == 0)
        return print(output, context);
    if (owner == team_rank())
        give(output, print, context);
    output->entries++;
    return team_rank() == 0 ? take(owner, output) : EXIT_YES;
}
