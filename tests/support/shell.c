#include "shell.h"

#include <sys/wait.h>
#include <unistd.h>

static char folder[] = BUILD_DIR "/test-XXXXXX";

static void remove_folder(void) {
    char command[sizeof folder + 20];
    snprintf(command, sizeof command, "rm -rf '%s'", folder);
    if (system(command) != 0)
        perror(folder);
}

void shell_start(void) {
    char path[8000];
    const char *old_path = getenv("PATH");
    snprintf(path, sizeof path, "%s:%s", BUILD_DIR, old_path ? old_path : "/usr/bin:/bin");
    require(mkdtemp(folder) && chdir(folder) == 0 && atexit(remove_folder) == 0);
    setenv("PATH", path, 1);
    setenv("SRC", SOURCE_DIR, 1);
    setenv("DATA", SHARED_DIR "/data", 1);
    // A sanitizer's report must not pass for the exit code 1.
    setenv("ASAN_OPTIONS", "exitcode=99", 1);
    setenv("UBSAN_OPTIONS", "exitcode=99", 1);
    unsetenv("NO_COLOR");
    unsetenv("CLICOLOR_FORCE");
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    require(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static const char *read_into(const char *path, char *buffer, size_t size) {
    FILE *file = fopen(path, "r");
    require(file);
    buffer[fread(buffer, 1, size - 1, file)] = '\0';
    fclose(file);
    return buffer;
}

Shell shell(const char *command) {
    static char out[1 << 20];
    static char err[1 << 16];
    write_file(".command", command);
    const int status = system("sh .command </dev/null >.out 2>.err");
    require(WIFEXITED(status));
    return (Shell){WEXITSTATUS(status), read_into(".out", out, sizeof out),
                   read_into(".err", err, sizeof err)};
}

Shell expect(const char *command, int code, const char *words) {
    const Shell result = shell(command);
    if (result.code != code || (!strstr(result.out, words) && !strstr(result.err, words)) ||
        strstr(result.err, "Sanitizer") || strstr(result.err, "runtime error"))
        fail_test("%s\nexpected exit %d and \"%s\"; got %d\n%.600s\n%.600s", command, code, words,
                  result.code, result.out, result.err);
    return result;
}
