#include "cli/output/file_guard.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cli/errors.h"
#include "cli/mpi/ranks.h"
#include "cli/output/file_identity.h"

typedef struct {
    FileIdentity identity;
    const char *role; // The words before the path in a message, such as "the checkpoint ".
    const char *path;
    unsigned rank;          // A rank above 0 has its number at the end of its checkpoint's path.
    bool can_replace_start; // True if the file gets moves that are no worse than those of --start.
} FileUse;

typedef struct {
    FileUse *uses;
    size_t count, capacity;
} FileUses;

static FileUses inputs, outputs;
static const char *start_path;

static ShownMessage describe_use(const FileUse *use) {
    ShownMessage shown;
    Text text = text_in_buffer(shown.text, sizeof shown.text);
    text_printf(&text, "%s%s", use->role, use->path);
    if (use->rank > 0)
        text_printf(&text, ".%u", use->rank);
    return shown;
}

static const FileUse *find_use(const FileUses *list, FileIdentity identity) {
    for (size_t i = 0; i < list->count; i++)
        if (is_same_file(list->uses[i].identity, identity))
            return &list->uses[i];
    return NULL;
}

static ExitCode report_clash(const FileUse *output, const FileUse *other) {
    return report_bad_usage("%s is the same file as %s, so nothing is written; expected another "
                            "file to write to",
                            describe_use(output).text, describe_use(other).text);
}

static ExitCode add_use(FileUses *list, FileUse use) {
    if (!memory_reserve(NULL, &list->uses, &list->capacity, list->count + 1, sizeof use))
        return report_lack_of_memory();
    list->uses[list->count++] = use;
    return EXIT_YES;
}

// Rank 0 decides, since it is the one that reads the inputs and writes the output.
static void end_unless_allowed(ExitCode own_code) {
    const int code = ranks_highest((int)own_code);
    if (code != EXIT_YES)
        exit(ranks_end(code));
}

static ExitCode add_output(FileUse use) {
    const FileUse *other = find_use(&inputs, use.identity);
    if (!other)
        other = find_use(&outputs, use.identity);
    return other ? report_clash(&use, other) : add_use(&outputs, use);
}

// A file that is written through an open descriptor is added to, and not replaced.
static ExitCode add_main_output(const char *path) {
    const FileIdentity identity = identify_output(path);
    if (!path || strcmp(path, "-") == 0)
        return add_output((FileUse){.identity = identity, .role = "standard output", .path = ""});
    return add_output((FileUse){.identity = identity,
                                .role = "the output ",
                                .path = path,
                                .can_replace_start = descriptor_of_path(path) == NO_DESCRIPTOR});
}

static ExitCode add_checkpoint(const char *path, unsigned rank) {
    FileUse use = {.role = "", .path = path, .rank = rank, .can_replace_start = true};
    use.identity = identify_output(describe_use(&use).text);
    use.role = "the checkpoint ";
    return add_output(use);
}

static ExitCode add_outputs(const Arguments *arguments) {
    ExitCode code = add_main_output(arguments->output);
    const bool has_checkpoint = arguments->checkpoint && strcmp(arguments->checkpoint, "-") != 0;
    for (unsigned rank = 0; has_checkpoint && code == EXIT_YES && rank < ranks_count(); rank++)
        code = add_checkpoint(arguments->checkpoint, rank);
    return code;
}

void file_guard_add_outputs(const Arguments *arguments) {
    start_path = arguments->start;
    end_unless_allowed(ranks_own() == 0 ? add_outputs(arguments) : EXIT_YES);
}

static ExitCode add_input(const char *path) {
    const bool is_stdin = strcmp(path, "-") == 0;
    const FileUse use = {.identity = identify_input(path),
                         .role = is_stdin ? "standard input" : "the input ",
                         .path = is_stdin ? "" : path};
    const FileUse *output = find_use(&outputs, use.identity);
    if (path == start_path && (!output || output->can_replace_start))
        return EXIT_YES;
    return output ? report_clash(output, &use) : add_use(&inputs, use);
}

void file_guard_add_input(const char *path) {
    end_unless_allowed(ranks_own() == 0 ? add_input(path) : EXIT_YES);
}

bool file_guard_protects(const char *path) {
    return find_use(&inputs, identify_output(path)) != NULL;
}
