// `hardplay setups` lists the ways to fill a shape that is drawn on the board.
#include "cli/commands/solutions/listing.h"

static ExitCode execute(const Arguments *arguments, Output *output) {
    const Listing listing = {.command = "setups",
                             .find = hp_setups,
                             .options = {{"fill", arguments->fill},
                                         {"margin", arguments->margin},
                                         {"odds", arguments->odds ? "yes" : NULL}},
                             .usual_csv_key = "solution"};
    return listing_execute(&listing, arguments, output);
}

const Command SETUPS_COMMAND = {
    .name = "setups",
    .operands = "PUZZLE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .options = OPTIONS_BUDGET | OPTIONS_SEED | OPTIONS_SETUPS | OPTIONS_KEYS,
    .uses_all_ranks = true,
    .draws_pictures = true,
    .summary = "Tetris: the ways to fill a drawn shape",
    .details =
        "On the board, * is a cell to fill, and ? one that may be filled.\n"
        "The defaults here are --drop soft --hold yes.\n"
        "-o FILE.svg, .png or .pdf draws them, and -o FILE.html writes a page to learn from.",
    .example = "printf '****......\\n****......\\n' | hardplay setups - --queue '*,*'",
    .execute = execute,
};
