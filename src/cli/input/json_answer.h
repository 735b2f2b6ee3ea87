// Reads one object of those that `solve --json` and `lift --json` print, or that a checkpoint
// holds.
#ifndef HP_CLI_INPUT_JSON_ANSWER_H
#define HP_CLI_INPUT_JSON_ANSWER_H

#include <string.h>

#include "base/hash.h"
#include "cli/input/json_reader.h"

enum { CHECKPOINT_FORMAT = 1 };

// Start one with the first two fields, which may be NULL.
typedef struct {
    Text *moves; // This gets the moves, each with a blank after it.
    // This gets the fields that a checkpoint keeps as they are, each with a comma before it.
    Text *kept_fields;

    bool has_moves, has_error, has_score, has_puzzle;
    Span witness; // The text of the field "witness". It is empty if there is none.
    int64_t score;
    int64_t format; // The field "checkpoint".
    Hash128 puzzle; // The fingerprint_hash of the field "puzzle".
    double seconds;
    uint64_t nodes;
} JsonAnswer;

// Returns false after setting the reader's error.
bool json_answer_read(JsonAnswer *answer, JsonReader *reader);
// Sets the error for an object that has no list of moves, and returns false.
bool json_answer_fail_moves(const JsonReader *reader);

static inline bool is_checkpoint_entry(const JsonAnswer *answer) {
    return answer->format == CHECKPOINT_FORMAT && answer->has_puzzle && answer->has_moves;
}

// Returns the key of a fingerprint, which in a file may be any string.
static inline Hash128 fingerprint_hash(const char *fingerprint) {
    return hash_bytes(fingerprint, strlen(fingerprint));
}

#endif
