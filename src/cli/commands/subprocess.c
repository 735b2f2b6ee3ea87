#include "cli/commands/subprocess.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/budget.h"
#include "cli/command.h"
#include "cli/signals.h"

enum { STREAMS = 3, EXIT_SKIP = 77, SHELL_SIGNAL_BASE = 128, MOST_OUTPUT_BYTES = 100000000 };
static const double HANG_SECONDS = 5;

typedef struct {
    const hp_build_request *request;
    pid_t process;
    struct pollfd streams[STREAMS]; // our ends of its input, output and errors
    const char *unwritten;
    size_t output_bytes;
    char complaint[200]; // the end of what it wrote to standard error
} Child;

static void close_stream(Child *child, int stream) {
    if (child->streams[stream].fd >= 0)
        close(child->streams[stream].fd);
    child->streams[stream].fd = -1;
}

// It gets a process group of its own, so that all that it starts can be ended with it.
static int spawn(const char *command, const int theirs[STREAMS], pid_t *process) {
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
        failure = posix_spawn_file_actions_adddup2(&actions, theirs[stream], stream);
    if (failure == 0)
        failure = posix_spawn(process, "/bin/sh", &actions, &attributes,
                              (char *[]){"sh", "-c", (char *)command, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

// Returns an errno.
static int start(Child *child, const char *command) {
    int theirs[STREAMS];
    int failure = 0;
    for (int stream = 0; stream < STREAMS; stream++) {
        int ends[2] = {-1, -1};
        if (pipe2(ends, O_CLOEXEC) != 0)
            failure = errno;
        const bool is_input = stream == STDIN_FILENO;
        theirs[stream] = ends[!is_input];
        child->streams[stream] = (struct pollfd){ends[is_input], is_input ? POLLOUT : POLLIN, 0};
        fcntl(ends[is_input], F_SETFL, O_NONBLOCK);
    }
    failure = failure ? failure : spawn(command, theirs, &child->process);
    for (int stream = 0; stream < STREAMS; stream++)
        close(theirs[stream]);
    return failure;
}

static void keep_complaint(Child *child, const char *bytes, size_t length) {
    char *kept = child->complaint;
    for (size_t i = 0, end = strlen(kept); i < length; i++) {
        if (end + 1 == sizeof child->complaint)
            memmove(kept, kept + 1, end--);
        kept[end++] = (char)(bytes[i] ? bytes[i] : '?');
        kept[end] = '\0';
    }
}

// Returns whether it moved any bytes.
static bool pump(Child *child, int stream) {
    char bytes[1 << 16];
    const int file = child->streams[stream].fd;
    if (file < 0)
        return false;
    const ssize_t moved = stream == STDIN_FILENO
                              ? write(file, child->unwritten, strlen(child->unwritten))
                              : read(file, bytes, sizeof bytes);
    if (moved == 0 || (moved < 0 && errno != EAGAIN && errno != EINTR))
        close_stream(child, stream);
    if (moved <= 0)
        return false;
    child->output_bytes += (size_t)moved;
    if (stream == STDIN_FILENO)
        child->unwritten += moved;
    else if (stream == STDOUT_FILENO)
        child->request->write(child->request->sink, bytes, (size_t)moved);
    else
        keep_complaint(child, bytes, (size_t)moved);
    return true;
}

static bool has_ended(const Child *child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child->process, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

// Returns whether the command ended by itself.
static bool attend(Child *child, double deadline) {
    while (budget_clock() < deadline && !signals_interrupted() &&
           child->output_bytes < MOST_OUTPUT_BYTES) {
        const bool ended = has_ended(child);
        bool busy = false;
        for (int stream = 0; stream < STREAMS; stream++)
            busy |= pump(child, stream);
        if (ended && !busy)
            return true;
        if (!busy)
            poll(child->streams, STREAMS, child->streams[STDOUT_FILENO].fd < 0 ? 1 : 20);
    }
    return false;
}

static const char *last_line(char *text) {
    for (size_t end = strlen(text); end > 0 && strchr(" \r\n", text[end - 1]);)
        text[--end] = '\0';
    const char *line_end = strrchr(text, '\n');
    return line_end ? line_end + 1 : text;
}

static hp_build_result judge_exit(Child *child, int status, hp_error *error) {
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : SHELL_SIGNAL_BASE + WTERMSIG(status);
    if (code == 0 || code == EXIT_SKIP)
        return code == 0 ? HP_BUILD_DONE : HP_BUILD_SKIPPED;
    const char *said = last_line(child->complaint);
    const bool crashed = code > SHELL_SIGNAL_BASE && code < SHELL_SIGNAL_BASE + 32;
    set_error(error, HP_BAD_INPUT, 0, "the command %s %d%s%s",
              crashed ? "crashed with signal" : "failed with exit code",
              crashed ? code - SHELL_SIGNAL_BASE : code, said[0] ? ": " : "", said);
    return HP_BUILD_FAILED;
}

// One call that takes half of the whole check's time is a hang too.
static hp_build_result judge_delay(const Program *program, const Child *child, double taken,
                                   hp_error *error) {
    const bool hung = taken >= HANG_SECONDS || (program->check_seconds > 0 && taken >= 0.25 &&
                                                taken >= program->check_seconds / 2);
    if (child->output_bytes >= MOST_OUTPUT_BYTES)
        set_error(error, HP_BAD_INPUT, 0, "the command printed more than 100 MB, and was ended");
    else if (hung && !signals_interrupted())
        set_error(error, HP_BAD_INPUT, 0, "the command hung: it was ended after %.1f s", taken);
    else
        return HP_BUILD_STOPPED;
    return HP_BUILD_FAILED;
}

static hp_build_result build(void *context, const hp_build_request *request, hp_error *error) {
    const Program *program = context;
    const double started = budget_clock();
    const double allowed =
        request->seconds > 0 && request->seconds < HANG_SECONDS ? request->seconds : HANG_SECONDS;
    Child child = {.request = request, .unwritten = request->instance};
    const int failure = start(&child, program->command);
    const bool ended = failure == 0 && attend(&child, started + allowed);
    for (int stream = 0; stream < STREAMS; stream++)
        close_stream(&child, stream);
    if (failure != 0) {
        set_error(error, HP_INTERNAL, 0, "cannot start the command: %s", strerror(failure));
        return HP_BUILD_FAILED;
    }
    int status = 0;
    kill(-child.process, SIGKILL);
    waitpid(child.process, &status, 0);
    return ended ? judge_exit(&child, status, error)
                 : judge_delay(program, &child, budget_clock() - started, error);
}

hp_builder program_builder(Program *program) {
    return (hp_builder){build, program};
}
