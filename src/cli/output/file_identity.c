#include "cli/output/file_identity.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Sets the target's path to `path`, which starts from target->folder unless it is absolute.
static int move_target(LinkTarget *target, const char *path) {
    const char *start = path[0] == '/' ? "" : target->folder;
    if (snprintf(target->path, sizeof target->path, "%s%s", start, path) >= PATH_MAX)
        return ENAMETOOLONG;
    const char *name = strrchr(target->path, '/') + 1;
    snprintf(target->folder, sizeof target->folder, "%.*s", (int)(name - target->path),
             target->path);
    return snprintf(target->name, sizeof target->name, "%s", name) > NAME_MAX ? ENAMETOOLONG : 0;
}

// The text of a link in /proc only describes an open file, and may not be a path to it.
static bool is_in_proc(const struct stat *link) {
    struct stat descriptors;
    return stat("/proc/self/fd", &descriptors) == 0 && descriptors.st_dev == link->st_dev;
}

int follow_links(const char *path, LinkTarget *target) {
    enum { MAX_LINKS = 40 }; // This is the limit of Linux.
    *target = (LinkTarget){.folder = "./"};
    int failure = path[0] ? move_target(target, path) : ENOENT;
    for (int links = 0; failure == 0; links++) {
        struct stat status;
        if (lstat(target->path, &status) != 0)
            return errno == ENOENT ? 0 : errno;
        target->is_descriptor = S_ISLNK(status.st_mode) && is_in_proc(&status);
        if (!S_ISLNK(status.st_mode) || target->is_descriptor)
            return 0;
        if (links == MAX_LINKS)
            return ELOOP;
        char text[PATH_MAX] = "";
        failure =
            readlink(target->path, text, sizeof text - 1) < 0 ? errno : move_target(target, text);
    }
    return failure;
}

static FileIdentity identify_status(const struct stat *status) {
    return (FileIdentity){
        .is_file = S_ISREG(status->st_mode), .device = status->st_dev, .inode = status->st_ino};
}

static FileIdentity identify_descriptor(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 ? identify_status(&status) : (FileIdentity){0};
}

FileIdentity identify_input(const char *path) {
    if (strcmp(path, "-") == 0)
        return identify_descriptor(STDIN_FILENO);
    struct stat status;
    return stat(path, &status) == 0 ? identify_status(&status) : (FileIdentity){0};
}

FileIdentity identify_output(const char *path) {
    if (!path || strcmp(path, "-") == 0)
        return identify_descriptor(STDOUT_FILENO);
    struct stat status;
    if (stat(path, &status) == 0)
        return identify_status(&status);
    LinkTarget target;
    if (follow_links(path, &target) != 0 || stat(target.folder, &status) != 0)
        return (FileIdentity){0};
    FileIdentity identity = {.is_file = true, .device = status.st_dev, .inode = status.st_ino};
    memcpy(identity.name, target.name, sizeof identity.name);
    return identity;
}

bool is_same_file(FileIdentity a, FileIdentity b) {
    return a.is_file && b.is_file && a.device == b.device && a.inode == b.inode &&
           strcmp(a.name, b.name) == 0;
}

bool file_has_contents(const char *path, Span contents) {
    struct stat status;
    const bool has_same_size = contents.length > 0 && stat(path, &status) == 0 &&
                               S_ISREG(status.st_mode) && (size_t)status.st_size == contents.length;
    FILE *file = has_same_size ? fopen(path, "re") : NULL;
    if (!file)
        return false;
    size_t same = 0;
    while (same < contents.length && getc_unlocked(file) == (unsigned char)contents.start[same])
        same++;
    fclose(file);
    return same == contents.length;
}

static bool is_open_at(int descriptor, const struct stat *file) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

int descriptor_of_path(const char *path) {
    struct stat status;
    LinkTarget target;
    if (stat(path, &status) != 0 || follow_links(path, &target) != 0)
        return NO_DESCRIPTOR;
    if (target.is_descriptor) {
        const int descriptor = (int)strtol(target.name, NULL, 10);
        return is_open_at(descriptor, &status) ? descriptor : OTHER_PROCESS_DESCRIPTOR;
    }
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (S_ISREG(status.st_mode) && is_open_at(descriptor, &status))
            return descriptor;
    return NO_DESCRIPTOR;
}
