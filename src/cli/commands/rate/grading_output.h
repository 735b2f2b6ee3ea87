// Prints the grading of a puzzle as text, as JSON, or as a row of a CSV table.
#ifndef HP_CLI_COMMANDS_RATE_GRADING_OUTPUT_H
#define HP_CLI_COMMANDS_RATE_GRADING_OUTPUT_H

#include "cli/input/batch.h"

void grading_print_text(const BatchItem *item, const hp_grading *grading);
void grading_write_json(const BatchItem *item, const hp_grading *grading);
void grading_print_csv_header(FILE *file);
void grading_print_csv_row(const BatchItem *item, const hp_grading *grading);

#endif
