// What the commands share: their table entry, their exit codes and their way of complaining.
#ifndef HP_CLI_COMMAND_H
#define HP_CLI_COMMAND_H

#include "base/numeric.h"
#include "cli/options.h"
#include "cli/output/output.h"
#include "text/suggest.h"

// With several puzzles the highest counts.
typedef enum { EXIT_YES, EXIT_NO, EXIT_UNKNOWN, EXIT_BAD_INPUT, EXIT_FAULT } ExitCode;

static inline ExitCode exit_worse(ExitCode a, ExitCode b) {
    return a > b ? a : b;
}

typedef struct {
    const char *name;
    const char *operands;
    size_t least_operands, most_operands;
    OptionGroups options; // besides those of every command
    bool divides;         // its work among the ranks of a team
    const char *summary;
    const char *details;
    const char *example;
    ExitCode (*run)(const Arguments *arguments, Output *output);
} Command;

extern const Command SOLVE_COMMAND, VERIFY_COMMAND, COUNT_COMMAND, ODDS_COMMAND, GENERATE_COMMAND,
    SHOW_COMMAND, PLAY_COMMAND, REDUCE_COMMAND, EMBED_COMMAND, LIFT_COMMAND, CHECK_COMMAND,
    LIST_COMMAND;

// The last is NULL.
extern const Command *const COMMANDS[];

// Prints "hardplay: ..." and returns EXIT_BAD_INPUT.
__attribute__((format(printf, 1, 2))) ExitCode complain(const char *format, ...);

// The worst code of any rank of the team. All must call it.
ExitCode command_agree(ExitCode own);

// An error with its place: "FILE:LINE: what is wrong".
typedef struct {
    char text[HP_MESSAGE_SIZE + 4200];
} Message;

// Tells which flags the running command has.
void use_flags(OptionGroups groups);
Message with_flag_names(const char *message);

// `path` may be NULL.
Message message_for(const char *path, const hp_error *error);
// Prints the message and returns the error's exit code.
ExitCode report_error(const char *path, const hp_error *error);
// Returns false.
__attribute__((format(printf, 4, 5))) bool set_error(hp_error *error, hp_code code, size_t line,
                                                     const char *format, ...);

static inline bool out_of_memory(hp_error *error) {
    return set_error(error, HP_NO_MEMORY, 0, "out of memory");
}

#endif
