#include "cli/output/atomic_file.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/signals.h"
#include "text/text.h"

// A stream can be in error without an errno.
static int last_failure(void) {
    return errno ? errno : EIO;
}

static mode_t mode_of_new_files(void) {
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

// `existing` is NULL for a new file. If the path is a link, the temporary file lies beside the file
// that it points to, because rename cannot cross file systems.
static FILE *open_temporary(AtomicFile *file, const char *path, const struct stat *existing) {
    if (existing && access(path, W_OK) != 0)
        return NULL;
    file->final_path = existing ? realpath(path, NULL) : strdup(path);
    if (!file->final_path)
        return NULL;
    Text pattern = {0};
    text_printf(&pattern, "%s.XXXXXX", file->final_path);
    const int descriptor = pattern.failed ? -1 : mkstemp(pattern.bytes);
    if (descriptor < 0) {
        text_free(&pattern);
        return NULL;
    }
    file->temporary_path = text_take(&pattern);
    if (file->is_removed_on_signal)
        signals_set_temporary_file(file->temporary_path);
    fchmod(descriptor, existing ? existing->st_mode & 0777 : mode_of_new_files());
    return fdopen(descriptor, "w");
}

// Removes the temporary file unless it was renamed, and frees the paths.
static void remove_temporary(AtomicFile *file) {
    if (file->temporary_path)
        unlink(file->temporary_path);
    if (file->is_removed_on_signal)
        signals_set_temporary_file(NULL);
    memory_free(file->temporary_path);
    free(file->final_path);
    *file = (AtomicFile){.label = file->label};
}

static bool is_standard_output(const struct stat *file) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

AtomicFile atomic_file_standard_output(void) {
    return (AtomicFile){.stream = stdout, .label = "standard output"};
}

static int open_path(AtomicFile *file, const char *path, bool is_removed_on_signal) {
    *file = atomic_file_standard_output();
    if (!path || strcmp(path, "-") == 0)
        return 0;
    struct stat existing;
    const bool exists = stat(path, &existing) == 0;
    if (exists && is_standard_output(&existing))
        return 0;
    *file = (AtomicFile){.label = path, .is_removed_on_signal = is_removed_on_signal};
    if (exists && !S_ISREG(existing.st_mode))
        file->stream = fopen(path, "w");
    else
        file->stream = open_temporary(file, path, exists ? &existing : NULL);
    if (file->stream)
        return 0;
    const int failure = last_failure();
    remove_temporary(file);
    return failure;
}

int atomic_file_open(AtomicFile *file, const char *path) {
    return open_path(file, path, false);
}

int atomic_file_open_output(AtomicFile *file, const char *path) {
    return open_path(file, path, true);
}

bool atomic_file_would_replace(const AtomicFile *file) {
    return file->final_path && access(file->final_path, F_OK) == 0;
}

int atomic_file_close(AtomicFile *file, int failure, bool keep) {
    assert(file->stream);
    if ((fflush(file->stream) != 0 || ferror(file->stream)) && failure == 0)
        failure = last_failure();
    if (failure == 0 && file->temporary_path && fsync(fileno(file->stream)) != 0)
        failure = last_failure();
    if (file->stream != stdout && fclose(file->stream) != 0 && failure == 0)
        failure = last_failure();
    if (failure == 0 && keep && file->temporary_path &&
        rename(file->temporary_path, file->final_path) != 0)
        failure = last_failure();
    remove_temporary(file);
    return failure;
}
