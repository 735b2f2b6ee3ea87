// Moves as strings.
#ifndef HP_CLI_OUTPUT_MOVE_TEXT_H
#define HP_CLI_OUTPUT_MOVE_TEXT_H

#include <jansson.h>

#include "hardplay.h"

// A move has no longest form, so the buffer grows. Start one as {0}, and free its text.
typedef struct {
    char *text;
    size_t size;
} Spelling;

// Valid until the next call; NULL if memory ran out.
const char *spelling_of(Spelling *spelling, const hp_moves *moves, size_t index);
// A JSON list of strings, with blanks between them. The caller frees it; NULL if memory ran out.
char *spelling_join(const json_t *list);

#endif
