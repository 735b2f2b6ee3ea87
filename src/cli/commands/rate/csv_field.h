// Prints a user's text as a field of a CSV table.
#ifndef HP_CLI_COMMANDS_RATE_CSV_FIELD_H
#define HP_CLI_COMMANDS_RATE_CSV_FIELD_H

#include <stdio.h>
#include <string.h>

// A spreadsheet would run a field that starts like a formula, so an apostrophe goes before it.
static inline void print_text_field(FILE *file, const char *text) {
    fputs(text[0] && strchr("=+-@\t\r", text[0]) ? "\"'" : "\"", file);
    for (; *text; text++)
        fprintf(file, *text == '"' ? "\"%c" : "%c", *text);
    fputc('"', file);
}

#endif
