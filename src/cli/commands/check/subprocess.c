#include "cli/commands/check/subprocess.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/numeric.h"
#include "cli/signals.h"
#include "error/error.h"
#include "text/text.h"

enum {
    STREAMS = 3, // These are standard input, output and error, with their usual numbers.
    EXIT_SKIP = 77,
    SHELL_SIGNAL_BASE = 128, // A shell adds this to the number of the signal that killed a program.
    MAX_OUTPUT_BYTES = 100000000,
};

// The instances are usually tiny, so a command that takes this long over one is taken to hang.
static const double HANG_SECONDS = 5;

typedef struct {
    const hp_program_request *request;
    pid_t process;
    struct pollfd streams[STREAMS]; // This process's ends of the pipes. A closed one has the fd -1.
    Span unwritten;           // The part of the instance that the child has not been given yet.
    size_t transferred_bytes; // The bytes that have passed through the pipes.
    char last_errors[2000];   // The end of what the child wrote to standard error.
} Subprocess;

static void close_stream(Subprocess *child, int stream) {
    if (child->streams[stream].fd >= 0)
        close(child->streams[stream].fd);
    child->streams[stream].fd = -1;
}

// Returns 0 or an errno. The child gets a process group of its own, so that all that it starts can
// be ended with it. The signals that hardplay ignores get their default actions back.
static int spawn(char *const words[], const int child_ends[STREAMS], pid_t *process) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t ignored;
    sigemptyset(&ignored);
    sigaddset(&ignored, SIGPIPE);
    sigaddset(&ignored, SIGXFSZ);
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored);
    int failure =
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    for (int stream = 0; failure == 0 && stream < STREAMS; stream++)
        failure = posix_spawn_file_actions_adddup2(&actions, child_ends[stream], stream);
    if (failure == 0)
        failure = posix_spawn(process, "/bin/sh", &actions, &attributes, words, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

// Makes the three pipes and starts the child. It returns 0 or an errno.
static int start_child(Subprocess *child, char *const words[]) {
    int child_ends[STREAMS];
    int failure = 0;
    for (int stream = 0; stream < STREAMS; stream++) {
        int ends[2] = {-1, -1};
        if (pipe2(ends, O_CLOEXEC) != 0)
            failure = errno;
        // A pipe is read at its end 0 and written at its end 1.
        const bool is_input = stream == STDIN_FILENO;
        child_ends[stream] = ends[!is_input];
        child->streams[stream] =
            (struct pollfd){.fd = ends[is_input], .events = is_input ? POLLOUT : POLLIN};
        fcntl(ends[is_input], F_SETFL, O_NONBLOCK);
    }
    if (failure == 0)
        failure = spawn(words, child_ends, &child->process);
    for (int stream = 0; stream < STREAMS; stream++)
        close(child_ends[stream]);
    return failure;
}

// Adds to `last_errors`, and drops its oldest bytes once it is full.
static void keep_errors(Subprocess *child, const char *bytes, size_t length) {
    char *kept = child->last_errors;
    const size_t added = min_size(length, sizeof child->last_errors - 1);
    const size_t before = strlen(kept);
    const size_t staying = min_size(before, sizeof child->last_errors - 1 - added);
    memmove(kept, kept + before - staying, staying);
    for (size_t i = 0; i < added; i++)
        kept[staying + i] = (char)(bytes[length - added + i] ? bytes[length - added + i] : '?');
    kept[staying + added] = '\0';
}

// Passes on what a pipe can take or give without waiting, and returns true if that was anything.
// The pipe is closed at its end or on an error. Input ends when a write of no bytes returns 0.
static bool transfer_bytes(Subprocess *child, int stream) {
    char bytes[1 << 16];
    const int file = child->streams[stream].fd;
    if (file < 0)
        return false;
    const ssize_t moved = stream == STDIN_FILENO
                              ? write(file, child->unwritten.start, child->unwritten.length)
                              : read(file, bytes, sizeof bytes);
    if (moved == 0 || (moved < 0 && errno != EAGAIN && errno != EINTR))
        close_stream(child, stream);
    if (moved <= 0)
        return false;
    child->transferred_bytes += (size_t)moved;
    if (stream == STDIN_FILENO)
        child->unwritten = span_after(child->unwritten, (size_t)moved);
    else if (stream == STDOUT_FILENO)
        child->request->write(child->request->output, bytes, (size_t)moved);
    else
        keep_errors(child, bytes, (size_t)moved);
    return true;
}

// This leaves the child to be reaped later, so that its process group can still be killed.
static bool has_ended(const Subprocess *child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

// Feeds and drains the pipes. It returns true if the child ended by itself, and false after the
// deadline, Ctrl-C or too much output.
static bool wait_for_child(Subprocess *child, double deadline) {
    while (clock_now() < deadline && !signals_interrupted() &&
           child->transferred_bytes < MAX_OUTPUT_BYTES) {
        const bool ended = has_ended(child);
        bool has_transferred = false;
        for (int stream = 0; stream < STREAMS; stream++)
            has_transferred |= transfer_bytes(child, stream);
        if (ended && !has_transferred)
            return true;
        // A child that has closed its output is about to end, and no pipe will tell when it does.
        const int milliseconds = child->streams[STDOUT_FILENO].fd < 0 ? 1 : 20;
        if (!has_transferred)
            poll(child->streams, STREAMS, milliseconds);
    }
    return false;
}

// Returns the last line of the text that is not blank, and cuts off what follows it.
static const char *last_line(char *text) {
    for (size_t end = strlen(text); end > 0 && strchr(" \r\n", text[end - 1]);)
        text[--end] = '\0';
    const char *line_end = strrchr(text, '\n');
    return line_end ? line_end + 1 : text;
}

static hp_program_result result_of_exit(const ShellCommand *shell, Subprocess *child, int status,
                                        hp_error *error) {
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : SHELL_SIGNAL_BASE + WTERMSIG(status);
    if (code == 0)
        return HP_PROGRAM_DONE;
    if (code == EXIT_SKIP && shell->may_skip)
        return HP_PROGRAM_SKIPPED;
    const char *last_error = last_line(child->last_errors);
    const int standard_signals = 32;
    const bool crashed = code > SHELL_SIGNAL_BASE && code < SHELL_SIGNAL_BASE + standard_signals;
    const char *what = crashed ? "crashed with signal" : "failed with exit code";
    const int number = crashed ? code - SHELL_SIGNAL_BASE : code;
    // The quotes keep with_flag_names from rewording what the command said.
    if (last_error[0])
        fail_input(error, 0, "%s %s %d: '%s'", shell->title, what, number, last_error);
    else
        fail_input(error, 0, "%s %s %d", shell->title, what, number);
    return HP_PROGRAM_FAILED;
}

static double hang_seconds_of(const ShellCommand *shell) {
    return shell->hang_seconds > 0 ? shell->hang_seconds : HANG_SECONDS;
}

// Tells why a child that did not end by itself was killed. Taking half of the whole check's time is
// a hang too, unless that is under a quarter of a second, which a busy machine may need.
static hp_program_result result_of_kill(const ShellCommand *shell, const Subprocess *child,
                                        double seconds_taken, hp_error *error) {
    const bool hung = seconds_taken >= hang_seconds_of(shell) ||
                      (shell->check_seconds > 0 && seconds_taken >= 0.25 &&
                       seconds_taken >= shell->check_seconds / 2);
    if (child->transferred_bytes >= MAX_OUTPUT_BYTES)
        fail_input(error, 0, "%s printed more than 100 MB, and was ended", shell->title);
    else if (hung && !signals_interrupted())
        fail_input(error, 0, "%s hung: it was ended after %.1f s", shell->title, seconds_taken);
    else
        return HP_PROGRAM_STOPPED;
    return HP_PROGRAM_FAILED;
}

// `arguments` are up to two words, which the shell adds to the command as they are.
static hp_program_result run_child(const ShellCommand *shell, const hp_program_request *request,
                                   Span input, char *const arguments[2], hp_error *error) {
    const double started = clock_now();
    const double most = hang_seconds_of(shell);
    const double seconds_allowed =
        request->seconds > 0 && request->seconds < most ? request->seconds : most;
    const Span command = span_trim(span_of(shell->command));
    Text line = {0};
    text_add_span(&line, command);
    text_add(&line, arguments[0] ? " \"$@\"" : "");
    if (line.failed) {
        fail_memory(error, NULL);
        return HP_PROGRAM_FAILED;
    }
    Subprocess child = {.request = request, .unwritten = input};
    const int failure = start_child(
        &child, (char *[]){"sh", "-c", line.bytes, "sh", arguments[0], arguments[1], NULL});
    text_free(&line);
    const bool ended = failure == 0 && wait_for_child(&child, started + seconds_allowed);
    for (int stream = 0; stream < STREAMS; stream++)
        close_stream(&child, stream);
    if (failure != 0) {
        fail(error, HP_INTERNAL, "cannot start %s: %s", shell->title, strerror(failure));
        return HP_PROGRAM_FAILED;
    }
    int status = 0;
    assert(child.process > 0);
    kill(-child.process, SIGKILL);
    waitpid(child.process, &status, 0);
    request->write(request->messages, child.last_errors, strlen(child.last_errors));
    return ended ? result_of_exit(shell, &child, status, error)
                 : result_of_kill(shell, &child, clock_now() - started, error);
}

// Makes a file that only this user can read. The path stays empty unless there is a file to remove.
static bool write_temporary(Span contents, char path[PATH_MAX], hp_error *error) {
    const char *folder = getenv("TMPDIR");
    folder = folder && folder[0] ? folder : "/tmp";
    snprintf(path, PATH_MAX, "%s/hardplay-XXXXXX", folder);
    const int descriptor = mkostemp(path, O_CLOEXEC);
    ssize_t written = descriptor < 0 ? -1 : 0;
    while (written >= 0 && contents.length > 0 &&
           (written = write(descriptor, contents.start, contents.length)) >= 0)
        contents = span_after(contents, (size_t)written);
    const int failure = errno;
    if (descriptor < 0)
        path[0] = '\0';
    else
        close(descriptor);
    return written >= 0 ||
           fail_input(error, 0, "cannot write a file in %s: %s", folder, strerror(failure));
}

hp_program_result shell_run(void *context, const hp_program_request *request, hp_error *error) {
    const Span instance = {request->instance, request->instance_length};
    if (!request->moves) {
        char number[24];
        snprintf(number, sizeof number, "%" PRIu64, request->number);
        return run_child(context, request, instance,
                         (char *[]){request->number > 0 ? number : NULL, NULL}, error);
    }
    char paths[2][PATH_MAX] = {"", ""};
    hp_program_result result = HP_PROGRAM_FAILED;
    if (write_temporary(instance, paths[0], error) &&
        write_temporary(span_of(request->moves), paths[1], error))
        result = run_child(context, request, span_of(""), (char *[]){paths[0], paths[1]}, error);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (paths[i][0])
            unlink(paths[i]);
    return result;
}
