// How the library reports what went wrong. It never prints or aborts: a function fills in the
// caller's hp_error with a code and a message, and returns false or NULL.
//
// The functions here that return bool always return false, so that a caller can write
// `return fail(...)`. An `error` may be NULL, and then nothing is written. A message is cut if it
// does not fit in HP_MESSAGE_SIZE bytes.
#ifndef HP_ERROR_ERROR_H
#define HP_ERROR_ERROR_H

#include "hardplay.h"
#include "text/text.h"

// Reports an error with this code. An argument may be the error's own earlier message.
PRINTF_LIKE(3) bool fail(hp_error *error, hp_code code, const char *format, ...);

// Reports HP_BAD_INPUT. `line` is the line of the file that is at fault, or 0 if there is none.
PRINTF_LIKE(3) bool fail_input(hp_error *error, size_t line, const char *format, ...);

// Does the work of fail_memory.
void describe_lack_of_memory(hp_error *error, const Memory *memory);

// Reports that an allocation from `memory` failed. The code is HP_OVER_BUDGET if it met the limit,
// and HP_NO_MEMORY if the system refused it. This is inline so that static analysis can see that
// the result is false.
static inline bool fail_memory(hp_error *error, const Memory *memory) {
    describe_lack_of_memory(error, memory);
    return false;
}

// Reports that the caller has stopped the reading of a puzzle.
static inline bool fail_stopped_reading(hp_error *error) {
    return fail(error, HP_OVER_BUDGET, "the budget ended while the puzzle was read");
}

// Returns the string as text_take does. If memory ran out, it reports that and returns NULL.
char *take_text(Text *text, hp_error *error);

// Writes a message into a buffer of HP_MESSAGE_SIZE bytes.
PRINTF_LIKE(2) void set_message(char *message, const char *format, ...);

// Writes why a move is illegal, or why a goal is missed, into a buffer of HP_MESSAGE_SIZE bytes.
// That is an answer and not an error. If `reason` is NULL nothing is formatted, so a search that
// needs no reasons does not pay for them.
PRINTF_LIKE(2) bool reject(char *reason, const char *format, ...);

#endif
