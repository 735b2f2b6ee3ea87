#include "cli/mpi/forward_output.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>

#include "cli/mpi/ranks.h"

// The entry is followed by two bytes: its exit code, and whether it is a result. A message without
// them means that its rank ran out of memory.
enum { TRAILER_BYTES = 2 };

static void print_and_send(const Output *output, EntryPrinter print, void *context) {
    char *bytes = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&bytes, &length);
    bool is_whole = false;
    if (stream) {
        Output entry;
        output_open(&entry, stream, output->is_json);
        entry.entries = output->entries; // This tells it whether to print a separator.
        ranks_allow_messages(true);
        const ExitCode code = print(&entry, context);
        ranks_allow_messages(false);
        fputc((int)code, stream);
        fputc(entry.has_result, stream);
        is_whole = output_close(&entry) == 0;
        is_whole &= fclose(stream) == 0;
    }
    ranks_send_output(bytes, is_whole ? length : 0);
    free(bytes);
}

static ExitCode receive_and_write(unsigned owner, Output *output) {
    char *bytes = NULL;
    size_t length = 0;
    ExitCode code = EXIT_FAULT;
    ranks_receive_output(owner, &bytes, &length);
    if (length >= TRAILER_BYTES) {
        const char *trailer = bytes + length - TRAILER_BYTES;
        fwrite(bytes, 1, length - TRAILER_BYTES, output->file);
        code = (ExitCode)trailer[0];
        output->has_result |= trailer[1] != 0;
        output_flush(output);
    } else {
        output_fail(output, ENOMEM);
    }
    free(bytes);
    return code;
}

ExitCode forward_entry(unsigned owner, Output *output, EntryPrinter print, void *context) {
    assert(owner < ranks_count());
    if (owner == 0 && ranks_own() == 0)
        return print(output, context);
    if (owner == ranks_own())
        print_and_send(output, print, context);
    output->entries++;
    return ranks_own() == 0 ? receive_and_write(owner, output) : EXIT_YES;
}
