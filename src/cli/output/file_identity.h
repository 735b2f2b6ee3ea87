// Finds the file that a path leads to, so that two names of one file can be recognised.
#ifndef HP_CLI_OUTPUT_FILE_IDENTITY_H
#define HP_CLI_OUTPUT_FILE_IDENTITY_H

#include <limits.h>
#include <stdbool.h>
#include <sys/stat.h>

#include "text/span.h"

// Where a path leads, once the symbolic links at its end have been followed. The file need not
// exist.
typedef struct {
    char path[PATH_MAX];
    char folder[PATH_MAX];
    char name[NAME_MAX + 1];
    bool is_descriptor; // True if it ends at a link to an open descriptor, as /dev/stderr does.
} LinkTarget;

// Returns 0 or an errno.
int follow_links(const char *path, LinkTarget *target);

// A file that exists is known by its device and inode. One that does not is known by those of its
// folder, and by its name.
typedef struct {
    // False for a pipe, a device, a folder or a bad path, none of which has contents to lose.
    bool is_file;
    dev_t device;
    ino_t inode;
    char name[NAME_MAX + 1]; // Empty if the file exists.
} FileIdentity;

// "-" is standard input.
FileIdentity identify_input(const char *path);
// NULL and "-" are standard output.
FileIdentity identify_output(const char *path);
bool is_same_file(FileIdentity a, FileIdentity b);
// Returns true if `path` names an ordinary file that holds just these bytes, and is not empty.
bool file_has_contents(const char *path, Span contents);

enum { NO_DESCRIPTOR = -1, OTHER_PROCESS_DESCRIPTOR = -2 };
// Returns the open descriptor that a path stands for, or one of the two values above. The path may
// be a link such as /dev/fd/3, or any name of the file that standard output or error goes to.
int descriptor_of_path(const char *path);

#endif
