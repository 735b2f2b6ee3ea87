// Finds the command, and runs it.
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/help.h"
#include "cli/mpi/ranks.h"
#include "cli/signals.h"

static const Command *command_named(const char *name) {
    for (size_t i = 0; COMMANDS[i]; i++)
        if (strcmp(name, COMMANDS[i]->name) == 0)
            return COMMANDS[i];
    return NULL;
}

static ExitCode run_command(const Command *command, char **words, size_t count) {
    Arguments arguments;
    Output output;
    if (!options_parse(command->name, command->options, words, count, &arguments))
        return EXIT_BAD_INPUT;
    if (!arguments.help && (arguments.operand_count < command->least_operands ||
                            arguments.operand_count > command->most_operands))
        return complain("%s got %zu argument%s; expected: hardplay %s %s", command->name,
                        arguments.operand_count, plural(arguments.operand_count), command->name,
                        command->operands);
    use_flags(command->options);
    if (!command->divides && team_rank() > 0)
        return EXIT_YES;
    if (!command->divides)
        team_disband();
    const bool opened = output_open(
        &output, arguments.help || team_rank() > 0 ? NULL : arguments.output, arguments.json);
    if (command_agree(opened ? EXIT_YES : EXIT_FAULT) != EXIT_YES)
        return EXIT_FAULT;
    ExitCode code = EXIT_YES;
    if (arguments.help)
        help_command(command, output.file);
    else
        code = command->run(&arguments, &output);
    return output_close(&output) ? code : EXIT_FAULT;
}

static ExitCode complain_of_unknown(const char *word) {
    char names[200] = "help,--version";
    for (size_t i = 0; COMMANDS[i]; i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), ",%s", COMMANDS[i]->name);
    const Span found = suggest_nearest(span_of(word), span_of(names));
    const char *nearest = found.start;
    const int length = (int)found.length;
    return length > 0
               ? complain("there is no command '%s'; did you mean '%.*s'?", word, length, nearest)
               : complain("there is no command '%s'; see 'hardplay --help'", word);
}

static ExitCode run_without_command(const char *word, const char *topic) {
    Output output;
    output_open(&output, NULL, false);
    const Command *command = topic ? command_named(topic) : NULL;
    if (strcmp(word, "--version") == 0)
        printf("hardplay %s (%s)\n", HP_VERSION, isa_name(hp_best_isa()));
    else if (strcmp(word, "--manual-page") == 0)
        help_manual_page(stdout);
    else if (strcmp(word, "--bash-completion") == 0)
        help_bash_completion(stdout);
    else if (strcmp(word, "--help") != 0 && strcmp(word, "-h") != 0 && strcmp(word, "help") != 0)
        return complain_of_unknown(word);
    else if (command)
        help_command(command, stdout);
    else
        help_overview(stdout);
    return output_close(&output) ? EXIT_YES : EXIT_FAULT;
}

int main(int argc, char **argv) {
#ifdef __GLIBC__
    // A fixed threshold makes freed blocks go back to the system, which --memory relies on.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    team_start();
    signals_install();
    const Command *command = argc < 2 ? NULL : command_named(argv[1]);
    ExitCode code = EXIT_BAD_INPUT;
    if (argc < 2)
        help_overview(stderr);
    else
        code = command ? run_command(command, argv + 2, (size_t)argc - 2)
                       : run_without_command(argv[1], argv[2]);
    return team_end((int)code);
}
