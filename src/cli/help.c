#include "cli/help.h"

#include <ctype.h>

static const char EXIT_CODES[] =
    "0 yes, 1 no, 2 out of budget, 3 bad input, 4 internal or write error.";

// ---- The help

void help_overview(FILE *file) {
    fputs("hardplay solves NP-hard puzzle games, and runs the proofs that they are hard.\n\nUsage: "
          "hardplay COMMAND [OPTIONS]\n\n",
          file);
    for (size_t i = 0; COMMANDS[i]; i++)
        fprintf(file, "  %-9s %-17s %s\n", COMMANDS[i]->name, COMMANDS[i]->operands,
                COMMANDS[i]->summary);
    fprintf(file,
            "\n'hardplay COMMAND --help' gives its options. '-' is standard input.\n"
            "Exit codes: %s\n"
            "\nExample:\n  %s\n",
            EXIT_CODES, SOLVE_COMMAND.example);
}

static void print_option(const char *usage, const char *help, void *file) {
    fprintf(file, "  %-19s %s\n", usage, help);
}

void help_command(const Command *command, FILE *file) {
    fprintf(file, "Usage: hardplay %s %s%s[OPTIONS]\n\n%c%s.\n%s\n\nOptions:\n", command->name,
            command->operands, command->operands[0] ? " " : "", toupper(command->summary[0]),
            command->summary + 1, command->details);
    options_describe(command->options | OPTIONS_COMMON, print_option, file);
    if (command->options & OPTIONS_KEYS)
        fprintf(file, "\nEvery key of a game is an option too, such as --goal clear, and wins over "
                      "the file.\n'hardplay list' names the keys.\n");
    if (command->options & OPTIONS_ROUTE)
        fprintf(file, "\nSome variants have options of their own, such as --height. 'hardplay "
                      "list' names them.\n");
    fprintf(file, "\nExample:\n  %s\n", command->example);
}

// ---- The manual page

// Prints text so that roff, the language of manual pages, shows it as it is. In roff, a line that
// starts with a dot or an apostrophe is an instruction, unless \& comes first.
static void print_roff(const char *text, FILE *file) {
    for (char before = '\n'; *text; before = *text++) {
        if (before == '\n' && (*text == '.' || *text == '\''))
            fputs("\\&", file);
        if (*text == '-')
            fputs("\\-", file);
        else if (*text == '\'')
            fputs("\\(aq", file);
        else if (*text == '\\')
            fputs("\\e", file);
        else
            fputc(*text, file);
    }
}

static void print_roff_option(const char *usage, const char *help, void *file) {
    fputs(".TP\n.B ", file);
    print_roff(usage, file);
    fputc('\n', file);
    print_roff(help, file);
    fputc('\n', file);
}

void help_manual_page(FILE *file) {
    fputs(".TH HARDPLAY 1 \"\" \"hardplay " HP_VERSION "\"\n.SH NAME\n"
          "hardplay \\- solve NP-hard puzzle games, and run the proofs that they are hard\n"
          ".SH SYNOPSIS\n.B hardplay\n.I COMMAND\n.RI [ OPTIONS ]\n.SH DESCRIPTION\n"
          "A cell is x,y, from 0 at the bottom left. A file named \\- is standard input.\n"
          "Every key of a puzzle file is an option too;\n.B hardplay list\nnames them.\n.SH "
          "COMMANDS\n",
          file);
    for (const Command *const *command = COMMANDS; *command; command++) {
        fprintf(file, ".SS \"%s %s\"\n%c", (*command)->name, (*command)->operands,
                toupper((*command)->summary[0]));
        print_roff((*command)->summary + 1, file);
        fputs(".\n", file);
        print_roff((*command)->details, file);
        fputs("\n.IP\n", file);
        print_roff((*command)->example, file);
        fputc('\n', file);
        options_describe((*command)->options, print_roff_option, file);
    }
    fputs(".SH COMMON OPTIONS\n", file);
    options_describe(OPTIONS_COMMON, print_roff_option, file);
    fprintf(file, ".SH EXIT STATUS\n%s\n.SH SEE ALSO\nThe manual, in share/doc/hardplay.\n",
            EXIT_CODES);
}

// ---- The completion for bash

static void print_game_names(FILE *file) {
    const hp_catalogue *list = options_catalogue();
    for (size_t i = 0; i < list->game_count; i++)
        fprintf(file, "%s ", list->games[i]->name);
}

static void print_problem_names(FILE *file) {
    const hp_catalogue *list = options_catalogue();
    for (size_t i = 0; i < list->problem_count; i++)
        fprintf(file, "%s ", list->problems[i]->name);
}

// The script offers commands as the first word, options after a dash, and the names of games and
// problems where those are expected. Elsewhere bash offers files. A list of options ends in a
// comma, so its expansion ends in a bare "--", which the script cuts off.
void help_bash_completion(FILE *file) {
    fputs("_hardplay() {\n"
          "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} words=\n"
          "    if [ \"$COMP_CWORD\" = 1 ]; then words='",
          file);
    for (const Command *const *command = COMMANDS; *command; command++)
        fprintf(file, "%s ", (*command)->name);
    fputs("--help --version'\n"
          "    elif [[ $word == -* ]]; then case ${COMP_WORDS[1]} in\n",
          file);
    for (const Command *const *command = COMMANDS; *command; command++)
        fprintf(file, "        %s) words=$(echo --{%s}) ;;\n", (*command)->name,
                options_names((*command)->options).text);
    fputs("        esac\n"
          "    elif [[ $before == --game || $before == generate ]]; then words='",
          file);
    print_game_names(file);
    fputs("'\n"
          "    elif [[ $COMP_CWORD -le 3 && ${COMP_WORDS[1]} =~ ^(reduce|check)$ ]]; then words='",
          file);
    print_game_names(file);
    print_problem_names(file);
    fputs("'\n"
          "    fi\n"
          "    COMPREPLY=($(compgen -W \"${words% --}\" -- \"$word\"))\n"
          "}\n"
          "complete -o default -F _hardplay hardplay hardplay-mpi\n",
          file);
}
