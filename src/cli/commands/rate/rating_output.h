// Prints the rating of a level as text, as JSON, or as a row of a CSV table.
#ifndef HP_CLI_COMMANDS_RATE_RATING_OUTPUT_H
#define HP_CLI_COMMANDS_RATE_RATING_OUTPUT_H

#include "cli/input/batch.h"

void rating_print_text(const BatchItem *item, const hp_rating *rating);
void rating_write_json(const BatchItem *item, const hp_rating *rating);
void rating_print_csv_header(FILE *file);
void rating_print_csv_row(const BatchItem *item, const hp_rating *rating);

#endif
