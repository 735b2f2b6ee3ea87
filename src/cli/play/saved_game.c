#include "cli/play/saved_game.h"

#include <string.h>

#include "base/limits.h"
#include "cli/input/answers.h"
#include "cli/output/file_identity.h"
#include "text/lines.h"

// A row of a filled grid may start with # too, but it has no colon.
static bool has_only_headings(hp_cursor answer) {
    Lines lines = {.rest = {answer.text, answer.length}};
    for (Span line; lines_next(&lines, &line);)
        if (line.start[0] != '#' || !span_contains(line, ':'))
            return false;
    return true;
}

bool may_hold_saved_game(const char *path) {
    const bool is_replaced = strcmp(path, "-") != 0 && identify_output(path).is_file &&
                             descriptor_of_path(path) == NO_DESCRIPTOR;
    FILE *file = is_replaced ? fopen(path, "r") : NULL;
    if (!file)
        return false;
    Memory memory = {.limit = MEGABYTE}; // A larger file certainly holds something.
    Input input;
    input_read_own(&input, file, &memory);
    fclose(file);
    AnswerFile saved;
    bool is_empty = answer_file_split(&saved, input, ANSWERS_MOVES, 0);
    for (size_t i = 0; is_empty && i < saved.count; i++)
        is_empty = has_only_headings(saved.answers[i]);
    answer_file_free(&saved);
    return !is_empty;
}
