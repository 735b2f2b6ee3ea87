// Finds the command that was asked for, opens its output, and executes it.
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/command_line.h"
#include "cli/help.h"
#include "cli/mpi/ranks.h"
#include "cli/output/atomic_file.h"
#include "cli/output/file_guard.h"
#include "cli/signals.h"
#include "text/suggest.h"

// Reports `failure` unless it is 0, and returns EXIT_FAULT or EXIT_YES.
static ExitCode report_write_failure(const AtomicFile *file, int failure) {
    if (failure == 0)
        return EXIT_YES;
    report_message("cannot write %s: %s", file->label, strerror(failure));
    return EXIT_FAULT;
}

// Output that holds only errors may make a new file, but it never replaces an old one.
static ExitCode close_output(AtomicFile *file, Output *output) {
    const bool keep =
        output->entries > 0 && (output->has_result || !atomic_file_would_replace(file));
    return report_write_failure(file, atomic_file_close(file, output_close(output), keep));
}

static ExitCode execute_with_output(const Command *command, const Arguments *arguments) {
    const char *path = arguments->help || ranks_own() > 0 ? NULL : arguments->output;
    if (!arguments->help)
        file_guard_add_outputs(arguments);
    AtomicFile file;
    const ExitCode opening = report_write_failure(&file, atomic_file_open_output(&file, path));
    if (ranks_highest((int)opening) != EXIT_YES)
        return EXIT_FAULT;
    Output output;
    output_open(&output, file.stream, arguments->json);
    ExitCode code = EXIT_YES;
    if (arguments->help)
        help_command(command, output.file);
    else
        code = command->execute(arguments, &output);
    return exit_worse(code, close_output(&file, &output));
}

static ExitCode parse_and_execute(const Command *command, char **words, size_t count) {
    Arguments arguments;
    if (!command_line_parse(command->name, command->options, words, count, &arguments))
        return EXIT_BAD_INPUT;
    const size_t operands = arguments.operand_count;
    if (!arguments.help &&
        (operands < command->least_operands || operands > command->most_operands))
        return report_bad_usage("%s got %zu argument%s; expected: hardplay %s %s", command->name,
                                operands, plural(operands), command->name, command->operands);
    if (!command->uses_all_ranks && ranks_own() > 0)
        return EXIT_YES;
    if (!command->uses_all_ranks)
        ranks_work_alone();
    if (arguments.threads == 0)
        arguments.threads = ranks_default_threads();
    static OptionNames flags;
    flags = options_names(command->options);
    errors_set_flags(flags.text);
    return execute_with_output(command, &arguments);
}

static ExitCode report_unknown_command(const char *word) {
    char buffer[200];
    Text names = text_in_buffer(buffer, sizeof buffer);
    text_add(&names, "help,--version");
    for (size_t i = 0; COMMANDS[i]; i++)
        text_printf(&names, ",%s", COMMANDS[i]->name);
    const Span nearest = suggest_nearest(span_of(word), span_of(buffer));
    if (nearest.length == 0)
        return report_bad_usage("there is no command '%s'; see 'hardplay --help'", word);
    return report_bad_usage("there is no command '%s'; did you mean '%.*s'?", word,
                            (int)nearest.length, nearest.start);
}

// Handles a first word that is no command, such as --version. `topic` is the next word, or NULL.
static ExitCode print_about_program(const char *word, const char *topic) {
    const Command *command = topic ? command_named(topic) : NULL;
    if (strcmp(word, "--version") == 0)
        printf("hardplay %s (%s)\n", HP_VERSION, isa_name(hp_best_isa()));
    else if (strcmp(word, "--manual-page") == 0)
        help_manual_page(stdout);
    else if (strcmp(word, "--bash-completion") == 0)
        help_bash_completion(stdout);
    else if (strcmp(word, "--help") != 0 && strcmp(word, "-h") != 0 && strcmp(word, "help") != 0)
        return report_unknown_command(word);
    else if (command)
        help_command(command, stdout);
    else
        help_overview(stdout);
    AtomicFile file = atomic_file_standard_output();
    return report_write_failure(&file, atomic_file_close(&file, 0, true));
}

int main(int argc, char **argv) {
#ifdef __GLIBC__
    // A fixed threshold makes freed blocks go back to the system, which --memory relies on.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    ranks_start();
    signals_install();
    const Command *command = argc < 2 ? NULL : command_named(argv[1]);
    ExitCode code = EXIT_BAD_INPUT;
    if (command)
        code = parse_and_execute(command, argv + 2, (size_t)argc - 2);
    else if (argc >= 2)
        code = print_about_program(argv[1], argv[2]);
    else
        help_overview(stderr);
    return ranks_end((int)code);
}
