#include "cli/output/atomic_file.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "cli/output/file_guard.h"
#include "cli/output/file_identity.h"
#include "cli/signals.h"

// A stream can be in error without an errno.
static int last_failure(void) {
    return errno ? errno : EIO;
}

// ---- Opening

// Makes a file in the target's folder, and returns its descriptor or -1. The name does not grow
// from the target's, which may already be as long as a name can be.
static int create_beside(const LinkTarget *target, char path[PATH_MAX]) {
    if (snprintf(path, PATH_MAX, "%s.hardplay-XXXXXX", target->folder) < PATH_MAX)
        return mkostemp(path, O_CLOEXEC);
    errno = ENAMETOOLONG;
    return -1;
}

// Each of these three returns NULL after setting errno.

static FILE *open_draft(const char *path) {
    LinkTarget target;
    errno = follow_links(path, &target);
    if (errno != 0)
        return NULL;
    const bool exists = access(path, F_OK) == 0;
    if (exists && access(path, W_OK) != 0)
        return NULL;
    char draft_path[PATH_MAX];
    signals_hold();
    const int draft = create_beside(&target, draft_path);
    if (draft >= 0)
        unlink(draft_path);
    signals_release();
    if (draft >= 0)
        return fdopen(draft, "w");
    // A file can be written even if its folder cannot.
    return exists ? tmpfile() : NULL;
}

static FILE *open_descriptor(int descriptor) {
    if ((fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) {
        errno = EBADF;
        return NULL;
    }
    return descriptor == STDOUT_FILENO ? stdout
                                       : fdopen(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), "w");
}

static FILE *open_path(const char *path, bool *is_draft) {
    const int descriptor = descriptor_of_path(path);
    if (descriptor >= 0)
        return open_descriptor(descriptor);
    struct stat status;
    if (descriptor == OTHER_PROCESS_DESCRIPTOR ||
        (stat(path, &status) == 0 && !S_ISREG(status.st_mode)))
        return fopen(path, "ae");
    *is_draft = true;
    return open_draft(path);
}

AtomicFile atomic_file_standard_output(void) {
    return (AtomicFile){.stream = stdout, .label = "standard output"};
}

int atomic_file_open(AtomicFile *file, const char *path) {
    *file = atomic_file_standard_output();
    if (!path || strcmp(path, "-") == 0)
        return file_guard_protects(path) ? FILE_IS_INPUT : 0;
    file->label = path;
    if (file_guard_protects(path))
        return FILE_IS_INPUT;
    file->stream = open_path(path, &file->is_draft);
    return file->stream ? 0 : last_failure();
}

bool atomic_file_would_replace(const AtomicFile *file) {
    struct stat status;
    return file->is_draft && stat(file->label, &status) == 0 && status.st_size > 0;
}

// ---- Putting the draft in place

static int copy_draft(int draft, int destination) {
    char bytes[1 << 16];
    for (off_t copied = 0;;) {
        const ssize_t got = pread(draft, bytes, sizeof bytes, copied);
        if (got <= 0)
            return got < 0 ? errno : 0;
        const ssize_t written = write(destination, bytes, (size_t)got);
        if (written < 0)
            return errno;
        copied += written;
    }
}

static int sync_and_close(int descriptor, int failure) {
    // EINVAL means that the file system has no way to sync this kind of file.
    if (failure == 0 && fsync(descriptor) != 0 && errno != EINVAL)
        failure = errno;
    return close(descriptor) != 0 && failure == 0 ? errno : failure;
}

// Without this, a power cut could undo the rename. A folder that may not be read cannot be synced.
static int sync_folder(const char *path) {
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return folder < 0 ? 0 : sync_and_close(folder, 0);
}

// Gives a new file the owner, the group and the mode of the `old` one, which is NULL if there is
// none. It returns false if the owner or the group is not ours to give.
static bool take_attributes(int descriptor, const struct stat *old) {
    if (old && fchown(descriptor, old->st_uid, old->st_gid) != 0)
        return false;
    const mode_t mask = umask(0);
    umask(mask);
    fchmod(descriptor, old ? old->st_mode & ALLPERMS : DEFFILEMODE & ~mask);
    return true;
}

// Fills a new file, and gives it the target's name.
static int replace_by_rename(int draft, const LinkTarget *target, const struct stat *old) {
    char path[PATH_MAX];
    const int copy = create_beside(target, path);
    if (copy < 0)
        return errno;
    int failure =
        sync_and_close(copy, take_attributes(copy, old) ? copy_draft(draft, copy) : EPERM);
    if (failure == 0 && rename(path, target->path) != 0)
        failure = errno;
    if (failure == 0)
        return sync_folder(target->folder);
    unlink(path);
    return failure;
}

// The space is reserved first, so that a full disk leaves the old contents whole.
static int rewrite_in_place(int draft, const char *path, off_t old_size) {
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file < 0)
        return errno;
    const off_t size = lseek(draft, 0, SEEK_END);
    int failure = size > old_size ? posix_fallocate(file, old_size, size - old_size) : 0;
    if (failure == 0)
        failure = copy_draft(draft, file);
    if (ftruncate(file, failure == 0 ? size : old_size) != 0 && failure == 0)
        failure = errno;
    return sync_and_close(file, failure);
}

// Only a rename is safe against a kill or a power cut. But it would part a file from its hard links
// and its access list, and it is not allowed for every file that may be written.
static int put_in_place(const AtomicFile *file) {
    const int draft = fileno(file->stream);
    const char *path = file->label;
    LinkTarget target;
    int failure = follow_links(path, &target);
    if (failure != 0)
        return failure;
    struct stat old;
    if (stat(path, &old) != 0)
        return replace_by_rename(draft, &target, NULL);
    if ((old.st_nlink > 1 && !file->prefers_rename) ||
        getxattr(path, "system.posix_acl_access", NULL, 0) > 0)
        return rewrite_in_place(draft, path, old.st_size);
    failure = replace_by_rename(draft, &target, &old);
    const bool is_forbidden =
        failure == EPERM || failure == EACCES || failure == EROFS || failure == EBUSY;
    return is_forbidden ? rewrite_in_place(draft, path, old.st_size) : failure;
}

int atomic_file_print(const AtomicFile *file) {
    assert(file->is_draft);
    return fflush(file->stream) == 0 ? copy_draft(fileno(file->stream), STDOUT_FILENO) : errno;
}

int atomic_file_close(AtomicFile *file, int failure, bool keep) {
    assert(file->stream);
    if ((fflush(file->stream) != 0 || ferror(file->stream)) && failure == 0)
        failure = last_failure();
    if (failure == 0 && keep && file->is_draft) {
        signals_hold();
        failure = put_in_place(file);
        signals_release();
    }
    if (file->stream != stdout && fclose(file->stream) != 0 && failure == 0)
        failure = last_failure();
    *file = (AtomicFile){.label = file->label};
    return failure;
}

const char *atomic_file_describe(int failure) {
    return failure == FILE_IS_INPUT ? "it is an input of this command" : strerror(failure);
}
