// `hardplay solutions` lists the different solutions of each puzzle.
#include "cli/commands/solutions/listing.h"

static ExitCode execute(const Arguments *arguments, Output *output) {
    const Listing listing = {
        .command = "solutions",
        .find = hp_solutions,
        .options = {{"minimal", arguments->minimal ? "yes" : NULL}, {"save", arguments->save}},
        .usual_csv_key = "solution"};
    return listing_execute(&listing, arguments, output);
}

const Command SOLUTIONS_COMMAND = {
    .name = "solutions",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_SOLUTIONS | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .draws_pictures = true,
    .summary = "list the different solutions",
    .details =
        "For Tetris, these are the perfect clears of a pattern, with the most useful first.\n"
        "The defaults are then --drop soft --hold yes --lines 4.\n"
        "For other games, they are the filled grids or the winning move lists.\n"
        "-o FILE.svg, .png or .pdf draws them, and -o FILE.html writes a page to learn from.",
    .example = "hardplay solutions 'v115@9gD8DeF8CeG8BeH8CeC8JeAgH' --queue '*p4' --minimal",
    .execute = execute,
};
