// Finds a list of solutions or setups for each puzzle, and prints it: as text, as JSON, in another
// program's format, or into one image or page.
#ifndef HP_CLI_COMMANDS_SOLUTIONS_LISTING_H
#define HP_CLI_COMMANDS_SOLUTIONS_LISTING_H

#include "cli/input/batch.h"

enum { MOST_LISTING_OPTIONS = 3 };

typedef struct {
    const char *command; // The `command` of the Batch. It also names the list in JSON.
    hp_solutions_result *(*find)(const hp_puzzle *puzzle, const hp_budget *budget,
                                 const hp_setting *options, size_t option_count, hp_error *error);
    // Those whose value is NULL are left out. The option "limit" is added from the arguments.
    hp_setting options[MOST_LISTING_OPTIONS];
    const char *usual_csv_key; // What --csv writes without --csv-key.
} Listing;

ExitCode listing_execute(const Listing *listing, const Arguments *arguments, Output *output);

// The receiver of a long text. Start one with long_output_of.
typedef struct {
    Output *output;
    bool was_interrupted; // True if Ctrl-C ended the search, and so is not meant for the output.
} LongOutput;

LongOutput long_output_of(Output *output);
// It is an hp_writer, whose context is a LongOutput. Ctrl-C makes the output fail.
bool long_output_write(void *context, const char *bytes, size_t length);

#endif
