#include "cli/input/checkpoint_lock.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/hash.h"
#include "cli/output/file_identity.h"
#include "text/text.h"

// A name that has no room for the ending is replaced by its hash.
static char *path_of_lock(const LinkTarget *checkpoint) {
    static const char ENDING[] = ".hardplay-lock";
    const size_t length = strlen(checkpoint->name);
    Text path = {0};
    if (length + strlen(ENDING) <= NAME_MAX)
        text_add(&path, checkpoint->path);
    else
        text_printf(&path, "%s%" PRIx64, checkpoint->folder,
                    hash_bytes(checkpoint->name, length).low);
    text_add(&path, ENDING);
    return text_take(&path);
}

// NFS locks only a file that is open for writing, but another user's file may only be readable. In
// a folder that takes no new file, the checkpoint is rewritten in place and so can hold the lock.
static FILE *open_lock(const char *path, const char *checkpoint_path) {
    FILE *file = fopen(path, "a+e");
    if (!file)
        file = fopen(path, "re");
    return file ? file : fopen(checkpoint_path, "r+e");
}

bool checkpoint_lock(CheckpointLock *lock, const char *checkpoint_path) {
    LinkTarget target;
    if (follow_links(checkpoint_path, &target) != 0)
        return true;
    lock->path = path_of_lock(&target);
    while (lock->path && (lock->file = open_lock(lock->path, checkpoint_path))) {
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
