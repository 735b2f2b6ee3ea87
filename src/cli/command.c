#include "cli/command.h"

#include <stdarg.h>
#include <stdlib.h>

#include "cli/flag_names.h"
#include "cli/mpi/ranks.h"

const Command *const COMMANDS[] = {
    &SOLVE_COMMAND, &VERIFY_COMMAND,   &COUNT_COMMAND,
    &ODDS_COMMAND,  &GENERATE_COMMAND, &SHOW_COMMAND,
    &PLAY_COMMAND,  &REDUCE_COMMAND,   &EMBED_COMMAND,
    &LIFT_COMMAND,  &CHECK_COMMAND,    &LIST_COMMAND,
    NULL,
};

ExitCode complain(const char *format, ...) {
    Message message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    make_printable(message.text);
    fprintf(stderr, "hardplay: %s\n", message.text);
    return EXIT_BAD_INPUT;
}

ExitCode command_agree(ExitCode own) {
    ExitCode worst = own;
    for (unsigned rank = 0; team_size() > 1 && rank < team_size(); rank++) {
        char code = (char)own;
        char *shared = rank == team_rank() ? &code : NULL;
        team_broadcast(rank, &shared, &(size_t){1});
        worst = exit_worse(worst, (ExitCode)shared[0]);
        if (shared != &code)
            free(shared);
    }
    return worst;
}

static char flags[OPTION_NAMES_SIZE];

void use_flags(OptionGroups groups) {
    options_list(groups, flags);
}

Message with_flag_names(const char *message) {
    Message worded;
    Text text = text_in_buffer(worded.text, HP_MESSAGE_SIZE);
    write_with_flag_names(message, flags, &text);
    return worded;
}

Message message_for(const char *path, const hp_error *error) {
    Message message;
    hp_error worded;
    set_error(&worded, HP_OK, 0, "%s", with_flag_names(error->message).text);
    if (path && error->line > 0)
        snprintf(message.text, sizeof message.text, "%s:%zu: %s", path, error->line,
                 worded.message);
    else
        snprintf(message.text, sizeof message.text, "%s: %s", path ? path : "hardplay",
                 worded.message);
    make_printable(message.text);
    return message;
}

ExitCode report_error(const char *path, const hp_error *error) {
    fprintf(stderr, "%s\n", message_for(path, error).text);
    if (error->code == HP_BAD_INPUT)
        return EXIT_BAD_INPUT;
    return error->code == HP_OVER_BUDGET ? EXIT_UNKNOWN : EXIT_FAULT;
}

bool set_error(hp_error *error, hp_code code, size_t line, const char *format, ...) {
    *error = (hp_error){.code = code, .line = line};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return false;
}
