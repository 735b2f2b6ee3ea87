// The files of `check --instances`. Rank 0 finds and reads them, and every rank gets them.
#ifndef HP_CLI_COMMANDS_CHECK_INSTANCE_FILES_H
#define HP_CLI_COMMANDS_CHECK_INSTANCE_FILES_H

#include "cli/arguments.h"
#include "cli/input/folders.h"
#include "cli/input/input.h"

// Start one as {0}.
typedef struct {
    Input *inputs;
    size_t count;
    FileList list;
} InstanceFiles;

// Adds the files to the check, which they must outlive. A path is a file, or a folder whose files
// are taken, apart from hidden ones. Unless `is_text`, the bytes are left as they are. Free the
// files even after a failure.
ExitCode instance_files_add(InstanceFiles *files, const PathList *paths, bool is_text,
                            Memory *memory, hp_check *check);
void instance_files_free(InstanceFiles *files);

#endif
