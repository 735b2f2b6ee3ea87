// Finds the command that was asked for, opens its output, and executes it.
#include <fcntl.h>
#include <string.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/command_line.h"
#include "cli/help.h"
#include "cli/mpi/ranks.h"
#include "cli/output/main_output.h"
#include "cli/output/name_ending.h"
#include "cli/signals.h"
#include "text/suggest.h"

static ExitCode finish_standard_output(void) {
    AtomicFile file = atomic_file_standard_output();
    const int failure = atomic_file_close(&file, 0, true);
    return report_write_failure(file.label, failure);
}

static ExitCode execute_with_output(const Command *command, const Arguments *arguments) {
    AtomicFile file;
    if (!main_output_open(&file, arguments))
        return EXIT_FAULT;
    warn_of_misleading_name(arguments, command->draws_pictures);
    Output output;
    output_open(&output, file.stream, arguments->json);
    const ExitCode code = command->execute(arguments, &output);
    return main_output_close(&file, &output, code);
}

static ExitCode parse_and_execute(const Command *command, char **words, size_t count) {
    static Arguments arguments; // What it holds lasts until the program ends.
    if (!command_line_parse(command->name, command->options, words, count, &arguments))
        return EXIT_BAD_INPUT;
    if (arguments.help) {
        help_command(command, stdout);
        return finish_standard_output();
    }
    const size_t operands = arguments.operand_count;
    if (operands < command->least_operands || operands > command->most_operands)
        return report_bad_usage("%s got %zu argument%s; expected: hardplay %s %s", command->name,
                                operands, plural(operands), command->name, command->operands);
    // One rank draws the whole of a picture.
    const bool uses_all_ranks = command->uses_all_ranks &&
                                !(command->draws_pictures && picture_format_of(arguments.output));
    if (!uses_all_ranks && ranks_own() > 0)
        return EXIT_YES;
    if (!uses_all_ranks)
        ranks_work_alone();
    if (arguments.threads == 0)
        arguments.threads = ranks_default_threads();
    static OptionNames flags;
    flags = options_names(command->options);
    errors_set_flags(flags.text);
    return execute_with_output(command, &arguments);
}

static ExitCode report_unknown_command(const char *word) {
    char buffer[300];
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
    return finish_standard_output();
}

// The next file to be opened would take the number of a closed standard descriptor, and get what is
// meant for it. So /dev/null takes the number, opened the wrong way round so that using it still
// fails.
static void occupy_closed_descriptors(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv) {
#ifdef __GLIBC__
    // A fixed threshold makes freed blocks go back to the system, which --memory relies on.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    occupy_closed_descriptors();
    ranks_start();
    signals_install();
    const Command *command = argc < 2 ? NULL : command_named(argv[1]);
    ExitCode code = EXIT_BAD_INPUT;
    if (!options_catalogue())
        code = report_lack_of_memory();
    else if (command)
        code = parse_and_execute(command, argv + 2, (size_t)argc - 2);
    else if (argc >= 2)
        code = print_about_program(argv[1], argv[2]);
    else
        help_overview(stderr);
    return ranks_end((int)code);
}
