#include "cli/input/queue_file.h"

#include "cli/errors.h"
#include "cli/input/input.h"
#include "error/error.h"
#include "text/lines.h"

// In a key, a semicolon starts another pattern, even within a comment or a quiz. So comments are
// left out, and the parts of a quiz are joined by blanks.
static void add_line(Text *patterns, Span line) {
    const bool is_quiz = span_starts_with(line, "#Q=") || span_starts_with(line, "'#Q=");
    Span rest = is_quiz ? line : span_take_until(&line, '#');
    if (rest.length > 0 && patterns->length > 0)
        text_add(patterns, ";");
    while (is_quiz && span_contains(rest, ';')) {
        text_add_span(patterns, span_take_until(&rest, ';'));
        text_add(patterns, " ");
    }
    text_add_span(patterns, rest);
}

static char *join_lines(Input *input) {
    Text patterns = {0};
    Lines lines = {.rest = {input->text.text, input->text.length}};
    for (Span line; lines_next(&lines, &line);)
        add_line(&patterns, line);
    if (patterns.length > 0 || patterns.failed)
        return take_text(&patterns, &input->error);
    text_free(&patterns);
    fail_input(&input->error, 0,
               "the file has no pattern; expected one on each line, such as T,*p4");
    return NULL;
}

char *queue_file_read(const char *path, size_t most_bytes) {
    Memory memory = {.limit = most_bytes};
    Input input;
    char *patterns = input_read(&input, path, &memory) ? join_lines(&input) : NULL;
    if (!patterns)
        report_error(input.label, &input.error);
    input_free(&input);
    return patterns;
}
