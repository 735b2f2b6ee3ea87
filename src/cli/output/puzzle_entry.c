#include "cli/output/puzzle_entry.h"

ExitCode puzzle_entry_print(Output *output, const hp_puzzle *puzzle) {
    hp_error error = {0};
    char *text = hp_puzzle_write(puzzle, &error);
    if (!text)
        return report_error(NULL, &error);
    output_begin_entry(output, "---\n");
    if (output->json) {
        output_string(output, "name", hp_puzzle_name(puzzle));
        output_string(output, "game", hp_puzzle_game(puzzle));
        output_string(output, "puzzle", text);
    } else {
        fputs(text, output->file);
    }
    hp_free(text);
    return output_end_entry(output) ? EXIT_YES : EXIT_FAULT;
}
