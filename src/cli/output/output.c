#include "cli/output/output.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/signals.h"

static void note_failure(Output *output, bool failed) {
    if (failed && output->failure == 0)
        output->failure = errno ? errno : EIO;
}

static mode_t mode_of_new_files(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

// The draft lies beside the file that a link points to, since rename cannot cross file systems.
static FILE *open_draft(Output *output, const struct stat *existing) {
    static const char SUFFIX[] = ".XXXXXX";
    if (existing && access(output->path, W_OK) != 0)
        return NULL;
    output->target = existing ? realpath(output->path, NULL) : strdup(output->path);
    const size_t size = output->target ? strlen(output->target) + sizeof SUFFIX : 0;
    char *draft = size ? malloc(size) : NULL;
    if (!draft)
        return NULL;
    snprintf(draft, size, "%s%s", output->target, SUFFIX);
    const int descriptor = mkstemp(draft);
    if (descriptor < 0) {
        free(draft);
        return NULL;
    }
    output->draft = draft;
    if (!output->is_quiet)
        signals_remove_on_death(draft);
    fchmod(descriptor, existing ? existing->st_mode & 0777 : mode_of_new_files());
    return fdopen(descriptor, "w");
}

static bool is_standard_output(const struct stat *file) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

static bool open_path(Output *output, const char *path) {
    output->file = stdout;
    output->path = "standard output";
    struct stat existing;
    if (!path || strcmp(path, "-") == 0)
        return true;
    const bool exists = stat(path, &existing) == 0;
    if (exists && is_standard_output(&existing))
        return true;
    output->path = path;
    // A device or a pipe cannot be replaced.
    output->file = exists && !S_ISREG(existing.st_mode)
                       ? fopen(path, "w")
                       : open_draft(output, exists ? &existing : NULL);
    note_failure(output, !output->file);
    return output->file || output_close(output);
}

bool output_open(Output *output, const char *path, bool json) {
    *output = (Output){.json = json};
    return open_path(output, path);
}

bool output_open_quietly(Output *output, const char *path) {
    *output = (Output){.is_quiet = true};
    return open_path(output, path);
}

bool output_close(Output *output) {
    if (output->file) {
        note_failure(output, fflush(output->file) != 0 || ferror(output->file));
        note_failure(output, output->draft && fsync(fileno(output->file)) != 0);
        note_failure(output, output->file != stdout && fclose(output->file) != 0);
    }
    if (output->draft) {
        const bool keep = output->has_result || access(output->target, F_OK) != 0;
        if (keep && output->entries > 0 && output->failure == 0)
            note_failure(output, rename(output->draft, output->target) != 0);
        unlink(output->draft);
        if (!output->is_quiet)
            signals_remove_on_death(NULL);
    }
    free(output->draft);
    free(output->target);
    if (output->failure != 0 && !output->is_quiet)
        complain("cannot write %s: %s", output->path, strerror(output->failure));
    return output->failure == 0;
}

void output_begin_entry(Output *output, const char *separator) {
    if (!output->json && output->entries > 0)
        fputs(separator, output->file);
    output->entries++;
}

bool output_end_entry(Output *output) {
    if (output->in_object)
        fputs("}\n", output->file);
    output->in_object = false;
    note_failure(output, fflush(output->file) != 0 || ferror(output->file));
    return output->failure == 0;
}

void output_key(Output *output, const char *key) {
    fprintf(output->file, "%s\"%s\": ", output->in_object ? ", " : "{", key);
    output->in_object = true;
}

// Values are written one by one, so that a long answer is never held as a JSON tree.
void output_quoted(Output *output, const char *text) {
    json_t *string = json_string(text);
    note_failure(output, json_dumpf(string, output->file, JSON_ENCODE_ANY) != 0);
    json_decref(string);
}

void output_string(Output *output, const char *key, const char *text) {
    output_key(output, key);
    output_quoted(output, text);
}

void output_bool(Output *output, const char *key, bool value) {
    output_key(output, key);
    fputs(value ? "true" : "false", output->file);
}

void output_count(Output *output, const char *key, uint64_t count) {
    output_key(output, key);
    fprintf(output->file, "%" PRIu64, count);
}

void output_score(Output *output, bool has_score, int64_t score) {
    output_key(output, "score");
    if (has_score)
        fprintf(output->file, "%" PRId64, score);
    else
        fputs("null", output->file);
}

void output_spending(Output *output, double seconds, uint64_t nodes) {
    output_key(output, "seconds");
    fprintf(output->file, "%.6f", seconds);
    output_count(output, "nodes", nodes);
}
