// Prints the result of a search. Both its text and its JSON can be read back as a MOVES file.
#ifndef HP_CLI_OUTPUT_RESULT_H
#define HP_CLI_OUTPUT_RESULT_H

#include "cli/input/batch.h"

// An answer in another program's format.
typedef struct {
    const char *format; // The name of the format, which is also that of the JSON field.
    const char *text;
} ForeignAnswer;

static inline bool is_proof(hp_status status) {
    return status == HP_OPTIMAL || status == HP_UNSOLVABLE;
}

ExitCode result_exit_code(hp_status status);

// Prints the result as text or as JSON, and returns its exit code. `foreign` may be NULL. As text
// it takes the place of the moves, and in JSON it is one more field.
ExitCode result_print(const BatchItem *item, const hp_result *result, const ForeignAnswer *foreign);

// The rest are parts of a result, which other entries have too.

// Prints the moves as lines of text, or writes them as the field "moves". They may be NULL.
void result_print_moves(Output *output, const hp_moves *moves);
// Prints a reason of the library as a comment line, or writes it as the field "reason". It does
// nothing if the reason is empty. Call it after result_print.
void result_print_reason(Output *output, const char *reason);
// Prints the rules that the puzzle's game wants stated with each result, as " [key: value, ...]".
void result_print_rules_text(const BatchItem *item);
// Writes those rules as the field "rules", unless there are none.
void result_write_rules_json(const BatchItem *item);
// Writes the fields "name", "game", "status" and "score".
void result_write_heading_json(const BatchItem *item, const hp_result *result);
// Writes the field "goals" if the puzzle's goal has counts: those after the moves, or with
// `is_won` those of any win.
void result_write_goals_json(const BatchItem *item, const hp_moves *moves, bool is_won);
// Says that the moves rely on knowing a random refill, if they do. As text, that is one message for
// the whole command.
void result_tell_of_foresight(const BatchItem *item, const hp_moves *moves);
// Prints "514/840 = 61.19%".
void result_print_share(FILE *file, uint64_t part, uint64_t whole);
// Prints how many of some queues succeed, as a line of text or as fields. It leaves out the saves
// and the failures.
void result_print_odds(const BatchItem *item, const hp_odds_result *odds);

#endif
