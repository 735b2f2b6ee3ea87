#include "cli/output/file_guard.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numeric.h"
#include "cli/errors.h"
#include "cli/mpi/ranks.h"
#include "cli/output/file_identity.h"

typedef struct {
    FileIdentity identity;
    const char *role; // The words before the path in a message, such as "the checkpoint ".
    const char *path;
    unsigned rank;          // A rank above 0 has its number at the end of its own file's path.
    bool can_replace_start; // True if the file gets moves that are no worse than those of --start.
} FileUse;

typedef struct {
    FileUse *uses;
    size_t count, capacity;
} FileUses;

static FileUses inputs, outputs;
static const char *start_path, *output_path;
static bool replaces_start;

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

// Adds a file of which each rank writes its own. Its path may be NULL.
static ExitCode add_file_of_each_rank(const char *path, const char *role, bool can_replace_start) {
    ExitCode code = EXIT_YES;
    const bool is_file = path && strcmp(path, "-") != 0;
    for (unsigned rank = 0; is_file && code == EXIT_YES && rank < ranks_count(); rank++) {
        FileUse use = {
            .role = "", .path = path, .rank = rank, .can_replace_start = can_replace_start};
        use.identity = identify_output(describe_use(&use).text);
        use.role = role;
        code = add_output(use);
    }
    return code;
}

// In a shell command such as that of --with, a word with a dot or a slash may name the user's own
// program.
static ExitCode check_words_of_command(const char *command) {
    Span rest = span_of(command);
    for (Span word; (word = span_take_word(&rest)).length > 0;) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s", (int)word.length, word.start);
        const FileUse *output =
            strpbrk(path, "./") ? find_use(&outputs, identify_input(path)) : NULL;
        if (output)
            return report_clash(output, &(FileUse){.role = "the program ", .path = path});
    }
    return EXIT_YES;
}

static ExitCode add_outputs(const Arguments *arguments) {
    start_path = arguments->start;
    output_path = arguments->output;
    replaces_start =
        start_path && is_same_file(identify_input(start_path), identify_output(output_path));
    ExitCode code = add_main_output(output_path);
    const char *const commands[] = {arguments->with, arguments->decide, arguments->generate,
                                    arguments->lift, arguments->embed};
    for (size_t i = 0; code == EXIT_YES && i < COUNT_OF(commands); i++)
        code = commands[i] ? check_words_of_command(commands[i]) : code;
    if (code == EXIT_YES)
        code = add_file_of_each_rank(arguments->checkpoint, "the checkpoint ", true);
    if (code == EXIT_YES)
        code = add_file_of_each_rank(arguments->certificate, "the certificate ", false);
    return code;
}

void file_guard_add_outputs(const Arguments *arguments) {
    end_unless_allowed(ranks_own() == 0 ? add_outputs(arguments) : EXIT_YES);
}

static FileUse use_of_input(const char *path, Span contents) {
    const FileIdentity identity = identify_input(path);
    if (!identity.is_file && output_path && file_has_contents(output_path, contents))
        return (FileUse){.identity = identify_output(output_path),
                         .role = "the one that came through a pipe",
                         .path = ""};
    if (strcmp(path, "-") == 0)
        return (FileUse){.identity = identity, .role = "standard input", .path = ""};
    return (FileUse){.identity = identity, .role = "the input ", .path = path};
}

static ExitCode add_input(const char *path, Span contents) {
    const FileUse use = use_of_input(path, contents);
    const FileUse *output = find_use(&outputs, use.identity);
    if (path == start_path && (!output || output->can_replace_start)) {
        replaces_start = is_same_file(use.identity, identify_output(output_path));
        return EXIT_YES;
    }
    return output ? report_clash(output, &use) : add_use(&inputs, use);
}

void file_guard_add_input(const char *path, Span contents) {
    end_unless_allowed(ranks_own() == 0 ? add_input(path, contents) : EXIT_YES);
}

bool file_guard_replaces_start(void) {
    return replaces_start;
}

bool file_guard_protects(const char *path) {
    return find_use(&inputs, identify_output(path)) != NULL;
}
