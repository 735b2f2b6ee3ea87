#include "cli/input/checkpoint_lock.h"

#include <errno.h>
#include <sys/file.h>
#include <unistd.h>

#include "cli/output/file_identity.h"
#include "text/text.h"

bool checkpoint_lock(CheckpointLock *lock, const char *checkpoint_path) {
    LinkTarget target;
    if (follow_links(checkpoint_path, &target) != 0)
        return true;
    Text path = {0};
    text_printf(&path, "%s.hardplay-lock", target.path);
    lock->path = text_take(&path);
    // NFS locks only a file that is open for writing.
    while (lock->path && (lock->file = fopen(lock->path, "a+e"))) {
        const int descriptor = fileno(lock->file);
        const bool is_taken = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        // A command that has just ended may have removed the file since it was opened.
        struct stat status;
        if (!is_taken && (fstat(descriptor, &status) != 0 || status.st_nlink > 0))
            break;
        fclose(lock->file);
        lock->file = NULL;
        if (is_taken)
            return false;
    }
    return true;
}

void checkpoint_unlock(CheckpointLock *lock) {
    if (lock->file) {
        unlink(lock->path);
        fclose(lock->file);
    }
    memory_free(lock->path);
    *lock = (CheckpointLock){0};
}
