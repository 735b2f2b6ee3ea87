// Lists the files in the folders of a command line. Rank 0 looks, and every rank gets the list.
#ifndef HP_CLI_INPUT_FOLDERS_H
#define HP_CLI_INPUT_FOLDERS_H

#include "cli/errors.h"

// Start one as {0}.
typedef struct {
    char **paths;
    size_t count;
    char *bytes; // The paths, each with its zero byte. It is from malloc.
} FileList;

typedef struct {
    const char *const *paths;
    size_t count;
    const char *contents; // What the files hold, for a message, such as "a level".
    // Returns true for a file of a folder that is to be left out. It may be NULL.
    bool (*is_left_out)(const char *path, const void *context);
    const void *context;
} FolderSearch;

// Puts the files in and below each folder in its place, apart from hidden ones. They are sorted by
// name, with 9 before 10. Any other path stays, and gets its error when it is read. Free the list
// even after a failure.
ExitCode file_list_find(FileList *list, const FolderSearch *search);
void file_list_free(FileList *list);

#endif
