// Finds the command, and prints help.
#include <ctype.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "cli/command.h"
#include "cli/signals.h"

static const Command *const COMMANDS[] = {
    &SOLVE_COMMAND,    &VERIFY_COMMAND, &COUNT_COMMAND, &ODDS_COMMAND,
    &GENERATE_COMMAND, &SHOW_COMMAND,   &PLAY_COMMAND,  &REDUCE_COMMAND,
    &EMBED_COMMAND,    &LIFT_COMMAND,   &CHECK_COMMAND, &LIST_COMMAND,
};

static const Command *command_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcmp(name, COMMANDS[i]->name) == 0)
            return COMMANDS[i];
    return NULL;
}

static void print_overview(FILE *file) {
    fputs("hardplay solves NP-hard puzzle games, and runs the proofs that they are hard.\n\nUsage: "
          "hardplay COMMAND [OPTIONS]\n\n",
          file);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(file, "  %-9s %-17s %s\n", COMMANDS[i]->name, COMMANDS[i]->operands,
                COMMANDS[i]->summary);
    fprintf(file,
            "\n'hardplay COMMAND --help' gives its options. '-' is standard input.\n"
            "Exit codes: 0 yes, 1 no, 2 out of budget, 3 bad input, 4 internal or write error.\n"
            "\nExample:\n  %s\n",
            SOLVE_COMMAND.example);
}

static void print_help(const Command *command, FILE *file) {
    fprintf(file, "Usage: hardplay %s %s%s[OPTIONS]\n\n%c%s.\n%s\n\nOptions:\n", command->name,
            command->operands, command->operands[0] ? " " : "", toupper(command->summary[0]),
            command->summary + 1, command->details);
    options_print_help(command->options, file);
    fprintf(file, "\nExample:\n  %s\n", command->example);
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
    if (!output_open(&output, arguments.help ? NULL : arguments.output, arguments.json))
        return EXIT_FAULT;
    ExitCode code = EXIT_YES;
    if (arguments.help)
        print_help(command, output.file);
    else
        code = command->run(&arguments, &output);
    return output_close(&output) ? code : EXIT_FAULT;
}

static ExitCode complain_of_unknown(const char *word) {
    char names[200] = "help,--version";
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        snprintf(names + strlen(names), sizeof names - strlen(names), ",%s", COMMANDS[i]->name);
    const char *nearest = NULL;
    const int length = (int)hp_nearest_word(word, names, &nearest);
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
    else if (strcmp(word, "--help") != 0 && strcmp(word, "-h") != 0 && strcmp(word, "help") != 0)
        return complain_of_unknown(word);
    else if (command)
        print_help(command, stdout);
    else
        print_overview(stdout);
    return output_close(&output) ? EXIT_YES : EXIT_FAULT;
}

int main(int argc, char **argv) {
#ifdef __GLIBC__
    // A fixed threshold makes freed blocks go back to the system, which --memory relies on.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
    signals_install();
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_BAD_INPUT;
    }
    const Command *command = command_named(argv[1]);
    return (int)(command ? run_command(command, argv + 2, (size_t)argc - 2)
                         : run_without_command(argv[1], argv[2]));
}
