// Runs command lines as a user would, in an empty folder, with `hardplay` on the PATH. $SRC is the
// checkout and $DATA is ../shared/data.
#ifndef HP_TESTS_SHELL_H
#define HP_TESTS_SHELL_H

#include "support.h"

typedef struct {
    int code;
    const char *out, *err; // valid until the next command
} Shell;

// Call it once. The folder is removed at exit.
void shell_start(void);
Shell shell(const char *command);
// The command must exit with `code` and print `words`, on either stream.
Shell expect(const char *command, int code, const char *words);
void write_file(const char *path, const char *text);

#endif
