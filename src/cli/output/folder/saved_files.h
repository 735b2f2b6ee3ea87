// Writes the files of --save into their folder. Both functions report their own errors.
#ifndef HP_CLI_OUTPUT_FOLDER_SAVED_FILES_H
#define HP_CLI_OUTPUT_FOLDER_SAVED_FILES_H

#include "cli/errors.h"
#include "text/text.h"

// Makes the folder and any that are missing above it.
ExitCode make_folders(const char *folder);

// Writes the contents and then the ending, whole or not at all.
ExitCode save_file(const char *folder, const char *name, Span contents, const char *ending);

#endif
